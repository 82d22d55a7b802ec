// An empty array grows to hold 17 at its first push. The engine's lists are short and many, so these make them to size.

/**
 * For a list that will be pushed to. V8 takes a bare `[]` for an array of numbers, and once that has proved wrong it
 * never compiles that `push` in place again.
 */
export function newList<T>(): T[] {
  const list: unknown[] = [newList];
  list.pop();
  return list as T[];
}

export const NONE: readonly never[] = newList();

/** A new list, with one more item at its end. */
export function appended<T>(items: readonly T[], item: T): T[] {
  if (items.length === 0) return [item];
  if (items.length === 1) return [items[0] as T, item];
  if (items.length === 2) return [items[0] as T, items[1] as T, item];
  return items.length === 3 ? [items[0] as T, items[1] as T, items[2] as T, item] : [...items, item];
}

/** Like `appended`, for a list that the caller is building up from `NONE`. A long one is added to in place. */
export function grown<T>(items: readonly T[], item: T): readonly T[] {
  if (items.length < 4) return appended(items, item);
  (items as T[]).push(item);
  return items;
}

/**
 * For lists that the engine goes on to read. Once optimised, `Array.prototype.map` returns another kind of array than
 * it did before, and V8 then throws away the compiled code of every function that meets one.
 */
export function mapped<T, U>(items: readonly T[], change: (item: T) => U): U[] {
  const changed: unknown[] = items.slice();
  for (let index = 0; index < items.length; index++) changed[index] = change(items[index] as T);
  return changed as U[];
}

/** For names and the like. Unlike `includes`, V8 compiles it in place. */
export function isAmong<T extends string>(word: T, words: readonly T[]): boolean {
  for (let index = 0; index < words.length; index++) if (words[index] === word) return true;
  return false;
}

/** Two copies of a card offer the same choices. */
export function distinct<T extends string>(items: readonly T[]): T[] {
  const found = newList<T>();
  for (const item of items) if (!isAmong(item, found)) found.push(item);
  return found;
}

/** Like `splice`, without building a list of what went. The item must be there. */
export function remove<T>(items: T[], item: T): void {
  for (let index = items.indexOf(item) + 1; index < items.length; index++) items[index - 1] = items[index] as T;
  items.pop();
}

export function withoutOne<T>(items: readonly T[], item: T): readonly T[] {
  if (!items.includes(item)) return items;
  const rest = items.slice();
  remove(rest, item);
  return rest;
}
