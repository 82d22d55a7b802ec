import type { Advice } from '../../../analysis/advice.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { keptWorker } from '../../platform/workers/kept-worker.ts';
import type { AdviceJob } from './advice-worker.ts';

/** Not the bots' worker, so that no opponent waits for a hint that has been dropped. */
const work = keptWorker<AdviceJob, Advice<GameTypes>>(
  () => new Worker(new URL('./advice-worker.ts', import.meta.url), { type: 'module' }),
);

let latest: Promise<unknown> = Promise.resolve();

/**
 * One job at a time, and none that is called off before its turn. A search under way is left to finish,
 * which is quicker than loading the game and its weights into a new worker.
 */
export function askAdvice(job: AdviceJob, signal: AbortSignal): Promise<Advice<GameTypes>> {
  const advice = Promise.allSettled([latest]).then(() => {
    signal.throwIfAborted();
    return work(job);
  });
  latest = advice;
  return advice;
}
