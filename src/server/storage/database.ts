import { join } from 'node:path';
import { type Dialect, Kysely } from 'kysely';
import type { AccountTables } from '../accounts/schema.ts';
import type { DeckTables } from '../decks/schema.ts';
import type { EventTables } from '../events/schema.ts';
import type { HistoryTables } from '../history/schema.ts';
import type { PlayTables } from '../tables/schema.ts';
import { postgresDialect } from './postgres.ts';
import { sqliteDialect } from './sqlite.ts';

/** Columns are text, integer, bigint or double precision, which read alike from both databases and fit in a backup. */
export type Database = AccountTables & DeckTables & HistoryTables & PlayTables & EventTables;

export interface Storage {
  /** Holds the SQLite file. Unused with `databaseUrl`. */
  dataFolder: string;
  databaseUrl?: string;
}

export function sqliteFile(dataFolder: string): string {
  return join(dataFolder, 'shinobi.db');
}

function dialectFor({ dataFolder, databaseUrl }: Storage, onError: (error: Error) => void): Dialect {
  if (databaseUrl) return postgresDialect(databaseUrl, onError);
  return sqliteDialect(sqliteFile(dataFolder));
}

/** Does not migrate. `onError` hears of connections that broke, which are replaced when next needed. */
export function connect(storage: Storage, onError: (error: Error) => void): Kysely<Database> {
  return new Kysely<Database>({ dialect: dialectFor(storage, onError) });
}
