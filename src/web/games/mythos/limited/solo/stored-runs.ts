// Sealed and Draft runs in this browser. See docs/browser-storage.md.

import type { RecordEntry } from '../../../../../core/record.ts';
import { sameJson } from '../../../../../core/same-json.ts';
import { type Draft, poolOf } from '../../../../../games/mythos/limited/draft-state.ts';
import type { RecordStore } from '../../../../../host/services.ts';
import { t } from '../../../../../words/messages.ts';
import { database, isEmpty, transaction } from '../../../../platform/storage/database.ts';
import { askOnceForPersistence } from '../../../../platform/storage/persistence.ts';
import { randomId } from '../../../../platform/storage/random-id.ts';
import type { Database } from '../../../../platform/storage/tables.ts';
import { gamesIn, listGames } from '../../../../play/saved/stored-games.ts';
import { playerWith, type Run, runSchema, withOutcomes } from './run.ts';

export interface ListedRun {
  id: string;
  /** Absent if it is damaged. */
  run: Run | undefined;
}

export function addressOf(id: string): string {
  return `/mythos/limited/${id}`;
}

function checked(stored: unknown): Run {
  if (stored === undefined) {
    throw new Error(t('This Sealed or Draft is not in this browser. It was deleted, or it was played somewhere else.'));
  }
  const { data, error } = runSchema.safeParse(stored);
  if (!data) throw new Error(t('This Sealed or Draft is damaged. It is still stored, unchanged.'), { cause: error });
  return data;
}

/** Each pick of a draft is a row of `entries`, as a game's moves are. */
async function withPicks(db: Database, id: string, run: Run): Promise<Run> {
  if (!run.draft) return run;
  const picks = (await db.entriesOf(id).toArray()).map(({ entry }) => entry as RecordEntry<Draft>);
  return { ...run, draft: { ...run.draft, entries: [...run.draft.entries, ...picks] } };
}

/** Returns the new run's address. */
export async function storeRun(run: Run): Promise<string> {
  const id = randomId();
  await transaction(['runs'], (db) => db.runs.put({ id, run }));
  askOnceForPersistence();
  return addressOf(id);
}

/** Reads and writes in one transaction, so that two tabs cannot undo each other's work. */
export function changeRun(id: string, change: (run: Run) => Run): Promise<void> {
  return transaction(['runs'], async (db) => {
    await db.runs.put({ id, run: change(checked((await db.runs.get(id))?.run)) });
  });
}

/** With the outcomes of its games brought up to date. */
export async function storedRun(id: string): Promise<Run> {
  // For the summaries that it upgrades.
  await listGames();
  return transaction(['runs', 'entries', 'summaries'], async (db) => {
    const stored = checked((await db.runs.get(id))?.run);
    const run = withOutcomes(stored, await gamesIn(db));
    if (!sameJson(run.games, stored.games)) await db.runs.put({ id, run });
    return withPicks(db, id, run);
  });
}

/** The latest first. */
export async function runsIn(db: Database): Promise<ListedRun[]> {
  const games = await gamesIn(db);
  const listed: ListedRun[] = [];
  for (const { id, run: stored } of await db.runs.toArray()) {
    const run = runSchema.safeParse(stored).data;
    listed.push({ id, run: run && (await withPicks(db, id, withOutcomes(run, games))) });
  }
  return listed.sort((one, other) => (other.run?.startedAt ?? 0) - (one.run?.startedAt ?? 0));
}

export async function listRuns(): Promise<ListedRun[]> {
  return (await isEmpty()) ? [] : runsIn(await database());
}

async function runHolding(game: string): Promise<string | undefined> {
  const rows = await (await database()).runs.toArray();
  return rows.find(({ run }) => runSchema.safeParse(run).data?.games.some(({ id }) => id === game))?.id;
}

/** The address of the run that this game is part of, if any. */
export async function runOfGame(game: string): Promise<string | undefined> {
  const id = await runHolding(game);
  return id && addressOf(id);
}

/** Call it before deleting a game, so that its run keeps the game as it last stood. */
export async function keepOutcomes(game: string): Promise<void> {
  const id = await runHolding(game);
  if (id) await storedRun(id);
}

export function deleteRun(id: string): Promise<void> {
  return transaction(['runs', 'entries'], async (db) => {
    await Promise.all([db.runs.delete(id), db.entriesOf(id).delete()]);
  });
}

/** The last pick turns the record into pools, in the same write. */
export function draftStore(id: string): RecordStore<Draft> {
  return {
    append: (seq, entry, { result, live }) =>
      transaction(['runs', 'entries'], async (db) => {
        const { draft, ...run } = checked((await db.runs.get(id))?.run);
        if (!draft || draft.entries.length + (await db.entriesOf(id).count()) !== seq) {
          throw new Error(t('This draft has moved on in another tab. Reload this page to catch up.'));
        }
        if (!result) {
          await db.entries.put({ id, seq, entry });
          return;
        }
        const players = draft.seats.map((holder, seat) => playerWith(holder, poolOf(live.state, seat), 'draft'));
        await Promise.all([db.runs.put({ id, run: { ...run, players } }), db.entriesOf(id).delete()]);
      }),
  };
}
