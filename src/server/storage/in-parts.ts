import { setImmediate } from 'node:timers/promises';

/** Few enough for one statement's parameters, and for no game to wait long. */
const AT_ONCE = 250;

export async function inParts<Item>(items: Item[], work: (some: Item[]) => unknown): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) await work(items.slice(start, start + AT_ONCE));
}

/** Lets games move between the parts, so it is not for work in a transaction. */
export function betweenMoves<Item>(items: Item[], work: (some: Item[]) => unknown): Promise<void> {
  return inParts(items, async (some) => {
    await work(some);
    await setImmediate();
  });
}
