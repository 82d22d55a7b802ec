import { setTimeout } from 'node:timers/promises';

const TURN_MS = 5;

/** Awaited between the steps of a long job. */
export type Pause = () => Promise<void>;

/** Rests after every few milliseconds of work, so that games come first. It throws once `signal` is aborted. */
export function pauses(signal: AbortSignal): Pause {
  let restedAt = performance.now();
  return async () => {
    if (performance.now() - restedAt < TURN_MS) return;
    await setTimeout(TURN_MS, undefined, { signal });
    restedAt = performance.now();
  };
}
