// The first release's games, runs and pictures. They are copied unchecked, so that a damaged one is kept too.
import type { Table } from 'dexie';
import { sameJson } from '../../../core/same-json.ts';
import type { Database } from './tables.ts';

/** One thing that the first release stored. */
export interface Source {
  name: string;
  /** Changes whenever the thing does. */
  state: unknown;
  /** Reads the rest of it, and returns the write. `before` is its state when it was last copied. */
  read(): Promise<(db: Database, before: unknown) => Promise<unknown>>;
  remove(): Promise<unknown>;
}

/** Added to the id of a game or run that went one way in an old tab and another way here. Both are kept. */
const OTHER = '-other';

export function rowsIn<T = unknown>(store: Table): Promise<[key: string, value: T][]> {
  return store.db.transaction('r', store, async () => {
    const [keys, values] = await Promise.all([store.toCollection().primaryKeys(), store.toArray()]);
    return keys.map((key, at): [string, T] => [String(key), values[at]]);
  });
}

interface OldGame {
  record: unknown;
  summary: unknown;
  entries: { seq: number; entry: unknown }[];
}

async function putGame(db: Database, id: string, game: OldGame): Promise<void> {
  const stored = await db.entriesOf(id).toArray();
  const ours = new Map(stored.map(({ seq, entry }) => [seq, entry]));
  if (game.entries.some(({ seq, entry }) => ours.has(seq) && !sameJson(ours.get(seq), entry))) {
    return putGame(db, id + OTHER, game);
  }
  const added = game.entries.filter(({ seq }) => !ours.has(seq));
  if (added.length === 0 && (await db.records.get(id))) return;
  if (game.record !== undefined) await db.records.put({ id, record: game.record });
  await db.summaries.put({ id, summary: game.summary });
  await db.entries.bulkPut(added.map((row) => ({ id, ...row })));
}

/** A game was `record:<id>`, `summary:<id>` and a row `[id, seq]` for each move. Every move rewrote the summary. */
export async function gamesIn(store: Table): Promise<Source[]> {
  const keys = await store.where(':id').startsWithAnyOf('record:', 'summary:').primaryKeys();
  const ids = [...new Set(keys.map((key) => String(key).replace(/^\w+:/, '')))];
  const summaries = await store.bulkGet(ids.map((id) => `summary:${id}`));
  return ids.map((id, at): Source => {
    const heads = [`record:${id}`, `summary:${id}`];
    const moves = store.where(':id').between([id, 0], [id, Number.POSITIVE_INFINITY]);
    return {
      name: id,
      state: summaries[at],
      read: () =>
        store.db.transaction('r', store, async () => {
          const [record, summary] = await store.bulkGet(heads);
          const [moveKeys, values] = await Promise.all([moves.primaryKeys(), moves.toArray()]);
          const entries = (moveKeys as [string, number][]).map(([, seq], row) => ({ seq, entry: values[row] }));
          const isGone = record === undefined && summary === undefined;
          return async (db) => isGone || putGame(db, id, { record, summary, entries });
        }),
      remove: () => store.db.transaction('rw', store, () => Promise.all([store.bulkDelete(heads), moves.delete()])),
    };
  });
}

async function putRun(db: Database, id: string, run: unknown, before: unknown): Promise<unknown> {
  const ours = await db.runs.get(id);
  const isUntouched = !ours || (sameJson(ours.run, before) && (await db.entriesOf(id).count()) === 0);
  return isUntouched ? db.runs.put({ id, run }) : putRun(db, id + OTHER, run, before);
}

export async function runsIn(store: Table): Promise<Source[]> {
  return (await rowsIn(store)).map(([id, run]) => ({
    name: id,
    state: run,
    read: async () => (db, before) => putRun(db, id, run, before),
    remove: () => store.delete(id),
  }));
}

export async function picturesIn(store: Table): Promise<Source[]> {
  return (await rowsIn<Blob>(store)).map(([card, picture]) => ({
    name: card,
    state: [picture.type, picture.size],
    async read() {
      // Its bytes are copied, so that it cannot depend on the original, which is removed later.
      const copy = new Blob([await picture.arrayBuffer()], { type: picture.type });
      return (db) => db.pictures.put({ card, picture: copy, addedAt: Date.now() });
    },
    remove: () => store.delete(card),
  }));
}
