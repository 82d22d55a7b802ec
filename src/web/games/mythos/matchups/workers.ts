import type { DuelCrew } from '../../../../analysis/duels.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { crewOf } from '../../../platform/workers/worker-crew.ts';

/** Each holds its own copy of the engine, which a phone cannot afford many of. */
const MOST_WORKERS = 8;

export function workerCrew(signal: AbortSignal): DuelCrew<Deck> {
  const spawn = (): Worker => new Worker(new URL('./duel-worker.ts', import.meta.url), { type: 'module' });
  return crewOf(spawn, MOST_WORKERS, signal);
}
