import type { CardId } from '../cards/card.ts';
import { CARDS } from '../cards/catalogue.ts';
import { worthIn } from '../limited/worth.ts';
import { type Deck, MAX_COPIES } from '../rules/basics.ts';

interface Candidate {
  id: CardId;
  room: number;
  worth: number;
}

/** Every card that can be in a deck, with how many copies could be added to this one and what it is rated at here. */
export function candidatesFor({ cards }: Deck, allowed: (id: CardId) => number = () => MAX_COPIES): Candidate[] {
  return CARDS.filter(({ type }) => type !== 'mission').map(({ id }) => {
    const held = cards.filter((card) => card === id).length;
    return { id, room: Math.max(0, Math.min(MAX_COPIES, allowed(id) - held)), worth: worthIn(id, cards) };
  });
}
