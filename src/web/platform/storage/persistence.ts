// A browser may delete a site's data to make room, unless it has agreed to keep it.
import { observable } from './observable.ts';

/** `unavailable` on plain HTTP, where browsers withhold the request. */
export const persistence = observable<'unavailable' | 'notGranted' | 'refused' | 'granted'>(
  navigator.storage?.persist === undefined ? 'unavailable' : 'notGranted',
);

export async function checkPersistence(): Promise<void> {
  if (await navigator.storage?.persisted?.()) persistence.set('granted');
}

export async function askForPersistence(): Promise<void> {
  const granted = await navigator.storage.persist().catch((error) => {
    console.warn('The browser could not be asked to keep its data', error);
    return false;
  });
  persistence.set(granted ? 'granted' : 'refused');
}

let asked = false;

/** For when the player has made something that they would miss. Firefox puts the question to them, so once a visit. */
export function askOnceForPersistence(): void {
  if (asked || persistence.get() !== 'notGranted') return;
  asked = true;
  void askForPersistence();
}
