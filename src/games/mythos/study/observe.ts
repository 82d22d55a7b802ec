import type { CardId } from '../cards/card.ts';
import { type Deck, type Setup, SIDES, type Side } from '../rules/basics.ts';
import type { MythosEvent } from '../rules/events.ts';
import type { State } from '../rules/state.ts';

interface Notes {
  points: number[];
  dealt: CardId[];
  fetched: CardId[];
}

interface Observer {
  setup: Setup;
  notes: [Notes, Notes];
  watch(event: MythosEvent, state?: State): void;
}

/** Sets up a game between two decks, and notes what each side draws and scores. */
export function observe(decks: [Deck, Deck], first: Side): Observer {
  const blank = (): Notes => ({ points: [], dealt: [], fetched: [] });
  const notes: Observer['notes'] = [blank(), blank()];
  const watch = (event: MythosEvent, state?: State): void => {
    if (event.type === 'drew')
      notes[event.side][event.cause ? 'fetched' : 'dealt'].push(...(event.secret?.cards ?? []));
    else if (event.type === 'tookIntoHand' && event.from === 'deck') notes[event.side].fetched.push(...event.cards);
    else if (event.type === 'mulligan' && event.taken) notes[event.side].dealt = [];
    else if (event.type === 'roundEnded' && state) {
      for (const side of SIDES) {
        const { points } = notes[side];
        points.push(points.reduce((left, earlier) => left - earlier, state.players[side].points));
      }
    }
  };
  return { setup: { decks, first, layout: 'slots' }, notes, watch };
}
