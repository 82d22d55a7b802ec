import type { Mythos } from '../../../../games/mythos/types.ts';
import { describeChoice } from '../../../../games/mythos/wording/advice.ts';
import type { GameScreens } from '../../../play/client/game-screens.ts';
import { MythosStill } from './mythos-still.tsx';
import { MythosTable } from './mythos-table.tsx';

export const mythosScreens: GameScreens<Mythos> = {
  Table: MythosTable,
  Still: MythosStill,
  caption: ({ decks }) => decks.map(({ name }) => name).join(' against '),
  describeChoice,
};
