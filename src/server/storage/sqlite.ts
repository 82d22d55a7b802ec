import { chmodSync, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql';
import LibsqlInBackground from 'libsql/promise';
import { unavailable } from './storage-error.ts';

export const IN_MEMORY = ':memory:';

const BUSY_WAIT_MS = 10_000;
/**
 * A commit on another thread takes a turn of the event loop, and a busy loop has few. So those that queued behind it
 * commit in place, for this long.
 */
const CATCH_UP_MS = 5;
const KEPT_STATEMENTS = 500;
const OUTAGE = /^SQLITE_(FULL|IOERR|BUSY|LOCKED|READONLY|CANTOPEN|NOMEM|PROTOCOL)/;
const WRITES = ['InsertQueryNode', 'UpdateQueryNode', 'DeleteQueryNode'];

/** Takes the write lock at once. Taken later, it would fail without waiting if another process had written meanwhile. */
const BEGIN_WRITING = CompiledQuery.raw('begin immediate');
const BEGIN_READING = CompiledQuery.raw('begin');
const COMMIT = CompiledQuery.raw('commit');
const ROLLBACK = CompiledQuery.raw('rollback');

/** libsql aborts the whole process on a parameter of any other type. */
function checked(parameters: readonly unknown[]): readonly unknown[] {
  for (const value of parameters) {
    if (value !== null && typeof value !== 'string' && typeof value !== 'number') {
      throw new TypeError(`A query parameter must be text, a number or null, not ${typeof value}.`);
    }
  }
  return parameters;
}

function classified(error: unknown): unknown {
  return OUTAGE.test((error as NodeJS.ErrnoException).code ?? '') ? unavailable(error) : error;
}

function open(path: string): Libsql.Database {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const isNew = path !== IN_MEMORY && !existsSync(path);
  const file = new Libsql(path, { timeout: BUSY_WAIT_MS });
  // It holds sessions and hidden cards. The log that SQLite keeps beside it takes the same mode.
  if (isNew) chmodSync(path, 0o600);
  // FULL syncs the log at each commit, so an acknowledged move outlives a power cut as well as a crash.
  file.exec('pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON');
  // In KiB. The default of 2 MB is less than the indexes that a busy node reads every few seconds.
  file.exec('pragma cache_size = -32768');
  // See wipe.ts.
  file.exec('pragma secure_delete = ON');
  return file;
}

/** Statements run on the event loop, where they cost least. Commits wait for the disk, so they run on another thread. */
class Connection implements DatabaseConnection {
  readonly #file: Libsql.Database;
  readonly #onStatement: () => void;
  /** Only the garbage collector frees a statement, and it cannot see their native memory. */
  readonly #statements = new Map<string, Libsql.Statement>();
  #hasBegun = false;
  #catchUpUntil = 0;
  /** How many callers wait for their turn. */
  queued = 0;

  constructor(path: string, onStatement: () => void) {
    this.#file = open(path);
    this.#onStatement = onStatement;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#hasBegun && !this.#file.inTransaction) throw unavailable(new Error('The transaction has ended.'));
    if (this.#hasBegun || !WRITES.includes(query.query.kind)) return this.#run(query);
    // Left to itself, the statement would commit on the event loop.
    this.begin(BEGIN_WRITING);
    try {
      const result = this.#run<Row>(query);
      await this.commit();
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error('SQLite results are not streamed.');
  }

  begin(how: CompiledQuery): void {
    this.#run(how);
    this.#hasBegun = true;
  }

  async commit(): Promise<void> {
    if (performance.now() < this.#catchUpUntil) this.#run(COMMIT);
    else await this.#commitInBackground();
    this.#hasBegun = false;
  }

  rollBack(): void {
    this.#hasBegun = false;
    // A full disk ends a transaction by itself, and a failed rollback would hide that cause.
    if (this.#file.inTransaction) this.#run(ROLLBACK);
  }

  close(): void {
    this.#file.exec('pragma wal_checkpoint(PASSIVE)');
    this.#file.close();
  }

  async #commitInBackground(): Promise<void> {
    this.#onStatement();
    // libsql's two classes wrap the same native connection, which it does not promise, so its version is pinned.
    // Opened with the other class, every read would go to a thread as well.
    await LibsqlInBackground.prototype.exec.call(this.#file, COMMIT.sql).catch((error: unknown) => {
      throw classified(error);
    });
    if (this.queued > 0) this.#catchUpUntil = performance.now() + CATCH_UP_MS;
  }

  #run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    this.#onStatement();
    try {
      if (this.#statements.size > KEPT_STATEMENTS) this.#statements.clear();
      const statement = this.#statements.get(sql) ?? this.#file.prepare(sql);
      this.#statements.set(sql, statement);
      if (statement.reader) return { rows: statement.all(checked(parameters)) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(checked(parameters)).changes) };
    } catch (error) {
      throw classified(error);
    }
  }
}

/** There is one connection, which callers get in the order that they ask. */
function driver(path: string, onStatement: () => void): Driver {
  let connection: Connection;
  let lastTurn = Promise.resolve();
  let endTurn = (): void => {};
  const acquireConnection = (): Promise<Connection> =>
    new Promise((give) => {
      connection.queued++;
      lastTurn = lastTurn.then(
        () =>
          new Promise((end) => {
            connection.queued--;
            endTurn = end;
            give(connection);
          }),
      );
    });
  return {
    async init() {
      connection = new Connection(path, onStatement);
    },
    acquireConnection,
    releaseConnection: async () => endTurn(),
    beginTransaction: async (_, { accessMode }: TransactionSettings) =>
      connection.begin(accessMode === 'read only' ? BEGIN_READING : BEGIN_WRITING),
    commitTransaction: () => connection.commit(),
    rollbackTransaction: async () => connection.rollBack(),
    destroy: async () => (await acquireConnection()).close(),
  };
}

export function sqliteDialect(path: string, onStatement = (): void => {}): Dialect {
  return {
    createDriver: () => driver(path, onStatement),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
