// What must be true of every state. `simulate --check` and the property tests look here.
import type { Seat } from '../../../core/rules.ts';
import { boxOf, cardOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS, STACK_NAMES } from '../cards/card.ts';
import { inPlay, vpOf } from './counts.ts';
import { STARTING_DECK } from './setup.ts';
import type { Setup } from './setup-options.ts';
import { playerAt, type State, without } from './state.ts';

function tally(state: State, counts: Int16Array, change: number, ...lists: (readonly (CardId | null)[])[]): Int16Array {
  for (const list of lists) {
    for (const id of list) {
      if (id === null) continue;
      const { index } = cardOf(state, id);
      counts[index] = (counts[index] ?? 0) + change;
    }
  }
  return counts;
}

function playerFaults(state: State, seat: Seat, counts: Int16Array): (string | false)[] {
  const { hand, deck, discard, locations, owned, shown, knownTop, vp } = playerAt(state, seat);
  tally(state, counts.fill(0), 1, hand, deck, discard, locations, inPlay(state, seat));
  return [
    tally(state, counts, -1, owned).some(Boolean) && 'does not have exactly the cards that they own',
    shown.reduce(without, hand).length !== hand.length - shown.length && 'is wrongly known to hold a card',
    knownTop.some((card, index) => deck[deck.length - knownTop.length + index] !== card) &&
      'has a wrongly known top card',
    vp !== vpOf(state, owned) && 'has the wrong VP',
  ];
}

function isConserved(state: State, setup: Setup, counts: Int16Array): boolean {
  const { cards, mainDeck } = boxOf(state);
  const borrowed = state.turn.played.flatMap(({ card, slot }) => (slot === null ? [] : [card]));
  const table = [state.mainDeck, state.lineUp, borrowed, state.destroyed, state.faceDownArchenemies, [state.archenemy]];
  tally(state, counts.fill(0), 1, ...table, ...state.players.map(({ owned }) => owned));
  tally(state, counts, -1, mainDeck);
  tally(state, counts, -setup.players, STARTING_DECK);
  for (const stack of STACK_NAMES)
    tally(state, counts, state.stacks[stack] - cardOf(state, STACK_CARDS[stack]).copies, [STACK_CARDS[stack]]);
  let archenemies = 0;
  for (const { index, design } of cards) {
    if (counts[index] === 1 && design.kind === 'archenemy') archenemies++;
    else if (counts[index] !== 0) return false;
  }
  return archenemies === setup.options.archenemies;
}

export function faults(state: State, setup: Setup): string[] {
  const counts = new Int16Array(boxOf(state).cards.length);
  const { power, chakra, played } = state.turn;
  const points = played.flatMap(({ point }) => (point === null ? [] : [point]));
  const characters = state.players.flatMap(({ character, partner }) => [character, partner]).filter(Boolean);
  return [
    ...state.players.flatMap((_, seat) =>
      playerFaults(state, seat, counts).map((fault) => fault && `Seat ${seat} ${fault}`),
    ),
    !isConserved(state, setup, counts) && 'Cards are not conserved',
    Math.min(power, chakra, ...Object.values(state.stacks)) < 0 && 'A pool or a stack is negative',
    points.some((point, index) => point < 0 || points.indexOf(point) < index) && 'A Chakra Point is wrongly filled',
    new Set(characters).size < characters.length && 'Two players share a Character',
    (state.phase === 'over') !== (state.result !== null) && 'The phase and the result disagree',
  ].filter((fault) => fault !== false);
}
