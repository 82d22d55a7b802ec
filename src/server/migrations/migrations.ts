import { type Kysely, sql } from 'kysely';
import { noteEarlierOpponents } from '../people/opponents.ts';
import { isPostgres } from '../storage/postgres.ts';
import { addRecoveryAndDeletions, createAccounts } from '../storage/schema/accounts.ts';
import { createAlerts } from '../storage/schema/alerts.ts';
import { createClubs } from '../storage/schema/clubs.ts';
import { createDecks } from '../storage/schema/decks.ts';
import { createEvents } from '../storage/schema/events.ts';
import { addHints, createHistory } from '../storage/schema/history.ts';
import { createListings } from '../storage/schema/listings.ts';
import { createPeople } from '../storage/schema/people.ts';
import { createReceipts } from '../storage/schema/receipts.ts';
import { createSeasons } from '../storage/schema/seasons.ts';
import { addDuty, addRoomTime, createPlay, createSearches, narrowTableIndexes } from '../storage/schema/tables.ts';
import { StorageError, storageFailure } from '../storage/storage-error.ts';
import { reopenEarlierDeletions } from './earlier-deletions.ts';
import { storeEventStarts } from './event-starts.ts';
import { storeFinalStandings } from './final-standings.ts';
import { storeOutcomes } from './store-outcomes.ts';

/** A released migration is never changed: add another. */
const MIGRATIONS: ((db: Kysely<unknown>) => Promise<void>)[] = [
  async (db) => {
    for (const create of [createAccounts, createDecks, createHistory, createPlay, createEvents]) await create(db);
  },
  async (db) => {
    for (const change of [
      storeFinalStandings,
      addRecoveryAndDeletions,
      reopenEarlierDeletions,
      createReceipts,
      addRoomTime,
      addDuty,
      storeOutcomes,
      storeEventStarts,
      createListings,
      createPeople,
      noteEarlierOpponents,
      createSearches,
      createAlerts,
      narrowTableIndexes,
      createClubs,
      createSeasons,
      addHints,
    ])
      await change(db);
  },
];

const SCHEMA_VERSION = MIGRATIONS.length;
export const MIGRATIONS_TABLE = 'migrations';

/** Any number would do, so long as every release uses the same. */
const MIGRATION_LOCK = 7420;

export function refuseNewer(what: 'database' | 'backup', version: number): void {
  if (version <= SCHEMA_VERSION) return;
  throw new StorageError(
    `The ${what} is from a newer release (schema ${version}; this release knows ${SCHEMA_VERSION}). ` +
      'Upgrade Shinobi Table. Nothing was changed.',
  );
}

export async function schemaVersion<Tables>(db: Kysely<Tables>): Promise<number> {
  const { rows } = await sql<{ version: number }>`select version from ${sql.table(MIGRATIONS_TABLE)}`.execute(db);
  return Math.max(0, ...rows.map((row) => row.version));
}

/** Returns the version that it found. Of transactions that call it together, one migrates while the others wait. */
export async function migrateWithin<Tables>(trx: Kysely<Tables>, target = SCHEMA_VERSION): Promise<number> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(trx);
  await trx.schema
    .createTable(MIGRATIONS_TABLE)
    .ifNotExists()
    .addColumn('version', 'integer', (column) => column.primaryKey())
    .execute();
  const found = await schemaVersion(trx);
  refuseNewer('database', found);
  for (const [index, migration] of MIGRATIONS.slice(found, target).entries()) {
    await migration(trx as Kysely<unknown>);
    await sql`insert into ${sql.table(MIGRATIONS_TABLE)} values (${found + index + 1})`.execute(trx);
  }
  return found;
}

export async function migrate<Tables>(db: Kysely<Tables>): Promise<void> {
  await db.transaction().execute(migrateWithin).catch(storageFailure('Cannot open the database'));
}
