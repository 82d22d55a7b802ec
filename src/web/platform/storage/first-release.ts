// Copies in what release 0.1.0 stored: four databases, and a localStorage key for each value. A tab of that release
// may still be open, so its stores are left in place and looked at again whenever they may have changed.
import { Dexie, type Table } from 'dexie';
import { sameJson } from '../../../core/same-json.ts';
import { reportStorageFailure } from './failure.ts';
import { gamesIn, picturesIn, runsIn, type Source } from './first-release-rows.ts';
import { decksIn, localValues } from './first-release-values.ts';
import { PREFIX } from './local-keys.ts';
import type { CopiedRow, Database } from './tables.ts';

/** An original that has not changed for this long is removed, to give its room back. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const DATABASES: [name: string, store: string, sourcesIn: (store: Table) => Promise<Source[]>][] = [
  ['games', 'games', gamesIn],
  ['limited', 'runs', runsIn],
  ['pictures', 'pictures', picturesIn],
  ['decks', 'decks', decksIn],
];

/** The channels on which that release tells its other tabs of a change. */
const CHANNELS = [`${PREFIX}moves`, `${PREFIX}decks:1`];

/** Not left to Dexie, which deletes a database that it found missing, perhaps just as an old tab creates it. */
function exists(name: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.transaction?.abort();
    request.onsuccess = () => {
      request.result.close();
      resolve(true);
    };
    request.onerror = (event) => {
      event.preventDefault();
      if (request.error?.name === 'AbortError') resolve(false);
      else reject(request.error);
    };
  });
}

/** One transaction makes the copy and notes it. Returns false if another tab got there first. */
async function copy(db: Database, source: Source, last: CopiedRow | undefined): Promise<boolean> {
  const write = await source.read();
  return db.transaction('rw', db.tables, async () => {
    if (!sameJson(await db.copied.get(source.name), last)) return false;
    await write(db, last?.state);
    await db.copied.put({ source: source.name, state: source.state, at: Date.now() });
    return true;
  });
}

/** `list` is called after the notes are read, so that an older original is never copied over a newer one. */
async function copyChanged(db: Database, kind: string, list: () => Promise<Source[]>): Promise<void> {
  const notes = await db.copied.where('source').startsWith(`${kind}:`).toArray();
  const copied = new Map(notes.map((note) => [note.source, note]));
  let overtaken = false;
  for (const each of await list()) {
    const source = { ...each, name: `${kind}:${each.name}` };
    const last = copied.get(source.name);
    copied.delete(source.name);
    try {
      if (!last || !sameJson(last.state, source.state)) overtaken = !(await copy(db, source, last)) || overtaken;
      else if (Date.now() - last.at > KEPT_MS) {
        await source.remove();
        copied.set(source.name, last);
      }
    } catch (error) {
      reportStorageFailure(error);
    }
  }
  // Those left have no original any more.
  if (copied.size > 0) await db.copied.bulkDelete([...copied.keys()]);
  if (overtaken) await copyChanged(db, kind, list);
}

async function copyDatabase(db: Database, [kind, store, sourcesIn]: (typeof DATABASES)[number]): Promise<void> {
  const name = `${PREFIX}${kind}:1`;
  if (!(await exists(name))) return;
  const old = await new Dexie(name).open();
  try {
    await copyChanged(db, kind, () => sourcesIn(old.table(store)));
  } finally {
    old.close();
  }
}

/** Whatever fails is reported, stays where it was, and is tried again the next time. */
export async function copyFirstRelease(db: Database): Promise<void> {
  const copies = [
    copyChanged(db, 'local', async () => localValues()),
    ...DATABASES.map((each) => copyDatabase(db, each)),
  ];
  await Promise.all(copies.map((each) => each.catch(reportStorageFailure)));
}

/** Resolves after the first copy. */
export function followFirstRelease(db: Database): Promise<void> {
  let turn = copyFirstRelease(db);
  let queued = false;
  const again = (): void => {
    if (queued) return;
    queued = true;
    turn = turn.then(() => {
      queued = false;
      return copyFirstRelease(db);
    });
  };
  for (const name of CHANNELS) new BroadcastChannel(name).onmessage = again;
  // Nothing announces a new game, run or picture, but the player has to come back from the other tab.
  for (const event of ['storage', 'focus']) addEventListener(event, again);
  return turn;
}
