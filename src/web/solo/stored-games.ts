import { createStore, delMany, get, promisifyRequest, setMany } from 'idb-keyval';
import { z } from 'zod';
import { type GameRecord, resultOf } from '../../core/record.ts';
import { checkRecord, RecordError } from '../../core/record-file.ts';
import { type GameTypes, resultSchema } from '../../core/rules.ts';
import { findGame } from '../../games/registry.ts';
import type { RecordStore } from '../../host/services.ts';
import { randomId } from './random-id.ts';

// See docs/browser-storage.md.
const store = createStore('shinobi-table:games:1', 'games');
const RECORD = 'record:';
const SUMMARY = 'summary:';

/** Kept beside each record, so that listing games reads no record and loads no game's code. */
const summarySchema = z.object({
  savedAt: z.int().min(0).max(8.64e15),
  game: z.string().optional(),
  caption: z.string(),
  names: z.array(z.string()),
  result: resultSchema.optional(),
});
export type Summary = z.infer<typeof summarySchema>;

export interface ListedGame {
  id: string;
  /** Absent if it is damaged. */
  summary: Summary | undefined;
}

export class MissingGameError extends Error {
  constructor() {
    super('This game is not in this browser. It was deleted, or it was played somewhere else.');
  }
}

export class UnreadableGameError extends Error {
  readonly id: string;
  readonly stored: unknown;

  constructor(id: string, stored: unknown, cause: RecordError) {
    super(cause.message, { cause });
    this.id = id;
    this.stored = stored;
  }
}

function rowsOf(id: string, record: GameRecord, caption: string): [string, unknown][] {
  const names = record.seats.map(({ name }) => name);
  const summary: Summary = { savedAt: Date.now(), game: record.game, caption, names, result: resultOf(record) };
  return [
    [RECORD + id, record],
    [SUMMARY + id, summary],
  ];
}

/** Returns the new game's id. */
export async function storeGame(record: GameRecord, caption: string): Promise<string> {
  const id = randomId();
  await setMany(rowsOf(id, record, caption), store);
  return id;
}

export async function storedRecord(id: string): Promise<GameRecord> {
  const stored: unknown = await get(RECORD + id, store);
  if (stored === undefined) throw new MissingGameError();
  try {
    return await checkRecord(stored, findGame);
  } catch (error) {
    throw error instanceof RecordError ? new UnreadableGameError(id, stored, error) : error;
  }
}

/** The check and the write share one transaction, so that of two tabs making the same move only one succeeds. */
export function recordStore(id: string, caption: string): RecordStore<GameTypes> {
  return {
    append: (seq, entry) =>
      store('readwrite', async (games) => {
        const record = await promisifyRequest<GameRecord | undefined>(games.get(RECORD + id));
        if (!record) throw new MissingGameError();
        if (record.entries.length !== seq) {
          throw new Error('This game has moved on in another tab. Reload this page to catch up.');
        }
        record.entries.push(entry);
        for (const [key, value] of rowsOf(id, record, caption)) games.put(value, key);
        await promisifyRequest(games.transaction);
      }),
  };
}

/** The latest first. */
export function listGames(): Promise<ListedGame[]> {
  return store('readonly', async (games) => {
    const range = IDBKeyRange.bound(SUMMARY, `${SUMMARY}\uffff`);
    const [keys, values] = await Promise.all([
      promisifyRequest(games.getAllKeys(range)),
      promisifyRequest<unknown[]>(games.getAll(range)),
    ]);
    return keys
      .map((key, at) => ({ id: String(key).slice(SUMMARY.length), summary: summarySchema.safeParse(values[at]).data }))
      .sort((one, other) => (other.summary?.savedAt ?? 0) - (one.summary?.savedAt ?? 0));
  });
}

export function deleteGame(id: string): Promise<void> {
  return delMany([RECORD + id, SUMMARY + id], store);
}
