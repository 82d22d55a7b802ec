// A commit costs much the same for one row as for a hundred, so writes that arrive together share one.
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { StoreUnavailable } from '../../host/services.ts';
import type { Database } from './database.ts';
import { isLockFailure } from './postgres.ts';

/**
 * The time between batches grows with how many have written in the last second, since a lone writer gains nothing by
 * waiting. Stated in docs/online.md.
 */
const GAP_MS = { perWriter: 0.1, most: 25 };
const COUNTED_MS = 1000;

/** Writes all of the items or none, and returns a result for each. */
type WriteAll<Item, Result> = (db: Kysely<Database>, items: Item[]) => Promise<Result[]>;

interface Waiting<Item, Result> {
  writer: string;
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** An outage is no item's fault, and the batch may have been committed all the same. */
function mayBeOneItem(error: unknown): boolean {
  return !(error instanceof StoreUnavailable) || isLockFailure(error);
}

export class Batches<Item, Result> {
  readonly #db: Kysely<Database>;
  readonly #writeAll: WriteAll<Item, Result>;
  #waiting: Waiting<Item, Result>[] = [];
  #writers = { since: 0, lately: new Set<string>(), before: 0 };
  #takenAt = 0;

  constructor(db: Kysely<Database>, writeAll: WriteAll<Item, Result>) {
    this.#db = db;
    this.#writeAll = writeAll;
  }

  /** Resolves once the item is committed. A batch holds one item from each writer, and a second waits for the next. */
  write(writer: string, item: Item): Promise<Result> {
    this.#count(writer);
    return new Promise((resolve, reject) => this.#add({ writer, item, resolve, reject }));
  }

  #count(writer: string): void {
    const { since, lately } = this.#writers;
    const now = performance.now();
    if (now - since > COUNTED_MS) {
      this.#writers = { since: now, lately: new Set(), before: (lately.size * COUNTED_MS) / (now - since) };
    }
    this.#writers.lately.add(writer);
  }

  #add(waiting: Waiting<Item, Result>): void {
    if (this.#waiting.push(waiting) === 1) void this.#gather();
  }

  async #gather(): Promise<void> {
    const { lately, before } = this.#writers;
    const gap = Math.min(GAP_MS.most, Math.max(lately.size, before) * GAP_MS.perWriter);
    const wait = this.#takenAt + gap - performance.now();
    await (wait >= 1 ? setTimeout(wait) : setImmediate());
    await this.#commit(() => this.#take());
  }

  /** Sorted, so that every node locks rows in the same order. */
  #take(): Waiting<Item, Result>[] {
    const sorted = this.#waiting.sort(
      (one, other) => Number(one.writer > other.writer) - Number(one.writer < other.writer),
    );
    this.#waiting = [];
    this.#takenAt = performance.now();
    const batch: Waiting<Item, Result>[] = [];
    for (const waiting of sorted) {
      if (waiting.writer === batch.at(-1)?.writer) this.#add(waiting);
      else batch.push(waiting);
    }
    return batch;
  }

  /** The batch is taken only once it has a connection, so a slow database gets larger batches rather than more. */
  async #commit(take: () => Waiting<Item, Result>[]): Promise<void> {
    let batch: Waiting<Item, Result>[] | undefined;
    try {
      const results = await this.#db.connection().execute((connection) => {
        batch = take();
        return this.#writeAll(
          connection,
          batch.map(({ item }) => item),
        );
      });
      for (const [place, result] of results.entries()) batch?.[place]?.resolve(result);
    } catch (error) {
      batch ??= take();
      for (const waiting of batch) {
        if (batch.length > 1 && mayBeOneItem(error)) void this.#commit(() => [waiting]);
        else waiting.reject(error);
      }
    }
  }
}
