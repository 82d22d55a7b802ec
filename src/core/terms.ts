import { z } from 'zod';

export const LONGEST_CLOCK_SECONDS = 3 * 60 * 60;

export const clockSchema = z.object({
  /** `game` is one limit for everyone (E6), `chess` one for each player (E7), and `turn` starts afresh each turn. */
  kind: z.enum(['game', 'chess', 'turn']),
  seconds: z.int().min(1).max(LONGEST_CLOCK_SECONDS),
});
export type Clock = z.infer<typeof clockSchema>;

/** What the players agree on before a game, whichever game it is. */
export const termsSchema = z.object({
  clock: clockSchema.optional(),
  bestOf: z.union([z.literal(1), z.literal(3)]),
  takeBacks: z.enum(['free', 'byConsent', 'never']),
  /** Online: players may ask for hints, and everyone is told of each. A solo game needs no such term. */
  hints: z.boolean().optional(),
});
export type Terms = z.infer<typeof termsSchema>;

export function withClockOf(terms: Terms, seconds: number | undefined): Terms {
  return terms.clock && seconds !== undefined ? { ...terms, clock: { ...terms.clock, seconds } } : terms;
}

export const CASUAL_TERMS: Terms = { bestOf: 1, takeBacks: 'free' };
