import { present } from '../../../core/assert.ts';
import { fastRandom, seedFrom } from '../../../core/random.ts';
import { beginRound } from '../rules/round.ts';
import { start } from '../rules/setup.ts';
import { READY_MADE } from './ready-made.ts';

/** The engine's own figures, read off a deal. */
function draws(): [opening: number, eachRound: number] {
  const deck = present(READY_MADE[0], 'ready-made deck');
  const state = start({ decks: [deck, deck], layout: 'slots' }, seedFrom(fastRandom('odds')), undefined);
  const opening = state.players[0].hand.length;
  beginRound(state, undefined);
  return [opening, state.players[0].hand.length - opening];
}

const [OPENING_HAND, CARDS_PER_ROUND] = draws();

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
