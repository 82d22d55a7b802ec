import type { Heuristics } from '../../../core/game.ts';
import { fastRandom } from '../../../core/random.ts';
import { decision } from '../rules/engine.ts';
import { view } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { genin } from './genin.ts';

const policy: Heuristics<Shippuden>['policy'] = (world, seat, random) =>
  genin.choose({ seat, decision: decision(world, seat), view: () => view(world, seat), random });

export const heuristics: Heuristics<Shippuden> = {
  guess: () => null,
  shortlist: (world, seat, { options }) => [
    { choice: policy(world, seat, fastRandom('')), doubt: 0 },
    ...options.filter(({ kind }) => kind === 'buy').map((choice) => ({ choice, doubt: 20 })),
  ],
  policy,
  horizon:
    ({ turn }) =>
    (reached) =>
      reached.turn.number > turn.number + 4,
  chance({ players }, seat) {
    const odds = players.map(({ vp }) => Math.exp(vp / 8));
    return (odds[seat] ?? 0) / odds.reduce((sum, each) => sum + each);
  },
};
