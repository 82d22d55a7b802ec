import { wrap } from 'comlink';
import type { DuelCrew } from '../../analysis/duels.ts';
import type { Deck } from '../../games/mythos/rules/terms.ts';

/** Each holds its own copy of the engine, which a phone cannot afford many of. */
const MOST_WORKERS = 8;

type Play = DuelCrew<Deck>['play'];

/** Starts workers as they are needed. Aborting ends them all at once, and rejects whatever they were playing. */
export function workerCrew(signal: AbortSignal): DuelCrew<Deck> {
  const idle: Play[] = [];
  const start = (): Play => {
    const worker = new Worker(new URL('./duel-worker.ts', import.meta.url), { type: 'module' });
    const play = wrap<Play>(worker);
    // comlink would wait for ever on a worker that has ended or never loaded.
    const lost = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => reject(new Error('The bots could not be started. Reload this page.')));
      signal.addEventListener('abort', () => {
        worker.terminate();
        reject(signal.reason);
      });
    });
    return (job) => Promise.race([play(job), lost]);
  };
  return {
    lanes: () => Math.min(MOST_WORKERS, navigator.hardwareConcurrency),
    async play(job) {
      signal.throwIfAborted();
      const play = idle.pop() ?? start();
      const duels = await play(job);
      idle.push(play);
      return duels;
    },
  };
}
