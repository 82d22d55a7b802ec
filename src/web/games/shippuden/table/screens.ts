import type { Shippuden } from '../../../../games/shippuden/types.ts';
import { describeChoice } from '../../../../games/shippuden/wording/advice.ts';
import type { GameScreens } from '../../../play/client/game-screens.ts';
import { ShippudenStill } from './shippuden-still.tsx';
import { ShippudenTable } from './shippuden-table.tsx';

export const shippudenScreens: GameScreens<Shippuden> = {
  Table: ShippudenTable,
  Still: ShippudenStill,
  caption: ({ options, packs }) => [`${options.archenemies} Archenemies`, ...packs.map(({ name }) => name)].join(' · '),
  describeChoice,
};
