import { COMMAND_ID_HEADER, type Done } from '../../../protocol/commands.ts';
import { ApiError, api } from './api.ts';
import { CommandIds } from './command-ids.ts';

const ANSWER_MS = 20_000;
/** Together they outlast a restart, or the lock of a frozen node. */
const RETRY_MS = [300, 1000, 2000, 3000];

const ids = new CommandIds();

function mayPass(error: unknown): boolean {
  return navigator.onLine && (!(error instanceof ApiError) || error.status === 0 || error.status === 503);
}

/** For a command that would count twice. `repeated` is set only if the person pressed again and nothing more was done. */
export function postOnce<T extends Done = Done>(path: string, body: unknown): Promise<T> {
  return ids.send([path, body], async (id, isRetry) => {
    for (let tries = 0; ; tries++) {
      try {
        const answer = await api<T>(path, 'POST', body, AbortSignal.timeout(ANSWER_MS), { [COMMAND_ID_HEADER]: id });
        return isRetry ? answer : { ...answer, repeated: undefined };
      } catch (error) {
        if (tries === RETRY_MS.length || !mayPass(error)) throw error;
        await new Promise((resume) => setTimeout(resume, RETRY_MS[tries]));
      }
    }
  });
}
