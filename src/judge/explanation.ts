// What resolved after each move of a scenario, and why.

import type { Game } from '../core/game.ts';
import { type Notation, playerName, type Remark, type Scenario } from '../core/notation.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { t } from '../words/messages.ts';
import { legalMoves, writeMove } from './moves.ts';

export interface ExplanationLine<G extends GameTypes> extends Remark {
  /** None where the line says why something did not happen. */
  event?: G['event'];
}

export interface ExplainedMove<G extends GameTypes> {
  move: string;
  /** What the move answered, unless it was a turn or a referee's call. */
  question?: string;
  told: ExplanationLine<G>[];
}

export interface Explanation<G extends GameTypes> {
  steps: ExplainedMove<G>[];
  state: G['state'];
  /** Empty once the game is over. */
  pending: (OpenQuestion & { moves: string[] })[];
}

export interface OpenQuestion {
  seat: Seat;
  question: string;
}

export function questionsAt<G extends GameTypes>(
  game: Game<G>,
  notation: Notation<G>,
  state: G['state'],
): OpenQuestion[] {
  return game.rules.waitingOn(state).map((seat) => ({
    seat,
    question: notation.question(state) ?? t('It is {player}’s turn.', { player: playerName(seat) }),
  }));
}

/** The moves must be legal. */
export function explain<G extends GameTypes>(
  game: Game<G>,
  notation: Notation<G>,
  { position, moves }: Pick<Scenario<G>, 'position' | 'moves'>,
): Explanation<G> {
  const notated = { game, notation };
  const state = game.rules.fromPosition(position);
  const steps = moves.map((move): ExplainedMove<G> => {
    const question = move.kind === 'choice' ? notation.question(state) : undefined;
    const step: ExplainedMove<G> = { move: writeMove(notated, state, move), question, told: [] };
    notation.explainMove(state, move, {
      event: (event, grounds) => step.told.push({ event, text: notation.narrate(event, state), ...grounds }),
      remark: (remark) => step.told.push(remark),
    });
    return step;
  });
  const pending = questionsAt(game, notation, state).map((asked) => ({
    ...asked,
    moves: legalMoves(notated, state, asked.seat),
  }));
  return { steps, state, pending };
}
