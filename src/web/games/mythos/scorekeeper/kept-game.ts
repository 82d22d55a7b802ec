import { z } from 'zod';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { clockSchema, newClock, newScore, runFor, type Score, scoreSchema } from './score.ts';

const UNDO_STEPS = 60;

export const LONGEST_NAME = 40;

/** A blank name gives way to that of the side. */
export function filledIn([left, right]: Score['names']): Score['names'] {
  return [left.trim() || t('Left // the player on the left'), right.trim() || t('Right // the player on the right')];
}

/** Until something is counted, nothing is kept. */
export function latestOf(scores: Score[]): Score {
  const score = scores.at(-1) ?? newScore(['', '']);
  return { ...score, names: filledIn(score.names) };
}

/** `scores` has the latest last. `link` is the query of the link that began the game. */
export const keptGame = storedValue(
  'scorekeeper',
  z.object({ scores: z.array(scoreSchema), clock: clockSchema.nullable(), link: z.string().optional() }),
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

export function startGame(names: Score['names'], minutes: number, link?: string): void {
  keptGame.set({ scores: [newScore(names)], clock: minutes > 0 ? newClock(minutes) : null, link });
}

export function runClock(side: Side | null): void {
  const now = Date.now();
  keptGame.update((kept) => ({ ...kept, clock: kept.clock && runFor(kept.clock, side, now) }));
}

export function change(score: Score): void {
  keptGame.update(({ scores, ...kept }) => {
    const before = scores.length > 0 ? scores : [latestOf(scores)];
    return { ...kept, scores: [...before, score].slice(-UNDO_STEPS) };
  });
  if (score.isOver) runClock(null);
}

export function undo(): void {
  keptGame.update(({ scores, ...kept }) => ({ ...kept, scores: scores.slice(0, -1) }));
}
