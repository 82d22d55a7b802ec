import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';
import { titleOf } from '../decks/notation.ts';
import type { Deck } from '../rules/terms.ts';

function contentsOf({ cards, missions }: Deck): string {
  return [...cards, ...missions].sort().join();
}

export function sameContents(one: Deck, other: Deck): boolean {
  return contentsOf(one) === contentsOf(other);
}

/** With its id, since two cards can share a name and a version. */
export function cardLabel(id: CardId): string {
  return `${titleOf(cardById(id))} (${id})`;
}
