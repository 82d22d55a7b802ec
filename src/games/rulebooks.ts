import { present } from '../core/assert.ts';
import { engineOf, GAME_IDS } from './registry.ts';
import type { Rule, Rulebook } from './rulebooks-markdown.ts';

export type { Rule, RuleBasis, Rulebook, Section } from './rulebooks-markdown.ts';

export type BookId = string;

const SOURCES = new Map(GAME_IDS.flatMap((game) => Object.entries(engineOf(game).rulebooks)));

/** The games' own books come first. */
export const BOOK_IDS: BookId[] = [...new Set([...GAME_IDS, ...SOURCES.keys()])];

const RULE_LETTERS = [...SOURCES.values()].map(({ ruleLetters }) => ruleLetters).join('');
const EXAMPLE_LETTERS = [...SOURCES.values()].map(({ exampleLetters }) => exampleLetters).join('');

/** The number of a rule (M10.3), a section (M10) or a worked example (X7), but not a Mission's id (1-M04). */
export const CITATION = new RegExp(
  String.raw`(?<![\w-])(?:[${RULE_LETTERS}][1-9]\d?(?:\.\d+)?|[${EXAMPLE_LETTERS}][1-9]\d?)\b`,
  'g',
);

const loaded: Partial<Record<BookId, Rulebook>> = {};

export async function loadRulebook(id: BookId): Promise<Rulebook> {
  const [source, { readRulebook }] = await Promise.all([
    present(SOURCES.get(id), id).load(),
    import('./rulebooks-markdown.ts'),
  ]);
  loaded[id] ??= readRulebook(source.default);
  return loaded[id];
}

/** The book that holds what is cited, if it exists at all. A number with no book's letter is looked for in the first. */
export function bookOf(number: string): BookId {
  const books = [...SOURCES];
  const holder =
    books.find(([, { alsoHolds }]) => alsoHolds?.test(number)) ??
    books.find(([, { ruleLetters, exampleLetters }]) => (ruleLetters + exampleLetters).includes(number.charAt(0)));
  return present(holder ?? books[0], 'rulebook')[0];
}

export async function findRule(number: string): Promise<Rule | undefined> {
  return (await loadRulebook(bookOf(number))).rules.get(number);
}
