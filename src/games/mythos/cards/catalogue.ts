// Today's cards, for decks, boosters and browsing. A game reads its own through `pinned.ts`.
import type { Card, CardId, DeckCard } from './card.ts';
import { cardOf, cardsOf, deckCardOf, EVERY_CARD, NEWEST } from './pinned.ts';

export { hasCard } from './pinned.ts';

/** In collection order. */
export const CARDS = cardsOf(NEWEST);

/** The figure after the slash. Secret and promotional numbers run past it (M2.2). */
export const SET_SIZES: Record<number, number> = { 1: 130, 2: 140 };

const WITHDRAWN = new Set(EVERY_CARD.map(({ id }) => id));
for (const { id } of CARDS) WITHDRAWN.delete(id);

export function isWithdrawn(id: CardId): boolean {
  return WITHDRAWN.has(id);
}

export function cardById(id: CardId): Card {
  return cardOf(NEWEST, id);
}

export function deckCard(id: CardId): DeckCard {
  return deckCardOf(NEWEST, id);
}
