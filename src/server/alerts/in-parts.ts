import { setImmediate } from 'node:timers/promises';
import { AT_ONCE } from './limits.ts';

/** Lets games move between the parts. */
export async function inParts<Item>(items: Item[], work: (some: Item[]) => unknown): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) {
    await work(items.slice(start, start + AT_ONCE));
    await setImmediate();
  }
}
