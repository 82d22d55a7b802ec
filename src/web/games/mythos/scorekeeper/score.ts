// A paper game as the scorekeeper keeps it. See docs/events.md for its storage.
import { z } from 'zod';
import { opponentOf, ROUNDS, SIDES, sideSchema } from '../../../../games/mythos/public/constants.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';

/** M5.3, before what Characters add. */
const CHAKRA_A_ROUND = 5;

const both = <T extends z.ZodType>(each: T): z.ZodTuple<[T, T], null> => z.tuple([each, each]);

export const scoreSchema = z.object({
  names: both(z.string()),
  chakra: both(z.int()),
  /** From earlier rounds and from effects. */
  banked: both(z.int()),
  edge: sideSchema,
  /** One for each round so far. `winner` is of this round's scoring. */
  missions: z.array(z.object({ base: z.int(), winner: sideSchema.nullable() })).min(1),
  isOver: z.boolean(),
});
export type Score = z.infer<typeof scoreSchema>;

export const clockSchema = z.object({
  minutes: z.int(),
  /** Milliseconds, as of `since`. */
  left: both(z.number()),
  running: sideSchema.nullable(),
  since: z.number(),
});
export type ChessClock = z.infer<typeof clockSchema>;

export function newScore(names: Score['names']): Score {
  const chakra: Score['chakra'] = [CHAKRA_A_ROUND, CHAKRA_A_ROUND];
  return { names, chakra, banked: [0, 0], edge: 0, missions: [{ base: 1, winner: null }], isOver: false };
}

/** M5.2: the rank adds 1 for D, up to 4 for A. */
export function missionValue(base: number, index: number): number {
  return base + index + 1;
}

export function pointsOf({ banked, missions }: Score, side: Side): number {
  return missions.reduce(
    (sum, { base, winner }, index) => sum + (winner === side ? missionValue(base, index) : 0),
    banked[side],
  );
}

export function nextRound(score: Score): Score {
  if (score.missions.length === ROUNDS) return { ...score, isOver: true };
  const missions = [...score.missions, { base: 1 }].map(({ base }) => ({ base, winner: null }));
  return { ...newScore(score.names), edge: score.edge, banked: [pointsOf(score, 0), pointsOf(score, 1)], missions };
}

/** E6.3, E6.5. Undefined until every Mission has a winner, or is said to have none. */
export function endedOnTime(score: Score, winners: (Side | null | undefined)[]): Score | undefined {
  const missions = score.missions.flatMap(({ base }, index) => {
    const winner = winners[index];
    return winner === undefined ? [] : [{ base, winner }];
  });
  return missions.length === score.missions.length ? { ...score, missions, isOver: true } : undefined;
}

/** M1.2. */
export function winnerOf(score: Score): Side {
  const { edge } = score;
  return pointsOf(score, opponentOf(edge)) > pointsOf(score, edge) ? opponentOf(edge) : edge;
}

export function verdictOn(score: Score): string {
  const [most = 0, fewest = 0] = SIDES.map((side) => pointsOf(score, side)).sort((one, other) => other - one);
  return t(most === fewest ? '{name} wins, {most} to {fewest}, by the Edge.' : '{name} wins, {most} to {fewest}.', {
    name: score.names[winnerOf(score)],
    most,
    fewest,
  });
}

export function newClock(minutes: number): ChessClock {
  return { minutes, left: [minutes * 60_000, minutes * 60_000], running: null, since: 0 };
}

export function timeLeft({ left, running, since }: ChessClock, side: Side, now: number): number {
  return Math.max(0, left[side] - (running === side ? now - since : 0));
}

/** E7.3: no time is given back. */
export function runFor(clock: ChessClock, running: Side | null, now: number): ChessClock {
  return { ...clock, left: [timeLeft(clock, 0, now), timeLeft(clock, 1, now)], running, since: now };
}
