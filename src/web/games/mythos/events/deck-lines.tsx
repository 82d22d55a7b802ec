import type { ReactNode } from 'react';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { countCopies, listingOf } from '../../../../games/mythos/decks/notation.ts';
import type { DeckLinesProps } from '../../../play/client/event-parts.ts';

/** In collection order, as a judge sorts the deck. */
export function DeckLines({ deck, drawLine }: DeckLinesProps): ReactNode {
  const lines = [...countCopies(deck.cards.toSorted()), ...countCopies(deck.missions.toSorted())];
  return lines.map(({ id, count }) => drawLine(id, `${count}× ${listingOf(cardById(id))}`));
}
