import { CARDS_PER_ROUND } from '../rules/round.ts';
import { OPENING_HAND } from '../rules/setup.ts';

/** Before any effect draws more. Round 0 is the opening hand. */
export function cardsDrawnBy(round: number): number {
  return OPENING_HAND + round * CARDS_PER_ROUND;
}

function chanceOfNone(copies: number, size: number, drawn: number): number {
  let chance = 1;
  for (let seen = 0; seen < Math.min(drawn, size); seen++) chance *= Math.max(0, size - copies - seen) / (size - seen);
  return chance;
}

/**
 * The exact chance of having drawn at least one of `copies` cards from a deck of `size`. With `mulligan`, an opening
 * hand that has none is shuffled back (M4.8), which is a second, independent try.
 */
export function chanceByRound(copies: number, size: number, round: number, mulligan: boolean): number {
  const firstTry = mulligan ? chanceOfNone(copies, size, OPENING_HAND) : 1;
  return 1 - firstTry * chanceOfNone(copies, size, cardsDrawnBy(round));
}
