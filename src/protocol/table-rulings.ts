// What an event has ruled of the match at an online table.
import type { Seat } from '../core/rules.ts';
import type { PlayerRuling } from '../tournaments/rulings.ts';

export type TableNotice = { id: number; isWithdrawn?: true } & (
  | { kind: PlayerRuling['kind']; seat: Seat }
  | { kind: 'time'; minutes: number }
);

export interface TableRulings {
  /** Oldest first. Only the players are sent them. */
  notices: TableNotice[];
  extraMinutes: number;
  /** The games won by each seat, if it was the desk that last entered them. */
  entered?: number[];
  /** The event's own, before the first deal and after the last game. In between, the game's status has it. */
  result?: { wins: number[]; ending?: Seat | 'draw' | 'bothLose' };
  /** The match was reopened, at another table. */
  isMoved?: true;
}
