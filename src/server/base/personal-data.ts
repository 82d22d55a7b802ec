import type { Trx } from '../storage/database.ts';
import type { Pause } from '../storage/pauses.ts';
import type { Player } from './services.ts';

/** How a feature exports and deletes what it stores about a player. */
export interface PersonalData {
  /** This feature's keys in the account's export. */
  export(playerId: string): Promise<object>;
  /** Runs in the short transaction that closes the account. */
  close?(trx: Trx, playerId: string): Promise<unknown>;
  /** Must be safe to run again, since a crash can interrupt it. Not needed for rows that the database deletes itself. */
  forget?(player: Player, pause: Pause): Promise<void>;
}
