import { setImmediate } from 'node:timers/promises';

type Work<Item> = (some: Item[]) => unknown;

/** Few enough for one statement's parameters. */
const ROWS_AT_ONCE = 500;
/** Few enough that no game waits long for several statements or a run of writes. */
const BETWEEN_MOVES = 250;

export async function inParts<Item>(items: Item[], work: Work<Item>, size = ROWS_AT_ONCE): Promise<void> {
  for (let start = 0; start < items.length; start += size) await work(items.slice(start, start + size));
}

/** Lets games move between the parts, so it is not for work in a transaction. */
export function betweenMoves<Item>(items: Item[], work: Work<Item>, size = BETWEEN_MOVES): Promise<void> {
  const workThenPause = async (some: Item[]): Promise<void> => {
    await work(some);
    await setImmediate();
  };
  return inParts(items, workThenPause, size);
}
