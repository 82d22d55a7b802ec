// The one road into play, for a turn's play and an effect's alike (M6.6).
import { compiled } from '../cards/catalogue.ts';
import { type Arrival, type Fired, NOTHING } from '../effects/frames.ts';
import type { Tag } from '../effects/vocabulary.ts';
import { announce, settle } from './aftermath.ts';
import type { Cause } from './choices.ts';
import type { Emit } from './events.ts';
import { EVERYONE, showTo, takeSecretly } from './knowledge.ts';
import { powerOf } from './queries.ts';
import { type Character, type Copy, reface, type State, topOf, whoIs } from './state.ts';
import type { Rank, Side } from './terms.ts';
import { addCharacter, liftCharacter, showStack } from './zones.ts';

export const HIDDEN_PRICE = 1;

export interface Entrance {
  side: Side;
  mission: Rank;
  /** A card already taken from its zone, or the hidden Character being revealed. */
  entrant: Copy | Character;
  host: Character | undefined;
}

/** Lays the card down, and nothing more. */
export function place(
  state: State,
  { side, mission, entrant, host }: Entrance,
): { character: Character; arrival: Arrival } {
  const revealed = 'stack' in entrant;
  const tags: Tag[] = revealed ? ['MAIN', 'AMBUSH'] : ['MAIN'];
  const arrival = { tags, hostPower: host ? powerOf(state, host) : 0 };
  if (revealed) {
    entrant.hidden = false;
    showStack(state, reface(entrant), EVERYONE);
  }
  if (!host) return { character: revealed ? entrant : addCharacter(state, entrant, side, mission, false), arrival };
  tags.push('UPGRADE');
  host.stack = [...host.stack, ...(revealed ? entrant.stack : [showTo(state, entrant, EVERYONE)])];
  host.suppressing = null;
  if (revealed) {
    // M9.7, M9.14.
    liftCharacter(state, entrant);
    host.tokens += entrant.tokens;
    host.holds = [...host.holds, ...entrant.holds];
  }
  return { character: reface(host), arrival };
}

function notePlayed(state: State, character: Character): void {
  state.turn = { side: state.turn.side, played: [...state.turn.played, character.id] };
}

export function playFaceUp(
  state: State,
  entrance: Entrance,
  from: 'hand' | 'hidden' | 'discard' | 'deck',
  price: number,
  emit: Emit,
  cause?: Cause,
): Character {
  const onto = entrance.host && topOf(entrance.host).card;
  state.players[entrance.side].chakra -= price;
  const { character, arrival } = place(state, entrance);
  const { card } = topOf(character);
  notePlayed(state, character);
  emit?.({ type: 'played', who: whoIs(character), price, from, onto, cause });
  if (compiled(card).instants.length > 0) {
    const height = character.stack.length;
    state.frames.push({ kind: 'arrival', character: character.id, card, height, arrival, nextLine: 0, memo: NOTHING });
  }
  // M13.7: what its arrival triggers goes on top, so it resolves before the card's own lines.
  const fired: Fired[] = [];
  announce(state, 'played', character, fired);
  settle(state, fired, emit);
  return character;
}

export function playHidden(state: State, side: Side, card: Copy['card'], mission: Rank, emit: Emit): void {
  state.players[side].chakra -= HIDDEN_PRICE;
  const character = addCharacter(state, takeSecretly(state, side, card), side, mission, true);
  notePlayed(state, character);
  emit?.({ type: 'played', who: whoIs(character), price: HIDDEN_PRICE, from: 'hand', secret: { side, cards: [card] } });
  settle(state, [], emit);
}
