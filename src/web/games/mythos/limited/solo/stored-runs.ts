import { createStore, del, entries, get, set, update } from 'idb-keyval';
import { type Draft, poolOf } from '../../../../../games/mythos/limited/draft-state.ts';
import type { RecordStore } from '../../../../../host/services.ts';
import { randomId } from '../../../../platform/device/random-id.ts';
import { listGames } from '../../../../play/saved/stored-games.ts';
import { playerWith, type Run, runSchema, withOutcomes } from './run.ts';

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

/** With the outcomes of its games brought up to date. */
export async function storedRun(id: string): Promise<Run> {
  const run = checked(await get(id, store));
  if (run.games.length === 0) return run;
  const games = await listGames();
  // A game that another tab started meanwhile is not in that list, and must not be taken for deleted.
  await changeRun(id, (latest) => (latest.games.length === run.games.length ? withOutcomes(latest, games) : latest));
  return checked(await get(id, store));
}

async function runHolding(game: string): Promise<string | undefined> {
  const rows = await entries<string, unknown>(store);
  return rows.find(([, stored]) => runSchema.safeParse(stored).data?.games.some(({ id }) => id === game))?.[0];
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

/** The latest first. */
export async function listRuns(): Promise<ListedRun[]> {
  const [rows, games] = await Promise.all([entries<string, unknown>(store), listGames()]);
  return rows
    .map(([id, stored]) => {
      const run = runSchema.safeParse(stored).data;
      return { id, run: run && withOutcomes(run, games) };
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
