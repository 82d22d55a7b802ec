import { startTransition, useEffect, useState } from 'react';
import { type Review, type Reviewed, runReview } from '../../../analysis/review.ts';
import { messageOf } from '../../../core/error-message.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { crewOf } from '../../platform/workers/worker-crew.ts';

/** Each warms up its own copy of the engine, which more of them would not repay. */
const MOST_WORKERS = 3;

export interface Progress extends Review {
  done?: boolean;
  failure?: string;
}

const NOT_BEGUN: Progress = { chances: [], mistakes: [], judged: 0 };

/** So that coming back, from another player's review or from playing on, costs nothing. */
const finished = new Map<string, Progress>();

function spawn(): Worker {
  return new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
}

/** Fills in as the workers report, and ends them once it is done or no longer shown. `key` names what is reviewed. */
export function useReview(key: string, reviewed: Reviewed<GameTypes>): Progress {
  const [latest, setLatest] = useState({ key, progress: NOT_BEGUN });
  useEffect(() => {
    if (finished.has(key)) return;
    const work = new AbortController();
    let progress = NOT_BEGUN;
    const show = (more: Partial<Progress>): void => {
      if (work.signal.aborted) return;
      progress = { ...progress, ...more };
      if (progress.done) finished.set(key, progress);
      startTransition(() => setLatest({ key, progress }));
    };
    show({});
    runReview(reviewed, crewOf(spawn, MOST_WORKERS, work.signal), show)
      .then(
        () => show({ done: true }),
        (error) => show({ failure: messageOf(error) }),
      )
      .finally(() => work.abort());
    return () => work.abort();
  }, [key, reviewed]);
  return finished.get(key) ?? (latest.key === key ? latest.progress : NOT_BEGUN);
}
