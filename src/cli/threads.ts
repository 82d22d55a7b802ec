import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { SingleBar } from 'cli-progress';
import { Option } from 'commander';
import type { Piscina } from 'piscina';
import type { Crew, Span } from '../analysis/share-out.ts';
import { isBotName } from '../bots/bots.ts';
import { wholeNumber } from './options.ts';

const MOST_THREADS = 256;
/** The first games run on cold code, and would overstate the work. */
const TRIAL_MILLISECONDS = 1000;
/** A thread must load and warm up the engine, so it pays only when it has about this much to do. */
const THREAD_MILLISECONDS = 2000;
const QUIET_MILLISECONDS = 500;

export function threadsOption(): Option {
  return new Option('--threads <count>', 'the most threads to play on')
    .argParser(wholeNumber(1, MOST_THREADS))
    .default(availableParallelism(), 'one for each core');
}

/** One game of a bot that searches can take seconds. */
export function isSlow(bot: string): boolean {
  return isBotName(bot) && !['random', 'genin', 'pilot'].includes(bot);
}

interface Work<Job, Outcome> {
  /** A built worker file, and its default export for the main thread to call. */
  file: string;
  run(job: Job): Promise<Outcome> | Outcome;
  threads: number;
  /** Skips the trial on the main thread, for work that is known to be long. */
  long: boolean;
  /** The games in all, for the progress bar. */
  games: number;
  /** Makes the crew's `play` reject at once. */
  signal?: AbortSignal;
}

/**
 * Calls `use` with a crew that starts on the main thread, and moves to worker threads once the work proves long enough.
 * A long run shows a progress bar, if standard error is a terminal.
 */
export async function withThreads<Job extends Span, Outcome, T>(
  { file, run, threads, long, games, signal }: Work<Job, Outcome>,
  use: (crew: Crew<Job, Outcome>) => Promise<T>,
): Promise<T> {
  // Every running batch listens to the signal, and Node warns at more than ten listeners.
  if (signal) setMaxListeners(0, signal);
  const started = performance.now();
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {value}/{total} games, {eta_formatted} left',
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 200,
  });
  let pool: Promise<Piscina<Job, Outcome>> | undefined;
  let lanes = 1;
  let done = 0;
  const startPool = async (): Promise<Piscina<Job, Outcome>> => {
    const { Piscina } = await import('piscina');
    return new Piscina({ filename: new URL(file, import.meta.url).href, minThreads: lanes, maxThreads: lanes });
  };
  const crew: Crew<Job, Outcome> = {
    lanes(perGame) {
      const elapsed = performance.now() - started;
      if (pool || (!long && elapsed < TRIAL_MILLISECONDS)) return lanes;
      const worthwhile = long ? threads : Math.floor(((games - done) * perGame) / THREAD_MILLISECONDS);
      lanes = Math.max(1, Math.min(threads, worthwhile, games - done));
      if (lanes > 1) pool = startPool();
      return lanes;
    },
    async play(job) {
      // The pause lets a signal's handler run between batches on the main thread.
      await setImmediate(undefined, { signal });
      const outcome = await (pool ? (await pool).run(job, { signal }) : run(job));
      done += job.games;
      if (bar.isActive) bar.update(done);
      else if (performance.now() - started > QUIET_MILLISECONDS) bar.start(games, done);
      return outcome;
    },
  };
  try {
    return await use(crew);
  } finally {
    bar.stop();
    await (await pool)?.destroy();
  }
}
