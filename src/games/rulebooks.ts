import type { Rule, Rulebook } from './rulebooks-markdown.ts';

export type { Rule, Rulebook, Section, Standing } from './rulebooks-markdown.ts';

export const BOOK_IDS = ['mythos', 'shippuden', 'events'] as const;
export type BookId = (typeof BOOK_IDS)[number];

/** The number of a rule (M10.3), a section (M10) or a worked example (X7), but not a Mission's id (1-M04). */
export const CITATION = /(?<![\w-])(?:[MSE][1-9]\d?(?:\.\d+)?|[XYZ][1-9]\d?)\b/g;

/** The manual's pages are the one source of the rules. */
const SOURCES: Record<BookId, () => Promise<{ default: string }>> = {
  mythos: () => import('../../docs/mythos-rules.md?raw'),
  shippuden: () => import('../../docs/shippuden-rules.md?raw'),
  events: () => import('../../docs/event-rules.md?raw'),
};

const loaded: Partial<Record<BookId, Rulebook>> = {};

export async function loadRulebook(id: BookId): Promise<Rulebook> {
  const [source, { readRulebook }] = await Promise.all([SOURCES[id](), import('./rulebooks-markdown.ts')]);
  loaded[id] ??= readRulebook(source.default);
  return loaded[id];
}

/** The book that holds what is cited, if it exists at all. */
export function bookOf(number: string): BookId {
  if (/^[SZ]/.test(number)) return 'shippuden';
  // The event rules that change how a game is played stand with the game's own.
  return /^(?:[MX]|E6(?:\.|$)|E7\.[1-7]$)/.test(number) ? 'mythos' : 'events';
}

export async function findRule(number: string): Promise<Rule | undefined> {
  return (await loadRulebook(bookOf(number))).rules.get(number);
}
