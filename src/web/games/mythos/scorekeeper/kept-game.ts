import { z } from 'zod';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { clockSchema, newClock, newScore, runFor, type Score, scoreSchema } from './score.ts';

const UNDO_STEPS = 60;

export const FIRST_SCORE = newScore(['Left', 'Right']);

/** `scores` has the latest last. */
export const keptGame = storedValue(
  'scorekeeper',
  z.object({ scores: z.array(scoreSchema), clock: clockSchema.nullable() }),
  { scores: [FIRST_SCORE], clock: null },
);

export function startGame(names: Score['names'], minutes: number): void {
  keptGame.set({ scores: [newScore(names)], clock: minutes > 0 ? newClock(minutes) : null });
}

export function runClock(side: Side | null): void {
  const now = Date.now();
  keptGame.update(({ scores, clock }) => ({ scores, clock: clock && runFor(clock, side, now) }));
}

export function change(score: Score): void {
  keptGame.update(({ scores, clock }) => ({ clock, scores: [...scores, score].slice(-UNDO_STEPS) }));
  if (score.isOver) runClock(null);
}

export function undo(): void {
  keptGame.update(({ scores, clock }) => ({ clock, scores: scores.slice(0, -1) }));
}
