import { READY_MADE } from '../../../games/mythos/decks/ready-made.ts';
import type { Deck } from '../../../games/mythos/rules/basics.ts';
import { UNTITLED_DECK } from '../../../text/placeholder-names.ts';

/** These names identify nobody. Any other deck name was written by its owner. */
export const SHARED_DECK_NAMES = READY_MADE.map(({ name }) => name);

export function unnamedDeck(deck: Deck): Deck {
  return SHARED_DECK_NAMES.includes(deck.name) ? deck : { ...deck, name: UNTITLED_DECK };
}
