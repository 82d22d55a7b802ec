import { z } from 'zod';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { clockSchema, newClock, newScore, runFor, type Score, scoreSchema } from './score.ts';

const UNDO_STEPS = 60;

/** Until something is counted, nothing is kept. */
export function latestOf(scores: Score[]): Score {
  return scores.at(-1) ?? newScore([t('Left // the player on the left'), t('Right // the player on the right')]);
}

/** `scores` has the latest last. */
export const keptGame = storedValue(
  'scorekeeper',
  z.object({ scores: z.array(scoreSchema), clock: clockSchema.nullable() }),
  { scores: [], clock: null },
);

/** What a new game would destroy, as a sentence. Undefined unless one is under way. */
export function lossToNewGame(): string | undefined {
  const { scores, clock } = keptGame.get();
  const { names, isOver } = latestOf(scores);
  const hasBegun = scores.length > 1 || (clock !== null && clock.since > 0);
  if (isOver || !hasBegun) return undefined;
  return t('The game between {one} and {other} is not over. Its score would be lost.', {
    one: names[0],
    other: names[1],
  });
}

export function startGame(names: Score['names'], minutes: number): void {
  keptGame.set({ scores: [newScore(names)], clock: minutes > 0 ? newClock(minutes) : null });
}

export function runClock(side: Side | null): void {
  const now = Date.now();
  keptGame.update(({ scores, clock }) => ({ scores, clock: clock && runFor(clock, side, now) }));
}

export function change(score: Score): void {
  keptGame.update(({ scores, clock }) => {
    const before = scores.length > 0 ? scores : [latestOf(scores)];
    return { clock, scores: [...before, score].slice(-UNDO_STEPS) };
  });
  if (score.isOver) runClock(null);
}

export function undo(): void {
  keptGame.update(({ scores, clock }) => ({ clock, scores: scores.slice(0, -1) }));
}
