// Sets of places on the board, as bits, so that a scan passes over most Characters with one test.
// A place is a Mission, a side of it, and face-up or hidden.
import type { Whereabouts } from '../effects/vocabulary.ts';
import { RANKS, type Rank, type Side } from './basics.ts';

export type Places = number;

export const EVERYWHERE: Places = 0xffff;
export const FACE_UP: Places = 0x00ff;
export const HIDDEN: Places = 0xff00;

const FIRST_RANK = 'D'.charCodeAt(0);

/** Its index in `RANKS`, which run backwards through the alphabet. */
export function slotOf(mission: Rank): number {
  return FIRST_RANK - mission.charCodeAt(0);
}

export function atSlot(slot: number): Places {
  return 0x1111 << slot;
}

export function at(mission: Rank): Places {
  return atSlot(slotOf(mission));
}

/** The Missions that this round has in play. */
export function atFirst(missions: number): Places {
  return 0x1111 * ((1 << missions) - 1);
}

export function onSide(side: Side): Places {
  return 0x0f0f << (4 * side);
}

export function placeOf(side: Side, mission: Rank, hidden: boolean): Places {
  return onSide(side) & at(mission) & (hidden ? HIDDEN : FACE_UP);
}

export function placesOf(characters: readonly { place: Places }[]): Places {
  let places = 0;
  for (const { place } of characters) places |= place;
  return places;
}

/** A bit for each Mission that one of these places is in. */
function slotsOf(places: Places): number {
  return (places | (places >> 4) | (places >> 8) | (places >> 12)) & 0xf;
}

const RANKS_BY_SLOTS = Array.from({ length: 16 }, (_, slots) => RANKS.filter((_, slot) => slots & (1 << slot)));

export function ranksOf(places: Places): readonly Rank[] {
  return RANKS_BY_SLOTS[slotsOf(places)] as Rank[];
}

/** The whole of each Mission that one of these places is in. */
export function missionsOf(places: Places): Places {
  return 0x1111 * slotsOf(places);
}

/** The places that a filter means, in a line of this side's that stands in that Mission, or in any. */
export function placesMeant({ side, where }: Whereabouts, yours: Side, here?: Rank): Places {
  let places = EVERYWHERE;
  if (side !== undefined) places &= side === 'enemy' ? ~onSide(yours) : onSide(yours);
  if (where !== undefined && here !== undefined) places &= where === 'here' ? at(here) : ~at(here);
  return places;
}
