import { createStore, get, promisifyRequest, setMany } from 'idb-keyval';
import { z } from 'zod';
import { present } from '../../../core/assert.ts';
import { type Outcome, outcomeOfResult, outcomeSchema } from '../../../core/outcome.ts';
import { type Entry, type GameRecord, withRevision } from '../../../core/record.ts';
import type { RecordError } from '../../../core/record-file.ts';
import { type GameTypes, type Result, resultSchema } from '../../../core/rules.ts';
import { findGame } from '../../../games/registry.ts';
import { matchGoesOn, matchStatus } from '../../../host/match.ts';
import { Overtaken, type RecordStore } from '../../../host/services.ts';
import { randomId } from '../../platform/device/random-id.ts';

// See docs/browser-storage.md.
const store = createStore('shinobi-table:games:1', 'games');
/** Carries the id of each game that is added to. A tab does not hear itself. */
const moves = new BroadcastChannel('shinobi-table:moves');
const RECORD = 'record:';
const SUMMARY = 'summary:';
/** Added to a game's id, it gives that of the next game in its match. */
const NEXT = '-next';

/** Kept beside each record, so that listing games reads no record and loads no game's code. */
const summarySchema = z.object({
  savedAt: z.int().min(0).max(8.64e15),
  game: z.string().optional(),
  caption: z.string(),
  names: z.array(z.string()),
  /** Absent until there is nothing left to continue: in a match, until the next game has been dealt. */
  outcome: outcomeSchema.optional(),
  match: z.object({ wins: z.array(z.int()), game: z.int(), winner: z.int().optional() }).optional(),
  /** The first release wrote this in place of those two. */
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

function progressOf(record: GameRecord, outcome: Outcome | undefined): Pick<Summary, 'outcome' | 'match'> {
  return { outcome, match: matchStatus(record, outcome) };
}

function summaryOf(record: GameRecord, caption: string, outcome: Outcome | undefined): Summary {
  const names = record.seats.map(({ name }) => name);
  return { savedAt: Date.now(), game: record.game, caption, names, ...progressOf(record, outcome) };
}

function rowsOf(id: string, record: GameRecord, caption: string, outcome?: Outcome): [string, unknown][] {
  return [
    [RECORD + id, record],
    [SUMMARY + id, summaryOf(record, caption, outcome)],
  ];
}

/** Each entry made since a record was stored is a row of its own, under `[id, seq]`. */
function entryKeys(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY]);
}

/** The record as it stands, unchecked. */
async function gather(games: IDBObjectStore, id: string): Promise<unknown> {
  const [stored, later] = await Promise.all([
    promisifyRequest<Partial<GameRecord> | undefined>(games.get(RECORD + id)),
    promisifyRequest<unknown[]>(games.getAll(entryKeys(id))),
  ]);
  return stored && { ...stored, entries: [stored.entries ?? [], later].flat() };
}

/** Returns the new game's id. */
export async function storeGame(record: GameRecord, caption: string, outcome?: Outcome): Promise<string> {
  const id = randomId();
  await setMany(rowsOf(id, record, caption, outcome), store);
  return id;
}

/** Its id follows from the last game's, so that neither a reload nor a second tab can deal it twice. */
export function storeNextGame(
  last: { id: string; outcome?: Outcome },
  next: GameRecord,
  caption: string,
): Promise<string> {
  const id = last.id + NEXT;
  return store('readwrite', async (games) => {
    const [dealt, summary] = await Promise.all([
      promisifyRequest(games.count(RECORD + id)),
      promisifyRequest<Summary | undefined>(games.get(SUMMARY + last.id)),
    ]);
    if (dealt === 0) for (const [key, value] of rowsOf(id, next, caption)) games.put(value, key);
    if (summary) games.put({ ...summary, outcome: last.outcome }, SUMMARY + last.id);
    await promisifyRequest(games.transaction);
    return id;
  });
}

