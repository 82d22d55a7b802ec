import { randomId } from '../../../platform/storage/random-id.ts';
import { listSchema, readEntries } from '../../../platform/storage/readable-entries.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { holderSchema, type Shelf, type Stamp, shelvedDeckSchema } from './shelf.ts';

const storedSchema = listSchema
  .extend({ holder: holderSchema })
  .transform((stored) => ({ holder: stored.holder, ...readEntries(stored, shelvedDeckSchema) }));

// See docs/browser-storage.md.
export const storedShelf = storedValue('decks', storedSchema, { holder: null, entries: [], unreadable: [] });

export function changeShelf(change: (shelf: Shelf) => Shelf): Promise<void> {
  return storedShelf.update((stored) => ({ ...change(stored), unreadable: stored.unreadable }));
}

export function stamp(): Stamp {
  return { now: Date.now(), freshId: randomId() };
}
