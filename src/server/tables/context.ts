import type { Transaction } from 'kysely';
import type { WAITS } from '../../protocol/online.ts';
import type { Ledgers } from '../events/ledgers.ts';
import type { Services } from '../services.ts';
import type { Database } from '../storage/database.ts';
import type { BotPool } from './bot-pool.ts';
import type { Commit } from './group-commit.ts';
import type { Meters } from './meters.ts';

export type Trx = Transaction<Database>;

/** What changed at a table. It carries no data, so a lost one costs only a delay. */
export interface News {
  code: string;
  of: 'table' | 'game' | 'presence';
}

/** What every part of one node's play is given. */
export interface Context extends Services {
  node: string;
  waits: typeof WAITS;
  /** See uptime.ts. */
  now(): number;
  bots: BotPool;
  /** Tells every node, this one too. Call it after the commit. */
  announce(news: News): void;
  tellOthers(news: News): void;
  meters: Meters;
  commit: Commit;
  ledgers: Ledgers;
}
