import { transaction, watch } from './database.ts';
import { observable, useObservable } from './observable.ts';
import { askOnceForPersistence } from './persistence.ts';
import type { PictureRow } from './tables.ts';

/** The address of each picture, by card id. */
const addresses = observable<ReadonlyMap<string, string>>(new Map());
let shown = new Map<string, number>();

/** An unchanged picture keeps its address, so that it is not loaded again. */
function show(rows: PictureRow[]): void {
  const before = addresses.get();
  const after = new Map<string, string>();
  for (const { card, picture, addedAt } of rows) {
    const unchanged = shown.get(card) === addedAt ? before.get(card) : undefined;
    after.set(card, unchanged ?? URL.createObjectURL(picture));
  }
  for (const [card, address] of before) if (after.get(card) !== address) URL.revokeObjectURL(address);
  shown = new Map(rows.map(({ card, addedAt }) => [card, addedAt]));
  addresses.set(after);
}

watch((db) => db.pictures.toArray(), show);

export function usePictures(): ReadonlyMap<string, string> {
  return useObservable(addresses);
}

export async function keepPicture(card: string, picture: Blob): Promise<void> {
  await transaction(['pictures'], (db) => db.pictures.put({ card, picture, addedAt: Date.now() }));
  askOnceForPersistence();
}

export function removePictures(cards: string[]): Promise<void> {
  return transaction(['pictures'], (db) => db.pictures.bulkDelete(cards));
}
