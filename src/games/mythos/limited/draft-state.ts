// E11. A draft's state is its Position: nothing is ever half resolved.
import { z } from 'zod';
import { present } from '../../../core/assert.ts';
import { FIRST_REVISION, revisionSchema } from '../../../core/revisions.ts';
import type { Seat, Viewer } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { NEWEST } from '../cards/pinned.ts';
import { deckCardIdSchema, missionIdSchema } from '../rules/basics.ts';
import { type BoosterSet, boosterSetSchema, idsOf, type Pull, printingSchema } from './booster.ts';

/** E11.1, E11.4, E11.5. */
export const BOOSTERS = 4;
export const PACK_SIZE = 9;
export const PICKS = BOOSTERS * PACK_SIZE;
export const POD_SIZE = { least: 4, most: 8 };

const seat = z.int().min(0).lt(POD_SIZE.most);
const booster = z.int().min(1).max(BOOSTERS);

export const pullSchema = z.object({ id: deckCardIdSchema, rarity: printingSchema });

export const draftSetupSchema = z.object({
  revision: revisionSchema(NEWEST.revision).optional(),
  set: boosterSetSchema,
  players: z.int().min(POD_SIZE.least).max(POD_SIZE.most),
});

export const draftPositionSchema = z.object({
  format: z.literal(1),
  revision: revisionSchema(NEWEST.revision).default(FIRST_REVISION),
  set: boosterSetSchema,
  seats: z
    .array(
      z.object({
        /** What is left of the boosters that this seat opens. A pack stays listed here as it travels. */
        packs: z.array(z.array(pullSchema).max(PACK_SIZE)).length(BOOSTERS),
        missions: z.array(missionIdSchema).length(BOOSTERS),
        picks: z.array(pullSchema).max(PICKS),
      }),
    )
    .min(POD_SIZE.least)
    .max(POD_SIZE.most),
});
export type DraftState = z.infer<typeof draftPositionSchema>;

export const draftEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('opened'), booster }),
  /** Only the seat itself is told the `card`. A pack's `last` card is taken unasked. */
  z.object({ type: z.literal('picked'), seat, card: pullSchema.optional(), last: z.boolean() }),
  z.object({ type: z.literal('passed') }),
  z.object({ type: z.literal('ended') }),
]);
export type DraftEvent = z.infer<typeof draftEventSchema>;

export interface DraftView {
  viewer: Viewer;
  set: BoosterSet;
  players: number;
  /** The picks that every seat has made, up to `PICKS`. */
  turn: number;
  waitingOn: Seat[];
  /** Only a seat has this. Once it has picked, `pack` is what it is about to pass. */
  own?: { pack: Pull[]; picks: Pull[]; missions: CardId[] };
  figures: Record<string, never>;
}

export interface Draft {
  setup: z.infer<typeof draftSetupSchema>;
  state: DraftState;
  prompt: { kind: 'pick' };
  choice: Pull;
  reason: { code: 'alreadyPicked' | 'notInPack' };
  event: DraftEvent;
  position: DraftState;
  figures: DraftView['figures'];
  view: DraftView;
  guess: unknown;
}

export function turnOf({ seats }: DraftState): number {
  return Math.min(...seats.map(({ picks }) => picks.length));
}

/** Counts from 1, and stays at the last once the draft is over. */
export function boosterAt(turn: number): number {
  return Math.min(BOOSTERS, Math.floor(turn / PACK_SIZE) + 1);
}

/** The seat on one's left has the next number. */
export function directionAt(turn: number): 'left' | 'right' {
  return boosterAt(turn) % 2 === 1 ? 'left' : 'right';
}

/** Who holds this seat's pack after so many passes, or with a negative number, who held it. */
export function seatAfter(from: Seat, passes: number, turn: number, players: number): Seat {
  const steps = directionAt(turn) === 'left' ? passes : -passes;
  return (((from + steps) % players) + players) % players;
}

export function drafterAt(state: DraftState, at: Seat): DraftState['seats'][number] {
  return present(state.seats[at], `seat ${at}`);
}

/** The pack in front of this seat: the state's own list, not a copy. */
export function packAt(state: DraftState, at: Seat, turn = turnOf(state)): Pull[] {
  const opener = seatAfter(at, -(turn % PACK_SIZE), turn, state.seats.length);
  return present(drafterAt(state, opener).packs[boosterAt(turn) - 1], 'pack');
}

export function missionsOpened(state: DraftState, at: Seat): CardId[] {
  return drafterAt(state, at).missions.slice(0, boosterAt(turnOf(state)));
}

/** A seat's picks so far, then its Missions. */
export function poolOf(state: DraftState, at: Seat): CardId[] {
  return [...idsOf(drafterAt(state, at).picks), ...missionsOpened(state, at)];
}
