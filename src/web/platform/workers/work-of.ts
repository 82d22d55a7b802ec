import { wrap } from 'comlink';
import { NetworksMissing } from '../../../core/learned.ts';
import { t } from '../../../words/messages.ts';
import { reloadIfReplaced } from '../offline/release.ts';

export type Work<Job, Outcome> = (job: Job) => Promise<Outcome>;

/** A worker speaks only English, and its errors arrive with nothing but a name to know them by. */
function reworded(error: unknown): never {
  if (!(error instanceof Error) || error.name !== NetworksMissing.NAME) throw error;
  const message = t(
    'What Sage has learnt could not be downloaded. It needs a connection the first time: connect, then try again.',
  );
  throw new NetworksMissing(message, { cause: error });
}

/** Calls the one function that a worker exposes. Aborting ends the worker, and rejects whatever it was doing. */
export function workOf<Job, Outcome>(worker: Worker, signal?: AbortSignal): Work<Job, Outcome> {
  const work = wrap(worker) as unknown as Work<Job, Outcome>;
  // comlink would wait for ever on a worker that has ended or never loaded.
  const lost = new Promise<never>((_, reject) => {
    const end = (reason: unknown): void => {
      worker.terminate();
      reject(reason);
    };
    worker.addEventListener('error', () => end(new Error(t('The bots could not be started. Reload this page.'))));
    signal?.addEventListener('abort', () => end(signal.reason));
  });
  return (job) => {
    const outcome = Promise.race([work(job).catch(reworded), lost]);
    // The worker's own script may have gone in an upgrade, or the game that it loads.
    outcome.catch(() => (signal?.aborted ? undefined : reloadIfReplaced()));
    return outcome;
  };
}
