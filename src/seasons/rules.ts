// A store's own rules for its season. Nothing here is official.
import { z } from 'zod';

/** Stated in docs/seasons.md. */
export const MOST_SEASONS = 200;
export const MOST_NIGHTS = 260;
export const MOST_PLACINGS = 64;
export const MOST_POINTS = 999;
export const MOST_DAYS_AHEAD = 28;
export const MOST_INVITED = 128;

export const SEASON_TIEBREAKERS = ['titles', 'wins', 'nights', 'bestNight'] as const;
export type SeasonTiebreaker = (typeof SEASON_TIEBREAKERS)[number];

const points = z.int().min(0).max(MOST_POINTS);

export const rulesSchema = z.object({
  /** `win`, `draw` and `bye` are for Swiss rounds. */
  points: z.object({ attendance: points, win: points, draw: points, bye: points, cutWin: points }),
  /** For first place, second place and so on. */
  placings: z.array(points).max(MOST_PLACINGS),
  /** How many of each regular's nights count. All of them when absent. */
  best: z.int().min(1).max(MOST_NIGHTS).optional(),
  /** After points. Those still level share a rank. */
  tiebreakers: z.array(z.enum(SEASON_TIEBREAKERS)).refine((list) => new Set(list).size === list.length),
});
export type SeasonRules = z.infer<typeof rulesSchema>;

export const DEFAULT_RULES: SeasonRules = {
  points: { attendance: 1, win: 3, draw: 1, bye: 3, cutWin: 0 },
  placings: [3, 2, 1],
  tiebreakers: ['titles', 'wins', 'nights'],
};
