import { type Batch, simulate } from '../analysis/simulate.ts';
import type { Tally } from '../analysis/tally.ts';
import { setupDealer } from '../games/mythos/decks/setup-dealer.ts';
import { mythos } from '../games/mythos/game.ts';
import type { Deck } from '../games/mythos/rules/terms.ts';

export interface Job extends Batch {
  decks: Deck[];
  sets: number[];
}

/** A worker thread's entry point. On one thread it is called directly. */
export default function runJob(job: Job): Tally {
  return simulate(mythos, setupDealer(job.decks, job.sets), job);
}
