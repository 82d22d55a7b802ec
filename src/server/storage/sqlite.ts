import { chmodSync, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql';
import { unavailable } from './storage-error.ts';

export const IN_MEMORY = ':memory:';

const BUSY_WAIT_MS = 10_000;
const KEPT_STATEMENTS = 500;
const OUTAGE = /^SQLITE_(FULL|IOERR|BUSY|LOCKED|READONLY|CANTOPEN|NOMEM|PROTOCOL)/;

/** libsql aborts the whole process on a parameter of any other type. */
function checked(parameters: readonly unknown[]): readonly unknown[] {
  for (const value of parameters) {
    if (value !== null && typeof value !== 'string' && typeof value !== 'number') {
      throw new TypeError(`A query parameter must be text, a number or null, not ${typeof value}.`);
    }
  }
  return parameters;
}

function watched<T>(query: () => T): T {
  try {
    return query();
  } catch (error) {
    throw OUTAGE.test((error as NodeJS.ErrnoException).code ?? '') ? unavailable(error) : error;
  }
}

function prepare(file: Libsql.Database, sql: string): SqliteStatement {
  const statement = watched(() => file.prepare(sql));
  return {
    reader: statement.reader,
    all: (parameters) => watched(() => statement.all(checked(parameters))),
    run: (parameters) => watched(() => statement.run(checked(parameters))),
    iterate: (parameters) => statement.iterate(checked(parameters)),
  };
}

function open(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const isNew = path !== IN_MEMORY && !existsSync(path);
  const file = new Libsql(path, { timeout: BUSY_WAIT_MS });
  // It holds sessions and hidden cards. The log that SQLite keeps beside it takes the same mode.
  if (isNew) chmodSync(path, 0o600);
  // FULL syncs the log at each commit, so an acknowledged move outlives a power cut as well as a crash.
  file.exec('pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON');
  // See wipe.ts.
  file.exec('pragma secure_delete = ON');
  // Statements are cached: only the garbage collector frees one, and it cannot see their native memory.
  const statements = new Map<string, SqliteStatement>();
  return {
    // A full disk ends a transaction by itself. Kysely must know, or its failed rollback would hide the cause.
    get inTransaction() {
      return file.open && file.inTransaction;
    },
    close: () => {
      file.exec('pragma wal_checkpoint(PASSIVE)');
      file.close();
    },
    prepare: (sql) => {
      if (statements.size > KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? prepare(file, sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

class LockingDriver extends SqliteDriver {
  /**
   * Takes the write lock at once. Taken later, it would fail without waiting if another process had written meanwhile.
   */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }
}

export function sqliteDialect(path: string): Dialect {
  const config = { database: async () => open(path) };
  return new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new LockingDriver(config);
    }
  })(config);
}
