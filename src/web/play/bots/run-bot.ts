import { wrap } from 'comlink';
import type { BotRequest } from '../../../bots/answer.ts';
import { reloadIfReplaced } from '../../platform/offline/release.ts';

type BotRunner = (request: BotRequest) => Promise<unknown>;

let running: BotRunner | undefined;

function startWorker(): BotRunner {
  const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  const choose = wrap<BotRunner>(worker);
  // comlink would wait for ever on a worker that never loaded.
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      running = undefined;
      worker.terminate();
      reject(new Error('The bot could not be started. Reload this page to try again.'));
    });
  });
  return (request) => Promise.race([choose(request), failed]);
}

/** One worker serves every game in this tab, from the first time a bot must move. */
export function runBot(request: BotRequest): Promise<unknown> {
  running ??= startWorker();
  const choice = running(request);
  choice.catch(reloadIfReplaced);
  return choice;
}
