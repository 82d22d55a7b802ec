import { type Dialect, type Kysely, PostgresAdapter, PostgresDialect } from 'kysely';
import pg from 'pg';

const CONNECTIONS = 10;
const CONNECT_WAIT_MS = 10_000;

export function postgresDialect(url: string, onError: (error: Error) => void): Dialect {
  const types = new pg.TypeOverrides();
  // Times, counts and sums, which pg would hand over as text.
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_WAIT_MS,
    keepAlive: true,
    types,
  });
  // The pool listens to a client only while it is idle, and an unheard error ends the process.
  pool.on('error', onError).on('connect', (client) => client.on('error', onError));
  return new PostgresDialect({ pool });
}

/** SQLite runs one writing transaction at a time. PostgreSQL runs many, and so needs row locks. */
export function isPostgres<Tables>(db: Kysely<Tables>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
