import { startTransition, useEffect, useState } from 'react';
import { type Review, type Reviewed, runReview } from '../../../analysis/review.ts';
import type { Finding } from '../../../analysis/review-turning-points.ts';
import { messageOf } from '../../../core/error-message.ts';
import { crewOf } from '../../platform/workers/worker-crew.ts';

/** Each warms up its own copy of the engine, which more of them would not repay. */
const MOST_WORKERS = 3;

export interface Progress extends Review {
  done?: boolean;
  failure?: string;
}

const NOT_BEGUN: Progress = { chances: [], verdicts: [], turningPoints: [], stage: 'own', share: 0 };

/** So that coming back, from another player's review or from a retry, repeats no work. */
const begun = new Map<string, { findings: Finding[]; progress: Progress }>();

export function spawn(): Worker {
  return new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
}

/** Fills in as the workers report, and ends them once it is done or no longer shown. `key` names what is reviewed. */
export function useReview(key: string, reviewed: Reviewed): Progress {
  const [latest, setLatest] = useState({ key, progress: begun.get(key)?.progress ?? NOT_BEGUN });
  useEffect(() => {
    const kept = begun.get(key) ?? { findings: [], progress: NOT_BEGUN };
    if (kept.progress.done) return;
    begun.set(key, kept);
    const work = new AbortController();
    const show = (more: Partial<Progress>): void => {
      if (work.signal.aborted) return;
      const progress = { ...kept.progress, ...more };
      kept.progress = progress;
      startTransition(() => setLatest({ key, progress }));
    };
    show({ failure: undefined });
    runReview(reviewed, crewOf(spawn, MOST_WORKERS, work.signal), show, kept.findings)
      .then(
        () => show({ done: true }),
        (error) => show({ failure: messageOf(error) }),
      )
      .finally(() => work.abort());
    return () => work.abort();
  }, [key, reviewed]);
  return latest.key === key ? latest.progress : (begun.get(key)?.progress ?? NOT_BEGUN);
}
