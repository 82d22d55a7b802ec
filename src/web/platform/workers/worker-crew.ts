import type { Crew, Span } from '../../../analysis/share-out.ts';
import { type Work, workOf } from './work-of.ts';

/** Starts up to `most` workers as they are needed. Aborting ends them all at once. */
export function crewOf<Job extends Span, Outcome>(
  spawn: () => Worker,
  most: number,
  signal: AbortSignal,
): Crew<Job, Outcome> {
  const idle: Work<Job, Outcome>[] = [];
  return {
    lanes: () => Math.min(most, navigator.hardwareConcurrency),
    async play(job) {
      signal.throwIfAborted();
      const work = idle.pop() ?? workOf<Job, Outcome>(spawn(), signal);
      const outcome = await work(job);
      idle.push(work);
      return outcome;
    },
  };
}
