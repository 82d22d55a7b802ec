// Games played in this browser. See docs/browser-storage.md.

import { useLoaderData } from 'react-router';
import { z } from 'zod';
import { present } from '../../../core/assert.ts';
import { type Outcome, outcomeOfResult, outcomeSchema } from '../../../core/outcome.ts';
import { type GameRecord, type RecordEntry, withRevision } from '../../../core/record.ts';
import type { RecordError } from '../../../core/record-file.ts';
import { type GameTypes, resultSchema } from '../../../core/rules.ts';
import { sameJson } from '../../../core/same-json.ts';
import { findGame } from '../../../games/registry.ts';
import { matchGoesOn, matchStatus } from '../../../host/match.ts';
import { Overtaken, type RecordStore } from '../../../host/services.ts';
import { t } from '../../../words/messages.ts';
import { database, isEmpty, transaction, useLive, watch } from '../../platform/storage/database.ts';
import { askOnceForPersistence } from '../../platform/storage/persistence.ts';
import { randomId } from '../../platform/storage/random-id.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { fetchGameAhead } from '../client/fetch-ahead.ts';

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
    super(t('This game is not in this browser. It was deleted, or it was played somewhere else.'));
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

async function putGame(db: Database, id: string, record: GameRecord, summary: Summary): Promise<void> {
  await db.records.put({ id, record });
  await db.summaries.put({ id, summary });
}

/** The record as it stands, unchecked. Each entry made since it was stored is a row of its own. */
async function gather(id: string): Promise<unknown> {
  const db = await database();
  const [row, later] = await db.transaction('r', db.records, db.entries, () =>
    Promise.all([db.records.get(id), db.entriesOf(id).toArray()]),
  );
  const stored = row?.record as Partial<GameRecord> | undefined;
  return stored && { ...stored, entries: [stored.entries ?? [], later.map(({ entry }) => entry)].flat() };
}

async function summaryIn(db: Database, id: string): Promise<Summary | undefined> {
  return summarySchema.safeParse((await db.summaries.get(id))?.summary).data;
}

async function hasRecord(db: Database, id: string): Promise<boolean> {
  return (await db.records.where({ id }).count()) > 0;
}

/** Returns the new game's id. */
export async function storeGame(record: GameRecord, caption: string, outcome?: Outcome): Promise<string> {
  const id = randomId();
  await transaction(['records', 'summaries'], (db) => putGame(db, id, record, summaryOf(record, caption, outcome)));
  return id;
}

/** Its id follows from the last game's, so that neither a reload nor a second tab can deal it twice. */
export function storeNextGame(
  last: { id: string; outcome?: Outcome },
  next: GameRecord,
  caption: string,
): Promise<string> {
  const id = last.id + NEXT;
  return transaction(['records', 'summaries'], async (db) => {
    if (!(await hasRecord(db, id))) await putGame(db, id, next, summaryOf(next, caption, undefined));
    const summary = await summaryIn(db, last.id);
    if (summary) await db.summaries.put({ id: last.id, summary: { ...summary, outcome: last.outcome } });
    return id;
  });
}

/** The id of the first game in this game's match, which may be its own. */
export function firstOfMatch(id: string): string {
  return id.replaceAll(NEXT, '');
}

/** The setup of the first game in this game's match, unchecked. Undefined if that game was deleted. */
export async function openingSetup(id: string): Promise<unknown> {
  const row = await (await database()).records.get(firstOfMatch(id));
  return (row?.record as Partial<GameRecord> | undefined)?.setup;
}

async function checked(
  id: string,
  stored: unknown,
  check: 'checkRecord' | 'checkToResume',
  find = findGame,
): Promise<GameRecord> {
  if (stored === undefined) throw new MissingGameError();
  // The front page lists games from this module, and has no use for the replay and ciphers behind the check.
  const checks = await import('../../../core/record-file.ts');
  try {
    return await checks[check](stored, find);
  } catch (error) {
    throw error instanceof checks.RecordError ? new UnreadableGameError(id, stored, error) : error;
  }
}

/** The last record to pass the whole check. A file leads to its replay, and that to its review, with no change. */
let soundRecord: GameRecord | undefined;

