import { wrap } from 'comlink';
import type { Crew, Span } from '../../../analysis/share-out.ts';
import { t } from '../../../words/messages.ts';
import { reloadIfReplaced } from '../offline/release.ts';

/**
 * Starts up to `most` workers as they are needed. Aborting ends them all at once, and rejects whatever they were doing.
 * Each exposes one function, from a job to its outcome.
 */
export function crewOf<Job extends Span, Outcome>(
  spawn: () => Worker,
  most: number,
  signal: AbortSignal,
): Crew<Job, Outcome> {
  type Play = (job: Job) => Promise<Outcome>;
  const idle: Play[] = [];
  const start = (): Play => {
    const worker = spawn();
    const play = wrap(worker) as unknown as Play;
    // comlink would wait for ever on a worker that has ended or never loaded.
    const lost = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => reject(new Error(t('The bots could not be started. Reload this page.'))));
      signal.addEventListener('abort', () => {
        worker.terminate();
        reject(signal.reason);
      });
    });
    return (job) => {
      const outcome = Promise.race([play(job), lost]);
      // The worker's own script may have gone in an upgrade, or the game that it loads.
      outcome.catch(() => (signal.aborted ? undefined : reloadIfReplaced()));
      return outcome;
    };
  };
  return {
    lanes: () => Math.min(most, navigator.hardwareConcurrency),
    async play(job) {
      signal.throwIfAborted();
      const play = idle.pop() ?? start();
      const outcome = await play(job);
      idle.push(play);
      return outcome;
    },
  };
}
