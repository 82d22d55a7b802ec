import { join } from 'node:path';
import { Kysely, type Transaction } from 'kysely';
import { postgresDialect } from './postgres.ts';
import type { AccountTables } from './schema/accounts.ts';
import type { AlertTables } from './schema/alerts.ts';
import type { ClubTables } from './schema/clubs.ts';
import type { DeckTables } from './schema/decks.ts';
import type { EventTables } from './schema/events.ts';
import type { HistoryTables } from './schema/history.ts';
import type { ListingTables } from './schema/listings.ts';
import type { PeopleTables } from './schema/people.ts';
import type { ReceiptTables } from './schema/receipts.ts';
import type { SeasonTables } from './schema/seasons.ts';
import type { PlayTables } from './schema/tables.ts';
import { sqliteDialect } from './sqlite.ts';

/** Columns are text, integer, bigint or double precision, which read alike from both databases and fit in a backup. */
export type Database = AccountTables &
  AlertTables &
  DeckTables &
  HistoryTables &
  PlayTables &
  EventTables &
  ClubTables &
  PeopleTables &
  SeasonTables &
  ReceiptTables &
  ListingTables;

export type Trx = Transaction<Database>;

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
  { hasTimeLimits = false, onStatement = (): void => {} } = {},
): Kysely<Database> {
  const dialect = databaseUrl
    ? postgresDialect(databaseUrl, onError, hasTimeLimits, onStatement)
    : sqliteDialect(sqliteFile(dataFolder), onStatement);
  return new Kysely<Database>({ dialect });
}
