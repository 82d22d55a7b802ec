import { createStore, delMany, entries, set } from 'idb-keyval';
import { observable, useObservable } from './observable.ts';

const store = createStore('shinobi-table:pictures:1', 'pictures');

/** The address of each loaded picture, by card id. */
const addresses = observable<ReadonlyMap<string, string>>(new Map());

function show(changes: [card: string, picture: Blob | undefined][]): void {
  const next = new Map(addresses.get());
  for (const [card, picture] of changes) {
    const old = next.get(card);
    if (old) URL.revokeObjectURL(old);
    if (picture) next.set(card, URL.createObjectURL(picture));
    else next.delete(card);
  }
  addresses.set(next);
}

export function usePictures(): ReadonlyMap<string, string> {
  return useObservable(addresses);
}

export async function showStoredPictures(): Promise<void> {
  show(await entries<string, Blob>(store));
}

export async function keepPicture(card: string, picture: Blob): Promise<void> {
  await set(card, picture, store);
  show([[card, picture]]);
}

export async function removePictures(cards: string[]): Promise<void> {
  await delMany(cards, store);
  show(cards.map((card) => [card, undefined]));
}
