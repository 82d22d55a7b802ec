import type { BotRequest } from '../../../bots/answer.ts';
import { keptWorker } from '../../platform/workers/kept-worker.ts';

/** One worker serves every game in this tab, from the first time a bot must move. */
export const runBot = keptWorker<BotRequest, unknown>(
  () => new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' }),
);
