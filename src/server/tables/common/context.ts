import type { GameTypes } from '../../../core/rules.ts';
import type { HostState } from '../../../host/host-state.ts';
import type { WAITS } from '../../../protocol/online.ts';
import type { Services } from '../../base/services.ts';
import type { Trx } from '../../storage/database.ts';
import type { Bots } from './bot-pool.ts';
import type { Meters } from './meters.ts';
import type { Table } from './table.ts';

/** Says which table changed. It carries no data, so a lost one only delays the update. */
export interface News {
  code: string;
  of: 'table' | 'game' | 'presence';
}

/** How a node hears from the others, and they from it. */
export interface Notifier {
  /** Reaches the nodes that follow the table. */
  tellOthers(news: News): void;
  /** For as long as this node has a socket at the table. */
  follow(code: string): void;
  unfollow(code: string): void;
}

export interface EndedGame {
  id: string;
  table: Table;
  state: HostState<GameTypes>;
}

/** How other features hear from tables, which import none of them. */
export interface TableSubscriber {
  /**
   * Runs in the transaction that stores the game's last entry, so that no result is lost or counted twice. It may throw
   * `Postponed`.
   */
  gameEnded(trx: Trx, ended: EndedGame): Promise<void>;
  /** Whose share of the bot threads a table of bots alone uses, if this subscriber opened it. */
  botShareOf?(table: Table): Promise<string | undefined>;
}

export type HasBlocked = (blocker: string | undefined, other: string | undefined) => boolean;

/** Who has blocked whom, from the feature that knows. Each call is one query. */
export interface Blocks {
  /** Knows only of the blocks that these players have made. */
  madeBy(db: Services['db'], playerIds: string[]): Promise<HasBlocked>;
  /** Those whom the player has blocked, or who have blocked them. */
  apartFrom(db: Services['db'], playerId: string): Promise<string[]>;
}

/** What one node gives all of its code for tables. */
export interface TablesContext extends Services, Notifier {
  node: string;
  waits: typeof WAITS;
  /** See uptime.ts. */
  now(): number;
  bots: Bots;
  /** Tells this node as well as the others. Call it after the commit. */
  announce(news: News): void;
  meters: Meters;
  subscribers: TableSubscriber[];
  blocks: Blocks;
}
