import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Context } from './context.ts';
import { TIMES } from './limits.ts';

/** One core is left for the sockets, and no thread starts until a bot must move. */
export function openBotPool(filename: string): { runBot: Context['runBot']; close(): Promise<void> } {
  const maxThreads = Math.max(1, availableParallelism() - 1);
  const pool = new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: 10 * TIMES.botAnswer });
  return {
    runBot: (request) => pool.run(request, { signal: AbortSignal.timeout(TIMES.botAnswer) }),
    close: () => pool.destroy(),
  };
}
