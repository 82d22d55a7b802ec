import { type Action, actionOf, perform } from '../core/action.ts';
import { present } from '../core/assert.ts';
import type { Scenario } from '../core/notation.ts';
import { type GameRecord, keptMoves, type Move } from '../core/record.ts';
import { snapshotAfter } from '../core/replay.ts';
import type { GameTypes, Rules } from '../core/rules.ts';

/** Today's rules may refuse a move of an old record, and the excerpt then stops there. */
function accepted<G extends GameTypes>(rules: Rules<G>, position: G['position'], moves: Move<G>[]): Action<G>[] {
  const state = rules.fromPosition(position);
  const actions: Action<G>[] = [];
  for (const move of moves) {
    if (move.kind === 'choice' && rules.refusal(state, move.seat, move.choice) !== undefined) break;
    perform(rules, state, move);
    actions.push(actionOf<G>(move));
  }
  return actions;
}

/** The Position at a step of `replaySteps`, with the next action's moves. The last step gives the one before it. */
export function excerptOf<G extends GameTypes>(rules: Rules<G>, record: GameRecord<G>, step: number): Scenario<G> {
  const moves = keptMoves(record);
  const starts = [0, ...moves.flatMap(({ patch, result }, index) => (patch && !result ? [index + 1] : []))];
  const start = present(starts[step] ?? starts.at(-1), 'start');
  const { position } = snapshotAfter(record, moves.slice(0, start));
  return { game: record.game, position, moves: accepted(rules, position, moves.slice(start, starts[step + 1])) };
}
