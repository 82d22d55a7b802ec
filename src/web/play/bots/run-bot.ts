import type { BotRequest } from '../../../bots/answer.ts';
import { type Work, workOf } from '../../platform/workers/work-of.ts';

let running: { work: Work<BotRequest, unknown>; stop: AbortController } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  const stop = new AbortController();
  return { work: workOf(worker, stop.signal), stop };
}

/** One worker serves every game in this tab, from the first time a bot must move. */
export async function runBot(request: BotRequest): Promise<unknown> {
  running ??= start();
  const used = running;
  try {
    return await used.work(request);
  } catch (error) {
    // A worker never tries again for a module that it has failed to fetch.
    if (running === used) running = undefined;
    used.stop.abort(error);
    throw error;
  }
}
