import type { Heuristics } from '../../../core/game.ts';
import { pick } from '../../../core/random.ts';
import { decision } from '../rules/engine.ts';
import { ANY_CARD } from '../rules/sample.ts';
import type { Side } from '../rules/terms.ts';
import type { Mythos } from '../types.ts';
import { evaluate } from './evaluate.ts';

export const heuristics: Heuristics<Mythos> = {
  guess: () => ANY_CARD,
  shortlist: (_world, _seat, { options }) => options.map((choice) => ({ choice, doubt: 0 })),
  policy: (world, seat, random) => pick(decision(world, seat).options, random),
  horizon:
    ({ round }) =>
    (reached) =>
      reached.round > Math.max(1, round),
  chance: (world, seat) => 1 / (1 + Math.exp(-evaluate(world, seat as Side) / 8)),
};
