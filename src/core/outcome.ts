// How a game came out for each seat. The rules' Result only counts points: it knows nothing of who left, or why.
import { z } from 'zod';
import type { Result, Seat } from './rules.ts';

/** Ways to give up a seat. `left` is someone who stayed away, whether or not a bot played on for them. */
const FORFEITS = ['conceded', 'left', 'claimed'] as const;

/** `clock` is a seat that ran out of time and then lost on points, and `stayed` a winner whom everyone else left. */
const reasonSchema = z.enum(['score', 'tiebreak', 'clock', 'stayed', 'ruling', ...FORFEITS]);
export type Reason = z.infer<typeof reasonSchema>;
export type Forfeit = (typeof FORFEITS)[number];

const placingSchema = z.object({
  /** 1 is first, and seats that tie share a place. Whoever forfeits has the very last, so there may be no first. */
  place: z.int().min(1),
  reason: reasonSchema,
  score: z.int(),
});
export type Placing = z.infer<typeof placingSchema>;

export const outcomeSchema = z.object({
  seats: z.array(placingSchema).min(1),
  /** The game's own clock ran out (E6). */
  timeCalled: z.literal(true).optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export type Verdict = 'won' | 'drew' | 'lost';

export function isForfeit(reason: Reason): reason is Forfeit {
  return FORFEITS.some((forfeit) => forfeit === reason);
}

export function winnersOf({ seats }: Outcome): Seat[] {
  return seats.flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
}

/** First place is a draw if every seat has it. */
export function verdictOf(outcome: Outcome, seat: Seat): Verdict {
  const winners = winnersOf(outcome);
  if (!winners.includes(seat)) return 'lost';
  return winners.length === outcome.seats.length ? 'drew' : 'won';
}

/** The seats from first to last. */
export function rankedIn({ seats }: Outcome): (Placing & { seat: Seat })[] {
  return seats.map((placing, seat) => ({ ...placing, seat })).sort((one, other) => one.place - other.place);
}

/** What the outcome depends on besides the scores. */
export interface Circumstances {
  forfeits: Map<Seat, Forfeit>;
  outOfTime: Seat[];
  /** Of two seats with one score, the one with the higher figure is ahead. */
  tiebreak(seat: Seat): number;
}

export function outcomeFrom({ scores }: Result, { forfeits, outOfTime, tiebreak }: Circumstances): Outcome {
  const staying = [...scores.keys()].filter((seat) => !forfeits.has(seat));
  const placingOf = (score: number, seat: Seat): Placing => {
    const forfeit = forfeits.get(seat);
    if (forfeit) return { place: scores.length, reason: forfeit, score };
    if (staying.length === 1) return { place: 1, reason: 'stayed', score };
    const level = staying.filter((other) => other !== seat && scores[other] === score);
    const leads = level.map((other) => tiebreak(other) - tiebreak(seat));
    const ahead = staying.filter((other) => (scores[other] ?? 0) > score).length;
    const place = 1 + ahead + leads.filter((lead) => lead > 0).length;
    if (place > 1 && outOfTime.includes(seat)) return { place, reason: 'clock', score };
    return { place, reason: leads.some((lead) => lead !== 0) ? 'tiebreak' : 'score', score };
  };
  return { seats: scores.map(placingOf) };
}

/**
 * For a result with no record behind it, as in a position file. A result does not say who conceded, so that is inferred
 * only for a sole loser, or for a loser who had the points to win.
 */
export function outcomeOfResult(result: Result): Outcome {
  const { winners, scores, by } = result;
  const losers = [...scores.keys()].filter((seat) => !winners.includes(seat));
  const isAbove = (seat: Seat): boolean => winners.some((winner) => (scores[seat] ?? 0) > (scores[winner] ?? 0));
  const conceders = by === 'concession' ? losers.filter((seat) => losers.length === 1 || isAbove(seat)) : [];
  const outcome = outcomeFrom(result, {
    forfeits: new Map(conceders.map((seat) => [seat, 'conceded'])),
    outOfTime: [],
    tiebreak: (seat) => Number(winners.includes(seat)),
  });
  if (by !== 'concession' || conceders.length > 0) return outcome;
  // A seat that is level with the winner may be the one that conceded, and then no tie was broken.
  return { seats: outcome.seats.map((placing) => ({ ...placing, reason: 'score' })) };
}
