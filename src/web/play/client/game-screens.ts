import type { ReactNode } from 'react';
import type { Reason } from '../../../core/advising.ts';
import type { Decision, GameTypes } from '../../../core/rules.ts';
import type { ReplayTableProps } from '../table/replay-table.tsx';
import type { TableProps } from '../table/table-props.ts';

/** All that the pages shared by every game need from a game's part of the client. */
export interface GameScreens<G extends GameTypes = GameTypes> {
  Table(props: TableProps<G>): ReactNode;
  ReplayTable(props: ReplayTableProps<G>): ReactNode;
  /** What tells this game from others in a list. */
  caption(setup: G['setup']): string;
  /** A choice in words, spoken to the player whose view and decision these are. It has no full stop. */
  describeChoice(view: G['view'], decision: Decision<G>, choice: G['choice']): string;
  /** One whole sentence of advice, to follow the name of its move. `view` is from before the move. */
  describeReason(view: G['view'], reason: Reason): string;
}
