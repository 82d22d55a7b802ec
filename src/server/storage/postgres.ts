import {
  type Dialect,
  type DialectAdapter,
  type Kysely,
  PostgresAdapter,
  PostgresDialect,
  type PostgresPoolClient,
  sql,
} from 'kysely';
import pg from 'pg';
import { unavailable } from './storage-error.ts';

const CONNECTIONS = 10;
const CONNECT_WAIT_MS = 10_000;

/** In milliseconds, and stated in docs/hosting.md. A frozen node loses its locks after the idle limit. */
const TIME_LIMITS = { lock_timeout: 1000, idle_in_transaction_session_timeout: 5000, statement_timeout: 15_000 };
/** For a database that is frozen or unreachable, and so cannot enforce `TIME_LIMITS` itself. */
const ANSWER_WAIT_MS = 20_000;

/** SQLSTATEs: connection, read-only, idle limit, deadlock, resources, lock limit, shutdown or statement limit, I/O. */
const OUTAGE = /^(08|25006|25P03|40|53|55P03|57|58)/;
const LOCK_FAILURE = /^(40|55P03)/;
const DISK_FULL = '53100';

/** The connections whose database refused a write because its disk was full, and has not had space since. */
const outOfSpace = new WeakSet<DialectAdapter>();

function watched(client: pg.PoolClient, adapter: DialectAdapter, onStatement: () => void): PostgresPoolClient {
  let isBroken = false;
  const query = async (text: string, parameters: unknown[]): Promise<unknown> => {
    onStatement();
    try {
      if (!isBroken || text !== 'rollback') return await client.query(text, parameters);
    } catch (error) {
      const code = error instanceof pg.DatabaseError ? error.code : undefined;
      isBroken ||= code === undefined;
      if (code === DISK_FULL) outOfSpace.add(adapter);
      if (text !== 'rollback') throw code === undefined || OUTAGE.test(code) ? unavailable(error) : error;
      isBroken = true;
    }
    // Dropping the connection rolls back, and an error here would hide the one that caused the rollback.
    return { command: 'ROLLBACK' };
  };
  return { query: query as PostgresPoolClient['query'], release: (discard) => client.release(discard || isBroken) };
}

export function postgresDialect(
  url: string,
  onError: (error: Error) => void,
  hasTimeLimits: boolean,
  onStatement: () => void,
): Dialect {
  const types = new pg.TypeOverrides();
  // Times, counts and sums, which pg would hand over as text.
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  // Not as start-up parameters, which PgBouncer refuses.
  const limits = Object.entries(TIME_LIMITS).map(([name, ms]) => `set ${name} = ${hasTimeLimits ? ms : 0}`);
  const pool = new pg.Pool({
    connectionString: url,
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_WAIT_MS,
    query_timeout: hasTimeLimits ? ANSWER_WAIT_MS : undefined,
    keepAlive: true,
    types,
    // The pool listens to a client only while it is idle, and an unheard error ends the process.
    onConnect: (client) => client.on('error', onError).query(limits.join('; ')),
  });
  pool.on('error', onError);
  const adapter = new PostgresAdapter();
  const connect = (): Promise<PostgresPoolClient> =>
    pool.connect().then(
      (client) => watched(client, adapter, onStatement),
      (error) => Promise.reject(unavailable(error)),
    );
  return new (class extends PostgresDialect {
    override createAdapter(): DialectAdapter {
      return adapter;
    }
  })({ pool: { connect, end: () => pool.end() } });
}

/** SQLite runs one writing transaction at a time. PostgreSQL runs many, and so needs row locks. */
export function isPostgres<Tables>(db: Kysely<Tables>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** Whether a transaction was rolled back for want of a lock, so that one which leaves that row alone may succeed. */
export function isLockFailure({ cause }: Error): boolean {
  return cause instanceof pg.DatabaseError && LOCK_FAILURE.test(cause.code ?? '');
}

/** Throws while the disk is full. PostgreSQL can still update a row then, so a successful update proves nothing. */
export async function assertSpace<Tables>(db: Kysely<Tables>): Promise<void> {
  const { adapter } = db.getExecutor();
  if (!outOfSpace.has(adapter)) return;
  await db.transaction().execute(async (trx) => {
    await sql`create table space_probe as select generate_series(1, 10000)`.execute(trx);
    await sql`drop table space_probe`.execute(trx);
  });
  outOfSpace.delete(adapter);
}
