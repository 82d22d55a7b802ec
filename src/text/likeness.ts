import { wordsIn } from './vocabulary.ts';

/** The same for names that differ only in case, accents, spaces or punctuation. */
export function likeness(name: string): string {
  return wordsIn(name).join('') || name;
}
