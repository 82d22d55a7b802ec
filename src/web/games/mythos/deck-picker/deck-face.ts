import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { deckCard } from '../../../../games/mythos/cards/catalogue.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';

/** The card that stands for a deck: its dearest, or for an empty deck a Mission. */
export function faceOf({ cards, missions }: Deck): CardId {
  return cards.toSorted((one, other) => deckCard(other).cost - deckCard(one).cost)[0] ?? missions[0] ?? '1-M01';
}
