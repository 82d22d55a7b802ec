import { SingleBar } from 'cli-progress';
import { splitBatch } from '../analysis/simulate.ts';
import { addTallies, emptyTally, type Tally } from '../analysis/tally.ts';
import runJob, { type Job } from './simulate-worker.ts';

/** Small enough that slow bots still share out their games and move the progress bar. */
const BATCH_SIZE = 25;
const QUIET_MILLISECONDS = 500;

interface Runner {
  run(job: Job): Promise<Tally> | Tally;
  destroy?(): Promise<void>;
}

async function runnerFor(threads: number): Promise<Runner> {
  if (threads === 1) return { run: runJob };
  const { Piscina } = await import('piscina');
  const filename = new URL('simulate-worker.js', import.meta.url).href;
  return new Piscina({ filename, minThreads: threads, maxThreads: threads });
}

/** Plays all of a job's games. A long run shows a progress bar, if standard error is a terminal. */
export async function runSimulation(job: Job, threads: number): Promise<Tally> {
  const lanes = Math.min(threads, Math.ceil(job.games / BATCH_SIZE));
  const runner = await runnerFor(lanes);
  const batches = splitBatch(job, BATCH_SIZE);
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {value}/{total} games, {eta_formatted} left',
    clearOnComplete: true,
    linewrap: true,
  });
  const started = performance.now();
  let tally = emptyTally(job.bots.length);
  // The lanes draw on one iterator, so only as many batches exist as there are threads.
  const lane = async (): Promise<void> => {
    for (const batch of batches) {
      const played = await runner.run({ ...job, ...batch });
      tally = addTallies(tally, played);
      if (bar.isActive) bar.update(tally.games);
      else if (performance.now() - started > QUIET_MILLISECONDS) bar.start(job.games, tally.games);
    }
  };
  try {
    await Promise.all(Array.from({ length: lanes }, lane));
    return tally;
  } finally {
    bar.stop();
    await runner.destroy?.();
  }
}
