// A commit costs much the same for one row as for a hundred, so writes that arrive together share one.
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { StoreUnavailable } from '../../host/services.ts';
import type { Database } from './database.ts';
import { isLockFailure, isPostgres } from './postgres.ts';

/**
 * The time between batches grows with how many have written in the last second, since a lone writer gains nothing by
 * waiting. Stated in docs/online.md.
 */
const GAP_MS = { perWriter: 0.2, most: 40 };
const COUNTED_MS = 1000;

/** Writes all of the items or none, and returns a result for each. */
type WriteAll<Item, Result> = (db: Kysely<Database>, items: Item[]) => Promise<Result[]>;

interface Waiting<Item = unknown, Result = unknown> {
  writer: string;
  item: Item;
  writeAll(db: Kysely<Database>, items: Item[]): Promise<Result[]>;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Runs the work in the transaction that is under way, or else in a new one. */
export function atomically<T>(db: Kysely<Database>, work: (trx: Kysely<Database>) => Promise<T>): Promise<T> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}

/** Items of one kind are written together. */
function writeBatch(db: Kysely<Database>, batch: Waiting[]): Promise<Map<Waiting, unknown>> {
  const kinds = new Set(batch.map(({ writeAll }) => writeAll));
  const writeKinds = async (trx: Kysely<Database>): Promise<Map<Waiting, unknown>> => {
    const written = new Map<Waiting, unknown>();
    for (const kind of kinds) {
      const alike = batch.filter(({ writeAll }) => writeAll === kind);
      const items = alike.map(({ item }) => item);
      const results = await kind(trx, items);
      for (const [place, waiting] of alike.entries()) written.set(waiting, results[place]);
    }
    return written;
  };
  return kinds.size > 1 ? atomically(db, writeKinds) : writeKinds(db);
}

/** An outage is no item's fault, and the batch may have been committed all the same. */
function mayBeOneItem(error: unknown): boolean {
  return !(error instanceof StoreUnavailable) || isLockFailure(error);
}

class Batches {
  readonly #db: Kysely<Database>;
  #waiting: Waiting[] = [];
  #writers = { since: 0, lately: new Set<string>(), before: 0 };
  #takenAt = 0;
  #due: Promise<void> | undefined;

  constructor(db: Kysely<Database>) {
    this.#db = db;
  }

  add(waiting: Waiting): void {
    this.#count(waiting.writer);
    if (this.#waiting.push(waiting) === 1) void this.#gather();
  }

  #count(writer: string): void {
    const { since, lately } = this.#writers;
    const now = performance.now();
    if (now - since > COUNTED_MS) {
      this.#writers = { since: now, lately: new Set(), before: (lately.size * COUNTED_MS) / (now - since) };
    }
    this.#writers.lately.add(writer);
  }

  /** One promise for all who wait, so that they go on together and in order. Undefined if a batch is due now. */
  due(): Promise<void> | undefined {
    const { lately, before } = this.#writers;
    const gap = Math.min(GAP_MS.most, Math.max(lately.size, before) * GAP_MS.perWriter);
    const wait = this.#takenAt + gap - performance.now();
    if (wait < 1) return this.#due;
    this.#due ??= setTimeout(Math.ceil(wait)).then(() => {
      this.#due = undefined;
      this.#takenAt = Number.NEGATIVE_INFINITY;
    });
    return this.#due;
  }

  async #gather(): Promise<void> {
    // Whoever else waited for this batch has added to it by the end of that turn.
    await (this.due()?.then(() => setImmediate()) ?? setImmediate());
    await this.#commit(() => this.#take());
  }

  /** Sorted, so that every node locks rows in the same order. */
  #take(): Waiting[] {
    const sorted = this.#waiting.sort(
      (one, other) => Number(one.writer > other.writer) - Number(one.writer < other.writer),
    );
    this.#waiting = [];
    this.#takenAt = performance.now();
    const batch: Waiting[] = [];
    for (const waiting of sorted) {
      if (waiting.writer === batch.at(-1)?.writer) this.add(waiting);
      else batch.push(waiting);
    }
    return batch;
  }

  /** The batch is taken only once it has a connection, so a slow database gets larger batches rather than more. */
  async #commit(take: () => Waiting[]): Promise<void> {
    let batch: Waiting[] | undefined;
    try {
      const written = await this.#db.connection().execute((connection) => {
        batch = take();
        return writeBatch(connection, batch);
      });
      for (const [{ resolve }, result] of written) resolve(result);
    } catch (error) {
      batch ??= take();
      for (const waiting of batch) {
        if (batch.length > 1 && mayBeOneItem(error)) void this.#commit(() => [waiting]);
        else waiting.reject(error);
      }
    }
  }
}

const allBatches = new WeakMap<Kysely<Database>, Batches>();

function batchesOf(db: Kysely<Database>): Batches {
  const batches = allBatches.get(db) ?? new Batches(db);
  allBatches.set(db, batches);
  return batches;
}

/**
 * For work that ends in a write to the next batch, and would wait for it anyway. Done in a row with the others', it
 * finds its code in the processor's cache.
 */
export function nextBatch(db: Kysely<Database>): Promise<void> | undefined {
  return batchesOf(db).due();
}

/** Resolves once the item is committed. A batch holds one item from each writer, and a second waits for the next. */
export function writeInBatch<Item, Result>(
  db: Kysely<Database>,
  writer: string,
  item: Item,
  writeAll: WriteAll<Item, Result>,
): Promise<Result> {
  return new Promise<Result>((resolve, reject) => batchesOf(db).add({ writer, item, writeAll, resolve, reject }));
}

type Statement<Result> = (db: Kysely<Database>) => Promise<Result>;

function runEach<Result>(db: Kysely<Database>, statements: Statement<Result>[]): Promise<Result[]> {
  return atomically(db, async (trx) => {
    const results = [];
    for (const statement of statements) results.push(await statement(trx));
    return results;
  });
}

/**
 * For one statement that is sent often. If its batch fails, it is sent again. PostgreSQL needs no batch for
 * this: it groups the commits of different connections by itself.
 */
export function shareCommit<Result>(
  db: Kysely<Database>,
  writer: string,
  statement: Statement<Result>,
): Promise<Result> {
  return isPostgres(db) ? statement(db) : writeInBatch(db, writer, statement, runEach<Result>);
}
