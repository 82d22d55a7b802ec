// The table as one side sees it, gathered once for all the options of a decision.
import type { CardId } from '../cards/card.ts';
import { opponentOf, type Rank, type Side } from '../rules/basics.ts';
import { totalsAt } from '../rules/queries.ts';
import { missionValue, scoresTwice } from '../rules/round.ts';
import { type Character, ranksInPlay, type State, topOf } from '../rules/state.ts';
import { rowOf } from './play-model.ts';
import { type Sketch, sketchOf } from './sketch.ts';

/** One Mission. */
export interface Front {
  rank: Rank;
  /** Its card's, in the play model. */
  row: number | undefined;
  value: number;
  ours: number;
  theirs: number;
  /** The lead in Power, with half a point for the Edge. */
  lead: number;
  friends: number;
  hiddenFriends: number;
  hiddenEnemies: number;
}

export interface Board {
  state: State;
  side: Side;
  fronts: Front[];
  chakra: number;
  /** What the opponent could still spend this round. */
  threat: number;
  /** The side's hand, then its hidden cards. */
  held: Sketch[];
}

export function frontAt({ fronts }: Board, rank: Rank): Front {
  return fronts[rank === 'D' ? 0 : rank === 'C' ? 1 : rank === 'B' ? 2 : 3] as Front;
}

/** Leaves out static lines and Attachments, which take long to add up. */
export function roughPower({ printedPower, tokens }: Character): number {
  return printedPower + tokens;
}

export function boardOf(state: State, side: Side): Board {
  const { chakra, hand } = state.players[side];
  const opponent = state.players[opponentOf(side)];
  const fronts = ranksInPlay(state).map((rank, slot): Front => {
    const totals = totalsAt(state, rank);
    const ours = totals[side];
    const theirs = totals[opponentOf(side)];
    return {
      rank,
      row: rowOf(state.missions[slot] as CardId),
      value: missionValue(state, rank) * (scoresTwice(state, rank) ? 2 : 1),
      ours,
      theirs,
      lead: ours - theirs + (state.edge === side ? 0.5 : -0.5),
      friends: 0,
      hiddenFriends: 0,
      hiddenEnemies: 0,
    };
  });
  const board = { state, side, fronts, chakra, threat: 0, held: hand.map(({ card }) => sketchOf(state, card)) };
  let enemyCards = opponent.hand.length;
  for (const character of state.characters) {
    const front = frontAt(board, character.mission);
    if (character.controller === side) {
      if (character.hidden) {
        front.hiddenFriends++;
        board.held.push(sketchOf(state, topOf(character).card));
      } else front.friends++;
    } else if (character.hidden) {
      front.hiddenEnemies++;
      enemyCards++;
    }
  }
  if (!opponent.passed) board.threat = Math.min(opponent.chakra, enemyCards * 5);
  return board;
}
