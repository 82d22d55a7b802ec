// The shelf in IndexedDB, where a transaction keeps two tabs from writing over each other.
import { createStore, get, update } from 'idb-keyval';
import { z } from 'zod';
import { messageOf } from '../../../../core/error-message.ts';
import { randomId } from '../../../platform/device/random-id.ts';
import { observable } from '../../../platform/storage/observable.ts';
import { type Entry, entrySchema, holderSchema, type Shelf, type Stamp } from './shelf.ts';

// See docs/browser-storage.md.
const NAME = 'shinobi-table:decks:1';
const KEY = 'shelf';
const store = createStore(NAME, 'decks');
const otherTabs = new BroadcastChannel(NAME);

const storedSchema = z.object({ holder: holderSchema, entries: z.array(z.unknown()) });
const EMPTY: Shelf = { holder: null, entries: [] };

interface ShelfState {
  shelf: Shelf;
  loaded: boolean;
  /** How many stored decks this release cannot read. They are left as they are. */
  unreadable: number;
  /** Why the browser would not read or store the shelf. */
  failure?: string;
}

export const shelfState = observable<ShelfState>({ shelf: EMPTY, loaded: false, unreadable: 0 });

function opened(stored: unknown): { shelf: Shelf; unreadable: unknown[] } {
  const { holder, entries } = storedSchema.parse(stored ?? EMPTY);
  const read = entries.map((entry) => entrySchema.safeParse(entry).data);
  return {
    shelf: { holder, entries: read.filter((entry): entry is Entry => entry !== undefined) },
    unreadable: entries.filter((_, at) => read[at] === undefined),
  };
}

type Change = (shelf: Shelf) => Shelf;

/** Shown already, and not yet stored. After a failure they wait here, and go with the next change. */
const waiting: Change[] = [];
let turn: Promise<unknown> = Promise.resolve();

function after(changes: Change[], shelf: Shelf): Shelf {
  return changes.reduce((current, change) => change(current), shelf);
}

async function exchange(): Promise<void> {
  const changes = [...waiting];
  let stored: unknown;
  if (changes.length === 0) stored = await get(KEY, store);
  else {
    const change = (value: unknown): unknown => {
      const { shelf, unreadable } = opened(value);
      const { holder, entries } = after(changes, shelf);
      stored = { holder, entries: [...entries, ...unreadable] };
      return stored;
    };
    await update(KEY, change, store);
    waiting.splice(0, changes.length);
    otherTabs.postMessage('changed');
  }
  const { shelf, unreadable } = opened(stored);
  shelfState.set({ shelf: after(waiting, shelf), loaded: true, unreadable: unreadable.length });
}

/** Stores what is waiting and reads the shelf again. A failure is put in `shelfState`. */
export async function refreshShelf(): Promise<void> {
  turn = turn
    .then(exchange)
    .catch((error) => shelfState.set({ ...shelfState.get(), loaded: true, failure: messageOf(error) }));
  await turn;
}

otherTabs.onmessage = refreshShelf;

/** Shows the change at once, then makes it again on whatever is stored by then. */
export function changeShelf(change: Change): Promise<void> {
  waiting.push(change);
  const state = shelfState.get();
  shelfState.set({ ...state, shelf: change(state.shelf) });
  return refreshShelf();
}

export function stamp(): Stamp {
  return { now: Date.now(), freshId: randomId() };
}
