import { setTimeout } from 'node:timers/promises';

/** Runs a job again and again, never two at once. Returns the way to stop, which waits for the last run. */
export function every(ms: number, job: () => Promise<void>, report: (error: unknown) => void): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loop = (async () => {
    while (await setTimeout(ms, true, { signal }).catch(() => !signal.aborted)) await job().catch(report);
  })();
  return () => {
    stopping.abort();
    return loop;
  };
}
