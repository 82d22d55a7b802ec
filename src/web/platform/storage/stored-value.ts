// Values that screens read without waiting: forms, decks, packs and the like. Each is a row of `values`.
import type { ZodType } from 'zod';
import { database, isEmpty, transaction, watch } from './database.ts';
import { reportStorageFailure } from './failure.ts';
import { observable, type Readable } from './observable.ts';
import { randomId } from './random-id.ts';
import type { Database, ValueRow } from './tables.ts';
import { leaveUnsaved } from './unsaved-values.ts';

type Change<T> = (value: T) => T;

export interface StoredValue<T> extends Readable<T> {
  /**
   * Shows the change at once, and stores it. If another tab wrote first, the change is made again on that tab's value,
   * so it must have no side effects. It never rejects: after a failure the player is told, and the change waits for
   * the next one.
   */
  update(change: Change<T>): Promise<void>;
  /** For a single choice, where the latest should win. */
  set(value: T): Promise<void>;
  /** For a form: sets these fields, and leaves the rest as any tab has them. */
  change(part: Partial<T>): void;
  /** Whether the browser refused the latest change. */
  refused: Readable<boolean>;
}

const writer = randomId();
const rows = observable<ValueRow[]>([]);

/** Reads only the rows that this tab does not hold already, since one edit would otherwise copy every value. */
async function latestRows(db: Database): Promise<ValueRow[]> {
  const revisions = await db.revisions();
  const held = rows.get().filter(({ name, revision }) => revisions.get(name) === revision);
  const wanted = [...revisions.keys()].filter((name) => !held.some((row) => row.name === name));
  return [...held, ...(await db.values.bulkGet(wanted)).filter((row) => row !== undefined)];
}
watch(latestRows, rows.set);

/** Takes in a row that this tab has just stored, unless another tab's later one is here already. */
function hold(row: ValueRow): void {
  const others = rows.get().filter(({ name, revision }) => name !== row.name || revision >= row.revision);
  if (others.every(({ name }) => name !== row.name)) rows.set([...others, row]);
}

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  if (!(await isEmpty())) rows.set(await (await database()).values.toArray());
}

/** Until this resolves, every value is its fallback. The router waits for it. */
export function loadValues(): Promise<void> {
  loading ??= load().catch(reportStorageFailure);
  return loading;
}

/** As it is stored, unchecked. */
export function peekValue(name: string): unknown {
  return rows.get().find((row) => row.name === name)?.value;
}

export function storedValue<T>(name: string, schema: ZodType<T>, fallback: T): StoredValue<T> {
  const shown = observable(fallback);
  const refused = observable(false);
  /** Shown, and not yet stored. */
  const waiting: Change<T>[] = [];
  /** The row that `shown` was made from. */
  let seen = { revision: 0, readable: true };
  let writing = false;
  let turn = Promise.resolve();
  let withdraw: (() => void) | undefined;

  function read(row: ValueRow | undefined, changes: Change<T>[]): { value: T; readable: boolean } {
    const parsed = row && schema.safeParse(row.value);
    if (parsed?.error) console.warn(`Could not read ${name}`, parsed.error);
    const value = changes.reduce((now, change) => change(now), parsed?.success ? parsed.data : fallback);
    return { value, readable: !parsed?.error };
  }

  function show(row: ValueRow): void {
    const { value, readable } = read(row, waiting);
    seen = { revision: row.revision, readable };
    shown.set(value);
  }

  function follow(): void {
    const row = rows.get().find((each) => each.name === name);
    // During a write, the row may or may not include the changes that are waiting.
    if (row && row.revision > seen.revision && !writing) show(row);
  }

  async function write(): Promise<void> {
    const changes = [...waiting];
    const expected = { value: shown.get(), readable: seen.readable };
    const row = await transaction(['values', 'setAside'], async (db) => {
      const revision = (await db.revisions()).get(name) ?? 0;
      const isAsSeen = revision === seen.revision;
      const before = isAsSeen && seen.readable ? undefined : await db.values.get(name);
      const { value, readable } = isAsSeen ? expected : read(before, changes);
      if (!readable) await db.putAside(name, before?.value);
      const after = { name, value, revision: revision + 1, writer };
      await db.values.put(after);
      return after;
    });
    waiting.splice(0, changes.length);
    hold(row);
    if (row.value === expected.value) seen = { revision: row.revision, readable: true };
    else show(row);
    if (waiting.length === 0) withdraw?.();
  }

  async function store(): Promise<void> {
    if (waiting.length === 0) return;
    writing = true;
    try {
      await write();
      refused.set(false);
    } catch (error) {
      refused.set(true);
      reportStorageFailure(error);
    }
    writing = false;
    follow();
  }

  function update(change: Change<T>): Promise<void> {
    const next = change(shown.get());
    waiting.push(change);
    shown.set(next);
    turn = turn.then(store);
    return turn;
  }

  follow();
  rows.subscribe(follow);
  addEventListener('pagehide', () => {
    if (waiting.length === 0 || !seen.readable) return;
    withdraw = leaveUnsaved({ name, value: shown.get(), revision: seen.revision, writer });
  });
  return {
    get: shown.get,
    subscribe: shown.subscribe,
    update,
    set: (value) => update(() => value),
    change: (part) => void update((now) => ({ ...now, ...part })),
    refused,
  };
}
