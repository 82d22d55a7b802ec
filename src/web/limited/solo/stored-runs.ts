import { createStore, del, entries, get, set, update } from 'idb-keyval';
import { type Draft, poolOf } from '../../../games/mythos/limited/draft-state.ts';
import type { RecordStore } from '../../../host/services.ts';
import { randomId } from '../../solo/random-id.ts';
import { listGames } from '../../solo/stored-games.ts';
import { playerWith, type Run, runSchema, withResults } from './run.ts';

// See docs/limited.md.
const store = createStore('shinobi-table:limited:1', 'runs');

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
    throw new Error('This Sealed or Draft is not in this browser. It was deleted, or it was played somewhere else.');
  }
  const { data, error } = runSchema.safeParse(stored);
  if (!data) throw new Error('This Sealed or Draft is damaged. It is still stored, unchanged.', { cause: error });
  return data;
}

/** Returns the new run's address. */
export async function storeRun(run: Run): Promise<string> {
  const id = randomId();
  await set(id, run, store);
  return addressOf(id);
}

/** Reads and writes in one transaction, so that two tabs cannot undo each other's work. */
export function changeRun(id: string, change: (run: Run) => Run): Promise<void> {
  return update(id, (stored: unknown) => change(checked(stored)), store);
}

/** With the results of its games brought up to date. */
export async function storedRun(id: string): Promise<Run> {
  const run = checked(await get(id, store));
  if (run.games.every(({ result }) => result)) return run;
  const games = await listGames();
  // A game that another tab started meanwhile is not in that list, and must not be taken for deleted.
  await changeRun(id, (latest) => (latest.games.length === run.games.length ? withResults(latest, games) : latest));
  return checked(await get(id, store));
}

/** The latest first. */
export async function listRuns(): Promise<ListedRun[]> {
  const [rows, games] = await Promise.all([entries<string, unknown>(store), listGames()]);
  return rows
    .map(([id, stored]) => {
      const run = runSchema.safeParse(stored).data;
      return { id, run: run && withResults(run, games) };
    })
    .sort((one, other) => (other.run?.startedAt ?? 0) - (one.run?.startedAt ?? 0));
}

export function deleteRun(id: string): Promise<void> {
  return del(id, store);
}

/** The last pick turns the record into pools, in the same write. */
export function draftStore(id: string): RecordStore<Draft> {
  return {
    append: (seq, entry, { result, live }) =>
      changeRun(id, ({ draft, ...run }) => {
        if (draft?.entries.length !== seq) {
          throw new Error('This draft has moved on in another tab. Reload this page to catch up.');
        }
        if (!result) return { ...run, draft: { ...draft, entries: [...draft.entries, entry] } };
        const pools = draft.seats.map((holder, seat) => playerWith(holder, poolOf(live.state, seat), 'draft'));
        return { ...run, players: pools };
      }),
  };
}
