// M13.21. Always asked: whether the order matters depends on a decklist, which is a secret.
import type { CardId } from '../cards/card.ts';
import { ACCEPT, type Choice } from '../rules/choices.ts';
import type { State } from '../rules/state.ts';
import { type PileFrame, type Question, question } from './frames.ts';
import { cardOptions } from './step.ts';

function groupsOf(state: State, frame: PileFrame): CardId[][] {
  const cards = state.players[frame.pile].discard.slice(frame.base);
  return frame.heights.map((height) => cards.splice(0, height));
}

export function askPile(state: State, frame: PileFrame): Question | undefined {
  const cards = groupsOf(state, frame)
    .flatMap((group) => group.slice(-1))
    .reverse();
  const options = cardOptions(cards);
  if (options.length < 2) return undefined;
  return question(frame.decider, { kind: 'pileOrder', pile: frame.pile, cards }, [...options, ACCEPT]);
}

export function advancePile(state: State, frame: PileFrame, choice: Choice | undefined): void {
  if (choice?.kind !== 'card') {
    state.frames.pop();
    return;
  }
  const groups = groupsOf(state, frame);
  const index = groups.findLastIndex((group) => group.at(-1) === choice.card);
  const uppermost = groups.splice(index, 1);
  const reordered = [...groups, ...uppermost].flat();
  state.players[frame.pile].discard.splice(frame.base, reordered.length, ...reordered);
  frame.heights = groups.map((group) => group.length);
}
