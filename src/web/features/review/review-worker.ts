import '../../platform/workers/no-eval.ts';
import { expose } from 'comlink';
import type { ReviewJob } from '../../../analysis/review.ts';
import { type ExplainRequest, explanationOf, findingsOf } from '../../../analysis/review-work.ts';
import { present } from '../../../core/assert.ts';
import { findGame } from '../../../games/registry.ts';

expose(async (job: ReviewJob | { game: string; request: ExplainRequest }) => {
  const game = present(await findGame(job.game), job.game);
  return 'tasks' in job ? findingsOf(game, job.tasks) : explanationOf(game, job.request);
});
