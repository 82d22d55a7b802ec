// Looks one action ahead, in one world that fits its view.
import type { Bot } from '../../../core/game.ts';
import type { DeckCard } from '../cards/card.ts';
import { deckCardOf } from '../cards/pinned.ts';
import type { Side } from '../rules/basics.ts';
import { ACCEPT, type Choice, DECLINE, isBoon } from '../rules/choices.ts';
import { cloneState } from '../rules/clone.ts';
import { apply, decision } from '../rules/engine.ts';
import { ANY_CARD, sample } from '../rules/sample.ts';
import type { State } from '../rules/state.ts';
import { passTakesEdge } from '../rules/turn.ts';
import type { View } from '../rules/view-types.ts';
import type { Mythos } from '../types.ts';
import { evaluate } from './evaluate.ts';
import { routineAnswer, usualOptions } from './habits.ts';

/** Follow-up questions weighed in full. Deeper ones take their first option. */
const DEPTH = 2;

/** The worth to `side` of the state once the effects under way have finished. */
function outlook(state: State, side: Side, depth: number): number {
  while (state.frames.length > 0) {
    const { decider } = state;
    const asked = decision(state, decider);
    const { prompt, options } = usualOptions(asked);
    const trivial = prompt.kind === 'pileOrder' || isBoon(prompt);
    // Where `usualOptions` leaves one answer there is nothing to compare, so it uses up no depth.
    const isHabit = options.length === 1 && asked.options.length > 1;
    if (depth > 0 && !trivial && !isHabit) {
      const worths = options.map((option) => worthOf(state, side, option, depth - 1));
      return decider === side ? Math.max(...worths) : Math.min(...worths);
    }
    apply(state, decider, trivial ? ACCEPT : (options[0] as Choice));
  }
  return evaluate(state, side);
}

function worthOf(state: State, side: Side, choice: Choice, depth: number): number {
  const next = cloneState(state);
  if (choice.kind === 'pass') {
    // Evaluated before scoring, like every other option, so that they can be compared.
    if (passTakesEdge(next, side)) next.edge = side;
    next.players[side].passed = true;
    return evaluate(next, side);
  }
  apply(next, next.decider, choice);
  return outlook(next, side, depth);
}

function isOpener({ type, cost }: DeckCard): boolean {
  return type === 'character' && cost <= 3;
}

/** Round 1 brings 5 Chakra: keep a hand that can spend it on more than one card. */
function wantsMulligan(view: View, side: Side): boolean {
  return view.players[side].hand.filter(({ card }) => card !== null && isOpener(deckCardOf(view, card))).length < 2;
}

export const genin: Bot<Mythos> = {
  choose({ decision: asked, view, random }) {
    const usual = usualOptions(asked);
    const routine = routineAnswer(usual);
    if (routine) return routine;
    const { prompt, options } = usual;
    const seen = view();
    if (prompt.kind === 'mulligan') return wantsMulligan(seen, seen.decider) ? ACCEPT : DECLINE;
    const world = sample(seen, ANY_CARD, random);
    const worths = options.map((option) => worthOf(world, seen.decider, option, DEPTH));
    return options[worths.indexOf(Math.max(...worths))] ?? (options[0] as Choice);
  },
};
