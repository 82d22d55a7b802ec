import '../../platform/workers/no-eval.ts';
import { expose } from 'comlink';
import { findingsOf, type ReviewFinding, type ReviewJob } from '../../../analysis/review.ts';
import { present } from '../../../core/assert.ts';
import { findGame } from '../../../games/registry.ts';

expose(
  async (job: ReviewJob): Promise<ReviewFinding[]> => findingsOf(present(await findGame(job.game), job.game), job),
);
