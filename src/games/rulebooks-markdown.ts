import { lexer, type MarkedToken, type Token } from 'marked';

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

const RULE_HEAD = /^- \*\*([A-Z]\d+\.\d+)\*\* (?:\[(community|engine|ours)\] )?/;
const SECTION_HEAD = /^([A-Z]\d+)\. /;
const HEADING = /^(#{2,}) (.*)/;
/** From a rule's line to the last that is blank, indented or another item. */
const RULE_LIST = /^- \*\*[A-Z]\d+\.\d+\*\* .*(?:\n(?:(?: |- ).*|$))*/gm;

/**
 * What stands above the first section is about the page itself, and is left out. A link needs one rule of hundreds, so
 * the book is only cut up here, and each piece is parsed when it is first read.
 */
export function readRulebook(markdown: string): Rulebook {
  const sections = markdown
    .replaceAll('\r\n', '\n')
    .split(/\n(?=#{2,} )/)
    .filter((part) => HEADING.test(part))
    .map(sectionOf);
  return { sections, rules: new Map(sections.flatMap(({ rules }) => rules).map((rule) => [rule.number, rule])) };
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

function sectionOf(markdown: string): Section {
  const [head = '', marks = '', text = ''] = HEADING.exec(markdown) ?? [];
  const number = SECTION_HEAD.exec(text)?.[1];
  const title = text.replace(SECTION_HEAD, '');
  const rules: Rule[] = [];
  const rest = markdown.slice(head.length).replace(RULE_LIST, (list) => {
    rules.push(...list.split(/\n(?=- )/).map(ruleOf));
    return '';
  });
  const prose = once(() => lexer(rest).filter(({ type }) => type !== 'space'));
  return {
    id: number ?? title.toLowerCase().replace(/\W+/g, '-'),
    number,
    title,
    depth: marks.length,
    get prose() {
      return prose();
    },
    rules,
  };
}

function ruleOf(item: string): Rule {
  const [head, number, mark = 'published'] = RULE_HEAD.exec(item) ?? [];
  if (!head || !number) throw new Error(`A rule has no number: ${item}`);
  const tokens = once(() => lexer(item.slice(head.length).replace(/^ {2}/gm, '').trimEnd()));
  return {
    number,
    standing: mark as RuleBasis,
    get text() {
      return plainText(tokens());
    },
    get tokens() {
      return tokens();
    },
  };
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
