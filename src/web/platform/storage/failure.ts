import { observable } from './observable.ts';

/** Set when the browser would not read or store something, until the player dismisses the notice. */
export const storageFailed = observable(false);

export function reportStorageFailure(error: unknown): void {
  console.warn('The browser’s storage failed', error);
  storageFailed.set(true);
}
