// Who is likely to win, estimated as a round begins in an invented world, where both hands are known.
import { chancesOf, Model, squash } from '../../../core/model.ts';
import type { CardId } from '../cards/card.ts';
import { CARDS } from '../cards/catalogue.ts';
import { ROUNDS } from '../rules/basics.ts';
import { type State, topOf } from '../rules/state.ts';
import { type Board, boardOf } from './board.ts';
import { WEIGHTS } from './chance-weights.ts';
import { type Sketch, sketchOf } from './sketch.ts';

export const chanceModel = new Model(WEIGHTS);

/** Each of these has a weight for every round. */
const FEATURES = chanceModel.rows(
  [
    ...(['points', 'edge', 'chakra', 'hand', 'hidden', 'heldPower', 'heldCost', 'affordable', 'idleChakra'] as const),
    ...(['upgrades', 'ambushes', 'characters', 'power', 'narrow', 'wide', 'reinforced', 'lurking'] as const),
    'outnumbers' as const,
  ],
  ROUNDS,
);

/** Columns: while it is held, and for each round that it has left face-up. */
const CARD_ROWS = chanceModel.rows(
  CARDS.filter(({ type }) => type !== 'mission').map(({ id }) => id),
  2,
);

function addCard(card: CardId, column: number, amount: number): void {
  const row = CARD_ROWS[card];
  if (row !== undefined) chanceModel.add(row + column, amount);
}

function strengthOf({ power, main }: Sketch): number {
  return power + main.tokens + (main.strike ? 2 : 0);
}

/** The Power that the side's Chakra buys, most Power per Chakra first, and the Chakra left over. */
function shopping({ held, chakra }: Board): { power: number; idle: number } {
  const bargain = (card: Sketch): number => strengthOf(card) / (card.cost + 0.5);
  let power = 0;
  let idle = chakra;
  for (const card of held.toSorted((one, other) => bargain(other) - bargain(one))) {
    if (card.cost > idle) continue;
    power += strengthOf(card);
    idle -= card.cost;
  }
  return { power, idle };
}

function addCards({ state, side, held }: Board, column: number): void {
  const { hand } = state.players[side];
  const roundsLeft = (ROUNDS + 1 - state.round) / 2;
  for (const { card } of hand) addCard(card, 0, 1);
  for (const { card, controller } of state.attachments) if (controller === side) addCard(card, 1, roundsLeft);
  for (const character of state.characters) {
    if (character.controller !== side) continue;
    const { card } = topOf(character);
    if (character.hidden) {
      addCard(card, 0, 1);
      chanceModel.add(FEATURES.ambushes + column, sketchOf(state, card).ambush.lines);
    } else {
      addCard(card, 1, roundsLeft);
      chanceModel.add(FEATURES.characters + column, 1);
      if (held.some(({ name, cost }) => name === character.name && cost > character.cost))
        chanceModel.add(FEATURES.upgrades + column, character.cost / 3);
    }
  }
  chanceModel.add(FEATURES.hand + column, hand.length);
  chanceModel.add(FEATURES.hidden + column, held.length - hand.length);
  for (const { power, cost } of held) {
    chanceModel.add(FEATURES.heldPower + column, power / 3);
    chanceModel.add(FEATURES.heldCost + column, cost / 3);
  }
}

function scoreOf(board: Board, own: { power: number; idle: number }, enemyPower: number): number {
  const { state, side, fronts, chakra } = board;
  const column = state.round - 1;
  addCards(board, column);
  chanceModel.add(FEATURES.points + column, state.players[side].points / 3);
  chanceModel.add(FEATURES.edge + column, Number(state.edge === side));
  chanceModel.add(FEATURES.chakra + column, chakra / 3);
  chanceModel.add(FEATURES.affordable + column, own.power / 3);
  chanceModel.add(FEATURES.idleChakra + column, own.idle / 3);
  for (const { value, ours, lead, hiddenFriends, hiddenEnemies } of fronts) {
    const stake = value / 8;
    chanceModel.add(FEATURES.power + column, ours / 3);
    chanceModel.add(FEATURES.narrow + column, stake * squash(lead / 2));
    chanceModel.add(FEATURES.wide + column, stake * squash(lead / 6));
    chanceModel.add(FEATURES.reinforced + column, stake * squash((lead + (own.power - enemyPower) / 2) / 4));
    chanceModel.add(FEATURES.lurking + column, stake * squash((lead + 2 * (hiddenFriends - hiddenEnemies)) / 4));
    chanceModel.add(FEATURES.outnumbers + column, stake * Math.min(2, hiddenFriends));
  }
  return chanceModel.sum();
}

export function chances(state: State): number[] {
  const boards = [boardOf(state, 0), boardOf(state, 1)] as const;
  const bought = [shopping(boards[0]), shopping(boards[1])] as const;
  return chancesOf([scoreOf(boards[0], bought[0], bought[1].power), scoreOf(boards[1], bought[1], bought[0].power)]);
}
