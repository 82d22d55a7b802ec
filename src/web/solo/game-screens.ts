import type { ReactNode } from 'react';
import type { GameRecord } from '../../core/record.ts';
import type { GameTypes } from '../../core/rules.ts';
import type { TableProps } from '../table/table-props.ts';

/** All that the game-blind pages need from a game's part of the client. */
export interface GameScreens<G extends GameTypes = GameTypes> {
  Table(props: TableProps<G>): ReactNode;
  Replay(props: { record: GameRecord<G> }): ReactNode;
  /** What tells this game from others in a list. */
  caption(setup: G['setup']): string;
}
