import { type Kysely, sql } from 'kysely';
import { createAccounts } from '../accounts/schema.ts';
import { createHistory } from '../history/schema.ts';
import { createPlay } from '../tables/schema.ts';
import { isPostgres } from './postgres.ts';

/** A released migration is never changed: add another. */
const MIGRATIONS: ((db: Kysely<unknown>) => Promise<void>)[] = [
  async (db) => {
    for (const create of [createAccounts, createHistory, createPlay]) await create(db);
  },
];

export const SCHEMA_VERSION = MIGRATIONS.length;
export const MIGRATIONS_TABLE = 'migrations';

/** Any number would do, so long as every release uses the same. */
const MIGRATION_LOCK = 7420;

/** Its message is written for the operator. */
export class StorageError extends Error {}

export async function schemaVersion<Tables>(db: Kysely<Tables>): Promise<number> {
  const { rows } = await sql<{ version: number }>`select version from ${sql.table(MIGRATIONS_TABLE)}`.execute(db);
  return Math.max(0, ...rows.map((row) => row.version));
}

/** Call it inside a transaction. Of nodes that start together, one migrates while the others wait. */
export async function migrateWithin<Tables>(trx: Kysely<Tables>, target = SCHEMA_VERSION): Promise<void> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(trx);
  await trx.schema
    .createTable(MIGRATIONS_TABLE)
    .ifNotExists()
    .addColumn('version', 'integer', (column) => column.primaryKey())
    .execute();
  const found = await schemaVersion(trx);
  if (found > SCHEMA_VERSION) {
    throw new StorageError(
      `The database is from a newer release (schema ${found}; this release knows ${SCHEMA_VERSION}). ` +
        'Upgrade Shinobi Table, or restore an older backup somewhere else. Nothing was changed.',
    );
  }
  for (const [index, migration] of MIGRATIONS.slice(found, target).entries()) {
    await migration(trx as Kysely<unknown>);
    await sql`insert into ${sql.table(MIGRATIONS_TABLE)} values (${found + index + 1})`.execute(trx);
  }
}

export function migrate<Tables>(db: Kysely<Tables>): Promise<void> {
  return db.transaction().execute(migrateWithin);
}
