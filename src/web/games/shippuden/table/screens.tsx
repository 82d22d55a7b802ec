import type { Shippuden } from '../../../../games/shippuden/types.ts';
import { describeChoice } from '../../../../games/shippuden/wording/advice.ts';
import { describeReason } from '../../../../games/shippuden/wording/advice-reasons.ts';
import { t } from '../../../../words/messages.ts';
import type { GameScreens } from '../../../play/client/game-screens.ts';
import { GameTable } from '../../../play/table/game-table.tsx';
import { ReplayTable } from '../../../play/table/replay-table.tsx';
import { shippudenTable } from './definition.ts';

export const shippudenScreens: GameScreens<Shippuden> = {
  Table: (props) => <GameTable game={shippudenTable} {...props} />,
  ReplayTable: (props) => <ReplayTable game={shippudenTable} {...props} />,
  caption: ({ options, packs }) =>
    [
      t('{count, plural, one {# Archenemy} other {# Archenemies}}', { count: options.archenemies }),
      ...packs.map(({ name }) => name),
    ].join(' · '),
  describeChoice,
  describeReason,
};
