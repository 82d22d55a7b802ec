import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';
import { titleOf } from '../decks/notation.ts';
import { READY_MADE } from '../decks/ready-made.ts';
import type { Deck } from '../rules/basics.ts';

function contentsOf({ cards, missions }: Deck): string {
  return [...cards, ...missions].sort().join();
}

export function sameContents(one: Deck, other: Deck): boolean {
  return contentsOf(one) === contentsOf(other);
}

/** A deck learns nothing from playing itself. */
export function readyMadeField(subject?: Deck): Deck[] {
  return READY_MADE.filter((deck) => !(subject && sameContents(deck, subject)));
}

/** With its id, since two cards can share a name and a version. */
export function cardLabel(id: CardId): string {
  return `${titleOf(cardById(id))} (${id})`;
}
