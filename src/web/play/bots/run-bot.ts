import type { BotRequest } from '../../../bots/answer.ts';
import { type Work, workOf } from '../../platform/workers/work-of.ts';

let running: Work<BotRequest, unknown> | undefined;

/** One worker serves every game in this tab, from the first time a bot must move. */
export function runBot(request: BotRequest): Promise<unknown> {
  if (!running) {
    const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => {
      running = undefined;
    });
    running = workOf(worker);
  }
  return running(request);
}
