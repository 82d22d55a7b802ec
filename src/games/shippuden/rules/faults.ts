// What must be true of every state. `simulate --check` and the property tests look here.

import type { Seat } from '../../../core/rules.ts';
import { boxOf } from '../cards/box.ts';
import { STACK_CARDS, STACK_NAMES } from '../cards/card.ts';
import { inPlay, vpOf } from './counts.ts';
import { Ledger } from './ledger.ts';
import { without } from './lists.ts';
import { STARTING_DECK } from './setup.ts';
import type { Setup } from './setup-options.ts';
import { playerAt, type State } from './state.ts';

function checkPlayer(state: State, seat: Seat, ledger: Ledger, found: string[]): void {
  const { hand, deck, discard, locations, owned, shown, knownTop, vp } = playerAt(state, seat);
  for (const cards of [hand, deck, discard, locations, inPlay(state, seat)]) ledger.add(cards, 1);
  ledger.add(owned, -1);
  if (!ledger.settle()) found.push(`Seat ${seat} does not have exactly the cards that they own`);
  if (shown.reduce(without, hand).length !== hand.length - shown.length)
    found.push(`Seat ${seat} is wrongly known to hold a card`);
  if (knownTop.some((card, index) => deck[deck.length - knownTop.length + index] !== card))
    found.push(`Seat ${seat} has a wrongly known top card`);
  if (vp !== vpOf(state, owned)) found.push(`Seat ${seat} has the wrong VP`);
}

function isConserved(state: State, setup: Setup, ledger: Ledger): boolean {
  const { mainDeck, lineUp, destroyed, faceDownArchenemies, archenemy } = state;
  const borrowed = state.turn.played.map(({ card, slot }) => (slot === null ? null : card));
  for (const cards of [mainDeck, lineUp, borrowed, destroyed, faceDownArchenemies, [archenemy]]) ledger.add(cards, 1);
  for (const { owned } of state.players) ledger.add(owned, 1);
  for (const stack of STACK_NAMES) ledger.add([STACK_CARDS[stack]], state.stacks[stack]);
  ledger.add(STARTING_DECK, -setup.players);
  let archenemies = 0;
  for (const { index, kind, copies } of boxOf(state).cards) {
    const count = ledger.counts[index];
    if (kind === 'archenemy' && count === 1) archenemies++;
    else if (count !== (kind === 'main' || kind === 'stack' ? copies : 0)) return false;
  }
  return archenemies === setup.options.archenemies;
}

function repeats<T>(items: (T | null)[]): boolean {
  return items.some((item, index) => item !== null && items.indexOf(item) < index);
}

export function faults(state: State, setup: Setup): string[] {
  const found: string[] = [];
  const ledger = new Ledger(boxOf(state));
  const { players, stacks, turn } = state;
  const points = turn.played.map(({ point }) => point);
  for (const seat of players.keys()) checkPlayer(state, seat, ledger, found);
  if (!isConserved(state, setup, ledger)) found.push('Cards are not conserved');
  if (turn.power < 0 || turn.chakra < 0 || STACK_NAMES.some((stack) => stacks[stack] < 0))
    found.push('A pool or a stack is negative');
  if (points.includes(-1) || repeats(points)) found.push('A Chakra Point is wrongly filled');
  if (repeats([...players.map(({ character }) => character), ...players.map(({ partner }) => partner)]))
    found.push('Two players share a Character');
  if ((state.phase === 'over') !== (state.result !== null)) found.push('The phase and the result disagree');
  return found;
}
