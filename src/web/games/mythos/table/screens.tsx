import type { Mythos } from '../../../../games/mythos/types.ts';
import { describeChoice } from '../../../../games/mythos/wording/advice.ts';
import { describeReason } from '../../../../games/mythos/wording/advice-reasons.ts';
import { sayLabel } from '../../../../text/placeholder-names.ts';
import { t } from '../../../../words/messages.ts';
import type { GameScreens } from '../../../play/client/game-screens.ts';
import { GameTable } from '../../../play/table/game-table.tsx';
import { ReplayTable } from '../../../play/table/replay-table.tsx';
import { mythosTable } from './definition.ts';

export const mythosScreens: GameScreens<Mythos> = {
  Table: (props) => <GameTable game={mythosTable} {...props} />,
  ReplayTable: (props) => <ReplayTable game={mythosTable} {...props} />,
  caption: ({ decks }) => t('{one} against {other}', { one: sayLabel(decks[0].name), other: sayLabel(decks[1].name) }),
  describeChoice,
  describeReason,
};
