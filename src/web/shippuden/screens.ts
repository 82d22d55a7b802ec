import type { Shippuden } from '../../games/shippuden/types.ts';
import { describeChoice } from '../../games/shippuden/wording/advice.ts';
import type { GameScreens } from '../solo/game-screens.ts';
import { ShippudenReplay } from './table/shippuden-replay.tsx';
import { ShippudenTable } from './table/shippuden-table.tsx';

export const shippudenScreens: GameScreens<Shippuden> = {
  Table: ShippudenTable,
  Replay: ShippudenReplay,
  caption: ({ options, packs }) => [`${options.archenemies} Archenemies`, ...packs.map(({ name }) => name)].join(' · '),
  describeChoice,
};
