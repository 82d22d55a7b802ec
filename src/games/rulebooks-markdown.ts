import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';

export type RuleBasis = 'published' | 'community' | 'engine' | 'ours';

export interface Rule {
  number: string;
  standing: RuleBasis;
  /** Plain text, with a line for each step of a list and each row of a table. */
  text: string;
  tokens: Token[];
}

export interface Section {
  /** Its number (M10, X7), or else its title as a slug. */
  id: string;
  number?: string;
  title: string;
  depth: number;
  /** What it says besides its rules. */
  prose: Token[];
  rules: Rule[];
}

export interface Rulebook {
  sections: Section[];
  rules: Map<string, Rule>;
}

const RULE_HEAD = /^\*\*([A-Z]\d+\.\d+)\*\* (?:\[(community|engine|ours)\] )?/;
const SECTION_HEAD = /^([A-Z]\d+)\. /;

/** What stands above the first section is about the page itself, and is left out. */
export function readRulebook(markdown: string): Rulebook {
  const sections: Section[] = [];
  for (const token of lexer(markdown) as MarkedToken[]) {
    const section = sections.at(-1);
    if (token.type === 'heading' && token.depth > 1) sections.push(sectionOf(token));
    else if (token.type === 'list' && RULE_HEAD.test(token.items[0]?.text ?? '')) {
      section?.rules.push(...token.items.map(ruleOf));
    } else if (token.type !== 'space') section?.prose.push(token);
  }
  return { sections, rules: new Map(sections.flatMap(({ rules }) => rules).map((rule) => [rule.number, rule])) };
}

function sectionOf({ text, depth }: Tokens.Heading): Section {
  const number = SECTION_HEAD.exec(text)?.[1];
  const title = text.replace(SECTION_HEAD, '');
  return { id: number ?? title.toLowerCase().replace(/\W+/g, '-'), number, title, depth, prose: [], rules: [] };
}

function ruleOf(item: Tokens.ListItem): Rule {
  const [head, number, mark = 'published'] = RULE_HEAD.exec(item.text) ?? [];
  if (!head || !number) throw new Error(`A rule has no number: ${item.text}`);
  const tokens = lexer(item.text.slice(head.length));
  return { number, standing: mark as RuleBasis, text: plainText(tokens), tokens };
}

export function plainText(blocks: Token[]): string {
  return (blocks as MarkedToken[]).flatMap(linesOf).join('\n');
}

function linesOf(block: MarkedToken): string[] {
  switch (block.type) {
    case 'space':
      return [];
    case 'list':
      return block.items.map((item, index) => `${block.ordered ? `${index + 1}.` : '-'} ${plainText(item.tokens)}`);
    case 'table': {
      const heads = block.header.map(inlineText);
      return block.rows.map((row) =>
        row.flatMap((cell, column) => (cell.text ? [`${heads[column]}: ${inlineText(cell)}`] : [])).join('; '),
      );
    }
    default:
      return [inlineText(block)];
  }
}

function inlineText({ tokens, text = '' }: { raw?: string; tokens?: Token[]; text?: string }): string {
  return tokens ? tokens.map(inlineText).join('') : text.replaceAll('\n', ' ');
}
