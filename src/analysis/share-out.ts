/** Long enough to hide the wait for a page that is busy drawing, short enough for steady progress. */
const BATCH_MILLISECONDS = 400;

export interface Span {
  /** The number of the first game, counting from 1. */
  from: number;
  games: number;
}

/** Where the games are played: the caller's own thread, worker threads, or web workers. */
export interface Crew<Job extends Span, Outcome> {
  /** How many batches can be under way at once, given the milliseconds that a game has lately taken. */
  lanes(perGame: number): number;
  play(job: Job): Promise<Outcome>;
}

interface Finished<Outcome> extends Span {
  outcome: Outcome;
  milliseconds: number;
}

/**
 * Cuts a job into batches as workers come free, and hands each outcome to `take` in whatever order they finish. Batches
 * are sized by how long the latest took: one game for a slow bot, hundreds for a quick one.
 */
export async function shareOut<Job extends Span, Outcome>(
  crew: Crew<Job, Outcome>,
  job: Job,
  take: (outcome: Outcome) => void,
): Promise<void> {
  const end = job.from + job.games;
  const running = new Map<number, Promise<Finished<Outcome>>>();
  let next = job.from;
  let size = 1;
  let perGame = 0;
  const play = async (span: Span): Promise<Finished<Outcome>> => {
    const started = performance.now();
    const outcome = await crew.play({ ...job, ...span });
    return { ...span, outcome, milliseconds: performance.now() - started };
  };
  while (next < end || running.size > 0) {
    const lanes = crew.lanes(perGame);
    while (next < end && running.size < lanes) {
      const games = Math.min(size, Math.ceil((end - next) / lanes));
      running.set(next, play({ from: next, games }));
      next += games;
    }
    const { from, games, outcome, milliseconds } = await Promise.race(running.values());
    running.delete(from);
    perGame = milliseconds / games;
    size = Math.max(1, Math.min(2 * games, Math.floor(BATCH_MILLISECONDS / perGame)));
    take(outcome);
  }
}
