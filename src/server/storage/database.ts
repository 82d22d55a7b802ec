import { join } from 'node:path';
import { Kysely } from 'kysely';
import type { AccountTables } from '../accounts/schema.ts';
import type { DeckTables } from '../decks/schema.ts';
import type { EventTables } from '../events/schema.ts';
import type { HistoryTables } from '../history/schema.ts';
import type { ReceiptTables } from '../receipts/schema.ts';
import type { PlayTables } from '../tables/schema.ts';
import { postgresDialect } from './postgres.ts';
import { sqliteDialect } from './sqlite.ts';

/** Columns are text, integer, bigint or double precision, which read alike from both databases and fit in a backup. */
export type Database = AccountTables & DeckTables & HistoryTables & PlayTables & EventTables & ReceiptTables;

export interface Storage {
  /** Holds the SQLite file. Unused with `databaseUrl`. */
  dataFolder: string;
  databaseUrl?: string;
}

export function sqliteFile(dataFolder: string): string {
  return join(dataFolder, 'shinobi.db');
}

/**
 * Does not migrate. `onError` hears of connections that broke, which are replaced when next needed. Time limits are
 * for serving players: a migration, a backup or a restore takes as long as it needs.
 */
export function connect(
  { dataFolder, databaseUrl }: Storage,
  onError: (error: Error) => void,
  { hasTimeLimits = false } = {},
): Kysely<Database> {
  const dialect = databaseUrl
    ? postgresDialect(databaseUrl, onError, hasTimeLimits)
    : sqliteDialect(sqliteFile(dataFolder));
  return new Kysely<Database>({ dialect });
}