/** Reads a file and checks it from end to end. */
export async function recordIn(file: File): Promise<GameRecord> {
  const { readRecord } = await import('../../../core/record-file.ts');
  soundRecord = await readRecord(file, findGame);
  return soundRecord;
}

/** Callers may share it, so none may change it. */
export async function storedRecord(id: string): Promise<GameRecord> {
  const stored = await gather(id);
  if (!soundRecord || !sameJson(stored, soundRecord)) soundRecord = await checked(id, stored, 'checkRecord');
  return soundRecord;
}

/** For a table, whose code is fetched while the record is being checked. */
export async function recordToResume(id: string): Promise<GameRecord> {
  return checked(id, await gather(id), 'checkToResume', (game) => {
    fetchGameAhead(game);
    return findGame(game);
  });
}

/** The check and the write share one transaction, so that of two tabs making the same move only one succeeds. */
export function recordStore(id: string, caption: string): RecordStore<GameTypes> {
  return {
    async append(seq, entry, { record, outcome }) {
      const summary = summaryOf(record, caption, outcome);
      if (matchGoesOn(matchStatus(record, outcome))) summary.outcome = undefined;
      await transaction(['records', 'summaries', 'entries'], async (db) => {
        const [exists, taken] = await Promise.all([hasRecord(db, id), db.entries.get([id, seq])]);
        if (!exists) throw new MissingGameError();
        if (taken) throw new Overtaken(t('This game has moved on in another tab.'));
        await Promise.all([db.entries.put({ id, seq, entry }), db.summaries.put({ id, summary })]);
      });
      if (outcome) askOnceForPersistence();
    },
    async entriesFrom(seq) {
      const rows = await (await database()).entriesOf(id, seq).toArray();
      return rows.map(({ entry }) => entry as RecordEntry<GameTypes>);
    },
  };
}

/** Tells how many entries the game has, whenever any tab adds one. Returns the way to stop. */
export function watchEntries(id: string, hear: (count: number) => void): () => void {
  return watch(
    (db) => db.entriesOf(id).last(),
    (last) => last && hear(last.seq + 1),
  );
}

/** The latest first. */
export async function gamesIn(db: Database): Promise<ListedGame[]> {
  return (await db.summaries.toArray())
    .map(({ id, summary: stored }) => {
      const summary = summarySchema.safeParse(stored).data;
      return { id, summary: summary?.result ? { ...summary, outcome: outcomeOfResult(summary.result) } : summary };
    })
    .sort((one, other) => (other.summary?.savedAt ?? 0) - (one.summary?.savedAt ?? 0));
}

/** Gives a summary from the first release its record's outcome. A damaged record is reported when it is opened. */
async function upgradeSummary(id: string): Promise<void> {
  try {
    const record = withRevision((await gather(id)) as GameRecord);
    const [game, { outcomeOf }] = await Promise.all([findGame(record.game), import('../../../core/outcome-of.ts')]);
    const outcome = present(outcomeOf(present(game, 'game'), record), 'outcome');
    await transaction(['summaries'], async (db) => {
      // Another tab may have deleted the game, or taken its last move back.
      const latest = await summaryIn(db, id);
      if (!latest?.result) return;
      await db.summaries.put({ id, summary: { ...latest, result: undefined, ...progressOf(record, outcome) } });
    });
  } catch (error) {
    console.warn('A stored game is listed by its score alone', error);
  }
}

export async function listGames(): Promise<ListedGame[]> {
  if (await isEmpty()) return [];
  const db = await database();
  const listed = await gamesIn(db);
  const outdated = listed.filter(({ summary }) => summary?.result);
  for (const { id } of outdated) await upgradeSummary(id);
  return outdated.length > 0 ? gamesIn(db) : listed;
}

/** For a page whose loader is `listGames`. */
export function useListedGames(): ListedGame[] {
  return useLive(gamesIn, useLoaderData<ListedGame[]>());
}

export function deleteGames(ids: string[]): Promise<void> {
  return transaction(['records', 'summaries', 'entries'], async (db) => {
    await Promise.all([db.records.bulkDelete(ids), db.summaries.bulkDelete(ids)]);
    for (const id of ids) await db.entriesOf(id).delete();
  });
}
