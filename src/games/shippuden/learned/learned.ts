import type { Learned } from '../../../core/learned.ts';
import { heuristics } from '../heuristics/heuristics.ts';
import type { Shippuden } from '../types.ts';
import { habit } from './habit.ts';
import { considered } from './options.ts';
import { positions, writePosition } from './positions.ts';

export const learned: Omit<Learned<Shippuden>, 'networks'> = {
  level: { width: 16, playouts: 120 },
  anyGuess: null,
  considered,
  habit,
  // A turn is judged only as it closes.
  isSettled: () => false,
  positions,
  writePosition,
  atHorizon: heuristics.atHorizon,
};
