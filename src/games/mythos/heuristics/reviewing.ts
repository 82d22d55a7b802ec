import type { Reviewing } from '../../../core/game.ts';
import type { Mythos } from '../types.ts';

export const reviewing: Reviewing<Mythos> = {
  period: 'Round',
  periodOf: ({ round }) => round,
  chartWorlds: 128,
  search: { width: 14, playouts: 360 },
  // Fitted by `npm run bench:calibration`: see docs/review.md.
  slope: 0.89,
};