/** The id of the first game in this game's match, which may be its own. */
export function firstOfMatch(id: string): string {
  return id.replaceAll(NEXT, '');
}

/** The setup of the first game in this game's match, unchecked. Undefined if that game was deleted. */
export async function openingSetup(id: string): Promise<unknown> {
  return (await get<Partial<GameRecord>>(RECORD + firstOfMatch(id), store))?.setup;
}

export async function storedRecord(id: string): Promise<GameRecord> {
  const stored = await store('readonly', (games) => gather(games, id));
  if (stored === undefined) throw new MissingGameError();
  // The front page lists games from this module, and has no use for the replay and ciphers behind the check.
  const { checkRecord, RecordError } = await import('../../../core/record-file.ts');
  try {
    return await checkRecord(stored, findGame);
  } catch (error) {
    throw error instanceof RecordError ? new UnreadableGameError(id, stored, error) : error;
  }
}

/** The check and the write share one transaction, so that of two tabs making the same move only one succeeds. */
export function recordStore(id: string, caption: string): RecordStore<GameTypes> {
  return {
    append: (seq, entry, { record, outcome }) =>
      store('readwrite', async (games) => {
        const [exists, taken] = await Promise.all(
          [RECORD + id, [id, seq]].map((key) => promisifyRequest(games.count(key))),
        );
        if (!exists) throw new MissingGameError();
        if (taken) throw new Overtaken('This game has moved on in another tab.');
        const summary = summaryOf(record, caption, outcome);
        games.put(entry, [id, seq]);
        games.put(
          matchGoesOn(matchStatus(record, outcome)) ? { ...summary, outcome: undefined } : summary,
          SUMMARY + id,
        );
        await promisifyRequest(games.transaction);
        moves.postMessage(id);
      }),
    entriesFrom: (seq) =>
      store('readonly', (games) => promisifyRequest<Entry<GameTypes>[]>(games.getAll(entryKeys(id, seq)))),
  };
}

/** Calls back whenever another tab has added to this game. Returns the way to stop. */
export function watchOtherTabs(id: string, moved: () => void): () => void {
  const hear = ({ data }: MessageEvent): void => {
    if (data === id) moved();
  };
  moves.addEventListener('message', hear);
  return () => moves.removeEventListener('message', hear);
}

function readSummaries(): Promise<ListedGame[]> {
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

/** Gives a summary from the first release its record's outcome. A damaged record is reported when it is opened. */
async function withOutcome(id: string, { result, ...summary }: Summary & { result: Result }): Promise<Summary> {
  try {
    const record = withRevision((await store('readonly', (games) => gather(games, id))) as GameRecord);
    const [game, { outcomeOf }] = await Promise.all([findGame(record.game), import('../../../core/outcome-of.ts')]);
    const outcome = present(outcomeOf(present(game, 'game'), record), 'outcome');
    const upgraded = { ...summary, ...progressOf(record, outcome) };
    await store('readwrite', async (games) => {
      // Another tab may have deleted the game, or taken its last move back.
      const latest = await promisifyRequest<Summary | undefined>(games.get(SUMMARY + id));
      if (latest?.result) games.put(upgraded, SUMMARY + id);
      await promisifyRequest(games.transaction);
    });
    return upgraded;
  } catch (error) {
    console.warn('A stored game is listed by its score alone', error);
    return { ...summary, outcome: outcomeOfResult(result) };
  }
}

/** The latest first. */
export async function listGames(): Promise<ListedGame[]> {
  const listed = await readSummaries();
  for (const game of listed) {
    const { id, summary } = game;
    if (summary?.result) game.summary = await withOutcome(id, { ...summary, result: summary.result });
  }
  return listed;
}

export function deleteGames(ids: string[]): Promise<void> {
  return store('readwrite', (games) => {
    for (const key of ids.flatMap((id) => [RECORD + id, SUMMARY + id, entryKeys(id)])) games.delete(key);
    return promisifyRequest(games.transaction);
  });
}
