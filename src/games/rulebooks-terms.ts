import type { Label, Tag } from '../words/messages.ts';

/** An entry of a game's glossary. */
export interface Term {
  name: Label;
  meaning: Label;
  /** The numbered rules that the meaning rests on. */
  rules: string[];
}

/** The words of a phrase that stand for a term. A message marks them with the term's key: `<Hide>hides</Hide>`. */
export interface TermPart {
  term: Term;
  text: string;
  /** Set where a card prints the term as a label in the middle of a line. */
  label?: string;
}

export function isTermPart(part: unknown): part is TermPart {
  return typeof part === 'object' && part !== null && 'term' in part;
}

function textOf(words: readonly (string | TermPart)[]): string {
  return words.map((part) => (typeof part === 'string' ? part : part.text)).join('');
}

export function termTags(terms: Record<string, Term>): Record<string, Tag<TermPart>> {
  return Object.fromEntries(
    Object.entries(terms).map(([key, term]): [string, Tag<TermPart>] => [
      key,
      (inside) => ({ term, text: textOf(inside) }),
    ]),
  );
}

/** In the order met, each once. */
export function termsIn(words: readonly unknown[]): Term[] {
  return [...new Set(words.filter(isTermPart).map(({ term }) => term))];
}
