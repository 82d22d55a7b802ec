import { type Work, workOf } from './work-of.ts';

/**
 * One worker for every job, started at the first. After a failure the next job gets a new one,
 * since a worker remembers an import that failed, and would never fetch it again.
 */
export function keptWorker<Job, Outcome>(spawn: () => Worker): Work<Job, Outcome> {
  let kept: { work: Work<Job, Outcome>; life: AbortController } | undefined;
  return async (job) => {
    if (!kept || kept.life.signal.aborted) {
      const life = new AbortController();
      kept = { work: workOf(spawn(), life.signal), life };
    }
    const { work, life } = kept;
    try {
      return await work(job);
    } catch (error) {
      life.abort(error);
      throw error;
    }
  };
}
