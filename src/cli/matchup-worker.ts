import { type Duel, type DuelJob, playDuels } from '../analysis/duels.ts';
import { mythos } from '../games/mythos/game.ts';
import type { Deck } from '../games/mythos/rules/basics.ts';
import { observe } from '../games/mythos/study/observe.ts';

/** A worker thread's entry point. On one thread it is called directly. */
export default function runDuels(job: DuelJob<Deck>): Promise<Duel[]> {
  return playDuels(mythos, observe, job);
}
