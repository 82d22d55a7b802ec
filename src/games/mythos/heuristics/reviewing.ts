import type { Reviewing } from '../../../core/game.ts';
import type { Mythos } from '../types.ts';

export const reviewing: Reviewing<Mythos> = {
  period: 'Round',
  periodOf: ({ round }) => round,
  chartWorlds: 64,
  effort: 0.3,
  // Fitted by `npm run bench:calibration`: see docs/review.md.
  slope: 1,
};
