import type { ReactNode } from 'react';
import type { Decision, GameTypes } from '../../../core/rules.ts';
import type { TableProps } from '../table/table-props.ts';
import type { StillProps } from './still.ts';

/** All that the game-blind pages need from a game's part of the client. */
export interface GameScreens<G extends GameTypes = GameTypes> {
  Table(props: TableProps<G>): ReactNode;
  Still(props: StillProps<G>): ReactNode;
  /** What tells this game from others in a list. */
  caption(setup: G['setup']): string;
  /** A choice in words, spoken to the player whose view and decision these are. It has no full stop. */
  describeChoice(view: G['view'], decision: Decision<G>, choice: G['choice']): string;
}
