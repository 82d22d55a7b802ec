import { capitalised, type PhraseOf, phraser, series } from '../../../core/phrase.ts';
import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';

export type Phrase = PhraseOf<{ card: CardId }>;
export type Part = Phrase[number];

export const phrase = phraser<{ card: CardId }>();

export function sentence([first = '', ...rest]: Phrase): Phrase {
  return [typeof first === 'string' ? capitalised(first) : first, ...rest];
}

export function plain(parts: Phrase): string {
  return parts.map((part) => (typeof part === 'string' ? part : cardById(part.card).name)).join('');
}

export function listOf(cards: readonly CardId[]): Phrase {
  return series(cards.map((card) => [{ card }]));
}

export const FATES = { defeat: 'defeated', hide: 'hidden', move: 'moved' };
