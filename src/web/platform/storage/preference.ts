import type { ZodType } from 'zod';
import { type Observable, observable } from './observable.ts';

/** Set when a preference could not be stored, until the player has been told. */
export const writeFailed = observable(false);

/**
 * A small value kept in localStorage, with its format's version in the key. A preference is not worth
 * stopping for: if it cannot be read the fallback stands, and if it cannot be written it lasts for the visit.
 */
export function preference<T>(name: string, version: number, schema: ZodType<T>, fallback: T): Observable<T> {
  const key = `shinobi-table:${name}:${version}`;
  const read = (): T => {
    try {
      const stored = localStorage.getItem(key);
      return stored === null ? fallback : schema.parse(JSON.parse(stored));
    } catch (error) {
      console.warn(`Could not read ${key}`, error);
      return fallback;
    }
  };
  const value = observable(read());
  window.addEventListener('storage', (event) => {
    if (event.key === key) value.set(read());
  });
  return {
    ...value,
    set(next) {
      value.set(next);
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch (error) {
        console.warn(`Could not store ${key}`, error);
        writeFailed.set(true);
      }
    },
  };
}
