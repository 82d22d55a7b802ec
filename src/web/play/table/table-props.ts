import type { ReactNode } from 'react';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import type { Terms } from '../../../core/terms.ts';
import type { Connection, Status } from '../../../protocol/messages.ts';
import type { Guide } from './guide.ts';

/** A table shows one game, so give it a new `key` for the next. `connect` and `localSeats` must keep their identity. */
export interface TableProps<G extends GameTypes> {
  /** With one local seat only that seat is asked for, and with none only the spectator. */
  connect(viewer: Seat | 'spectator'): Connection<G>;
  /** The people at this screen. */
  localSeats: Seat[];
  takeBacks: Terms['takeBacks'];
  /** One judge plays every seat, through one Connection: nothing is covered, and nothing is answered unasked. */
  judging?: boolean;
  /** A move is tried out, in no game that counts: nobody concedes, and no real choice is made for the player. */
  practice?: boolean;
  /** One icon button, such as the chat's, for the table's bar. */
  tool?: ReactNode;
  /** A sentence and perhaps a button or two. It gets a row of its own, and covers nothing. */
  banner?: ReactNode;
  /** The button that asks for a hint. Online, only where the terms allow hints. */
  hintButton?: ReactNode;
  guide?: Guide;
  /** Seats to mark as away. */
  absent?: Seat[];
  /** More buttons for the menu. */
  menuItems?: ReactNode;
  /** Where leaving the table leads. The front page by default. An end screen without a rematch offers it. */
  leaveTo?: string;
  /** Shown under the final score, such as a check of the deal. */
  afterword?: ReactNode;
  /** What an event has since made of a finished match, which the end screen says in place of how it ended here. */
  overruling?(status: Status<GameTypes>): string | undefined;
  /** More buttons for the end screen. */
  endActions?: ReactNode;
  onSaveRecord?(): void;
  onReplay?(): void;
  onReview?(): void;
  /** Called once the players have seen how this game of a match ended, and the next may take its place. */
  onNextGame?(): void;
  /** Offered once the game, or its match, is over. */
  onRematch?(): void;
  /** The name of whoever has offered one already. */
  rematchOfferedBy?: string;
}
