import { capitalised, type PhraseOf, phraser, series } from '../../../core/phrase.ts';
import type { Card } from '../cards/box.ts';

export type Phrase = PhraseOf<Card>;

export const phrase = phraser<Card>();

export function sentence([first = '', ...rest]: Phrase): Phrase {
  return [typeof first === 'string' ? capitalised(first) : first, ...rest, '.'];
}

export function plain(parts: Phrase): string {
  return parts.map((part) => (typeof part === 'string' ? part : part.design.name)).join('');
}

/** Each different item with its number, in the order first met. */
export function tallied<Item>(items: readonly Item[]): [Item, number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts];
}

/** "Punch ×4 and Kick". A pack can name a card anything, so names take no plural. */
export function cardList(cards: readonly Card[]): Phrase {
  return series(tallied(cards).map(([card, count]) => (count > 1 ? phrase`${card} ×${count}` : [card])));
}
