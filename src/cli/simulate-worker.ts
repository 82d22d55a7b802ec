import { type Batch, simulate } from '../analysis/simulate.ts';
import type { Tally } from '../analysis/tally.ts';
import { setupDealer } from '../games/mythos/decks/setup-dealer.ts';
import { mythos } from '../games/mythos/game.ts';
import type { Deck } from '../games/mythos/rules/terms.ts';
import { shippuden } from '../games/shippuden/game.ts';
import { simulatedSetup } from '../games/shippuden/survey.ts';

/** What a game needs in order to be set up. */
export type Deal = { game: 'mythos'; decks: Deck[]; sets: number[] } | { game: 'shippuden' };
export type Job = Batch & Deal;

/** A worker thread's entry point. On one thread it is called directly. */
export default function runJob(job: Job): Tally {
  if (job.game === 'shippuden') return simulate(shippuden, simulatedSetup, job);
  return simulate(mythos, setupDealer(job.decks, job.sets), job);
}
