import type { Learned } from '../../../core/learned.ts';
import { endgame } from '../heuristics/endgame.ts';
import { routineAnswer } from '../heuristics/habits.ts';
import { heuristics } from '../heuristics/heuristics.ts';
import type { Side } from '../rules/basics.ts';
import { ANY_CARD } from '../rules/sample.ts';
import type { Mythos } from '../types.ts';
import { options, writeOptions } from './options.ts';
import { positions, writePosition } from './positions.ts';

export const learned: Omit<Learned<Mythos>, 'networks'> = {
  level: { width: 8, playouts: 420 },
  endgame,
  anyGuess: ANY_CARD,
  considered(_world, _seat, asked) {
    const routine = routineAnswer(asked);
    return routine ? [routine] : asked.options;
  },
  options,
  writeOptions: (world, seat, decision) => writeOptions(world, seat as Side, decision),
  isSettled: ({ phase, frames }) => phase === 'action' && frames.length === 0,
  positions,
  writePosition,
  atHorizon: heuristics.atHorizon,
};
