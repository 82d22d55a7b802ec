import { expect } from 'vitest';
import { type BotName, botFor } from '../../src/bots/bots.ts';
import { type Random, seedFrom } from '../../src/core/random.ts';

export function turnIn({ rules }, state, seat: number, random: Random) {
  return { seat, decision: rules.decision(state, seat), view: () => rules.view(state, seat), random };
}

export function choiceOf(game, bot: BotName, state, seat: number, random: Random) {
  return botFor(game, bot).choose(turnIn(game, state, seat, random));
}

/** Plays a whole game, in which every choice must be legal. */
export function playGame({ rules }, setup, random: Random, choose) {
  const state = rules.start(setup, seedFrom(random));
  while (!rules.result(state)) {
    const [seat] = rules.waitingOn(state);
    const choice = choose(state, seat);
    expect(rules.refusal(state, seat, choice)).toBeUndefined();
    rules.apply(state, seat, choice);
  }
  return rules.result(state);
}
