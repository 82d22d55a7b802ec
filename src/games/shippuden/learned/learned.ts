import type { Learned } from '../../../core/learned.ts';
import { heuristics } from '../heuristics/heuristics.ts';
import type { Shippuden } from '../types.ts';
import { habit, isLastTurn } from './habit.ts';
import { considered, options, writeOptions } from './options.ts';
import { positions, writePosition } from './positions.ts';

export const learned: Omit<Learned<Shippuden>, 'networks'> = {
  level: { width: 8, playouts: 60 },
  anyGuess: null,
  considered,
  options,
  writeOptions,
  habit,
  // A turn is judged only as it closes.
  isSettled: () => false,
  closes: (world, { kind }) => kind === 'endTurn' && !isLastTurn(world),
  positions,
  writePosition,
  atHorizon: heuristics.atHorizon,
};
