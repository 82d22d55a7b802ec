export const NONE: readonly never[] = [];

/**
 * For lists that the engine goes on to read. Once optimised, `Array.prototype.map` returns another kind of array than
 * it did before, and V8 then throws away the compiled code of every function that meets one.
 */
export function mapped<T, U>(items: readonly T[], change: (item: T) => U): U[] {
  const changed: U[] = [];
  for (const item of items) changed.push(change(item));
  return changed;
}

/** Two copies of a card offer the same choices. */
export function distinct<T>(items: readonly T[]): T[] {
  const found: T[] = [];
  for (const item of items) if (!found.includes(item)) found.push(item);
  return found;
}

/** Like `splice`, without building a list of what went. The item must be there. */
export function remove<T>(items: T[], item: T): void {
  for (let index = items.indexOf(item) + 1; index < items.length; index++) items[index - 1] = items[index] as T;
  items.pop();
}

export function withoutOne<T>(items: readonly T[], item: T): readonly T[] {
  return items.includes(item) ? items.toSpliced(items.indexOf(item), 1) : items;
}
