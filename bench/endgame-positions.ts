// Mythos positions in which the opponent has passed in the last round.
import { present } from '../src/core/assert.ts';
import type { Bot } from '../src/core/game.ts';
import { pick, type Random, seedFrom } from '../src/core/random.ts';
import { deckDealer } from '../src/games/mythos/decks/random-deck.ts';
import { READY_MADE } from '../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../src/games/mythos/game.ts';
import { heuristics } from '../src/games/mythos/heuristics/heuristics.ts';
import { autoBuild } from '../src/games/mythos/limited/auto-build.ts';
import { BOOSTER_SETS, sealedPool } from '../src/games/mythos/limited/booster.ts';
import { type Deck, opponentOf, ROUNDS } from '../src/games/mythos/rules/basics.ts';
import { type Choice, PASS } from '../src/games/mythos/rules/choices.ts';
import type { State } from '../src/games/mythos/rules/state.ts';
import type { Mythos } from '../src/games/mythos/types.ts';

const { rules, genin } = mythos;

export const DECKS: Record<string, (random: Random) => Deck> = {
  'ready-made': (random) => pick(READY_MADE, random),
  random: deckDealer([1, 2]),
  Sealed: (random) => autoBuild(sealedPool(pick(BOOSTER_SETS, random), 6, random), 'sealed'),
};

export function choiceOf(bot: Bot<Mythos>, state: State, random: Random): Choice {
  const seat = state.decider;
  return bot.choose({ seat, decision: rules.decision(state, seat), view: () => rules.view(state, seat), random });
}

/**
 * The first turn after the first pass of the last round, if the game has one. Genin and the playouts' policy share the
 * moves. In one game of three a player who is ahead may pass early, which leaves the other more to work out.
 */
export function lastTurns(deck: (random: Random) => Deck, random: Random): State | undefined {
  const state = rules.start({ decks: [deck(random), deck(random)], layout: 'slots' }, seedFrom(random));
  const isHasty = random.below(3) === 0;
  while (!state.result) {
    const seat = state.decider;
    const [own, other] = [present(state.players[seat], 'player'), state.players[opponentOf(seat)]];
    const isLastRoundTurn = state.round === ROUNDS && state.frames.length === 0;
    if (isLastRoundTurn && other.passed) return state;
    let choice: Choice;
    if (isLastRoundTurn && isHasty && own.points > other.points && random.below(2) === 0) choice = PASS;
    else choice = random.below(2) === 0 ? choiceOf(genin, state, random) : heuristics.policy(state, seat);
    rules.apply(state, seat, choice);
  }
  return undefined;
}
