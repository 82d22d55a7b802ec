import { UNTITLED } from '../../../games/mythos/decks/notation.ts';
import { READY_MADE } from '../../../games/mythos/decks/ready-made.ts';
import type { Deck } from '../../../games/mythos/rules/basics.ts';

/** Any other name of a deck is its owner's own words. */
export const SHARED_DECK_NAMES = READY_MADE.map(({ name }) => name);

export function unnamedDeck(deck: Deck): Deck {
  return SHARED_DECK_NAMES.includes(deck.name) ? deck : { ...deck, name: UNTITLED };
}
