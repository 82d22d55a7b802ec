// What a review makes of one decision. Pages read these too, so nothing here searches.
import type { GameTypes } from '../core/rules.ts';
import { shortOfCertain } from './short-of-certain.ts';

/** A move that loses less than this is no mistake, however sure the loss. */
export const LEAST_COST = 0.03;

export interface Verdict<G extends GameTypes = GameTypes> {
  /** It may be the move made. */
  best: G['choice'];
  /** The winning chance after each of the two moves. */
  chances: { made: number; best: number };
  /** How much of their difference could be the playouts' luck. */
  margin: number;
}

export function costOf({ chances }: Verdict): number {
  return chances.best - chances.made;
}

export function isMistake(verdict: Verdict): boolean {
  return costOf(verdict) >= LEAST_COST && costOf(verdict) > verdict.margin;
}

export function logOdds(chance: number): number {
  const bounded = shortOfCertain(chance);
  return Math.log(bounded / (1 - bounded));
}
