// Turns moves made in an invented world into the steps that a table shows.
import { LONGEST_PLAYOUT, type Move } from '../bots/search.ts';
import type { Advising, LineStep } from '../core/advising.ts';
import { present } from '../core/assert.ts';
import type { Heuristics } from '../core/game.ts';
import type { GameTypes, Rules, Seat } from '../core/rules.ts';

export interface Onlooker<G extends GameTypes> {
  rules: Rules<G>;
  advising: Advising<G>;
  seat: Seat;
  view: G['view'];
}

/** A search can stop at a choice whose effects still ask questions, and a line cannot. */
export function finishAction<G extends GameTypes>(
  { rules, advising }: Onlooker<G>,
  { policy }: Heuristics<G>,
  world: G['state'],
): Move<G>[] {
  const moves: Move<G>[] = [];
  while (!advising.isBetweenActions(world) && moves.length < LONGEST_PLAYOUT) {
    const seat = present(rules.waitingOn(world)[0], 'decider');
    const choice = policy(world, seat);
    moves.push({ seat, choice });
    rules.apply(world, seat, choice);
  }
  return moves;
}

/** `toTheEnd` is for moves that finish the game. Any others are followed only until the round or turn closes. */
export function lineOf<G extends GameTypes>(
  { rules, advising, seat, view }: Onlooker<G>,
  world: G['state'],
  moves: Move<G>[],
  toTheEnd: boolean,
): LineStep<G>[] {
  const state = rules.clone(world);
  const line: LineStep<G>[] = [];
  let events: G['event'][] = [];
  let actor: Seat | undefined;
  let guessed = false;
  let closed = false;
  const endStep = (): void => {
    line.push({ seat: actor ?? seat, events, view: rules.view(state, seat), guessed });
    events = [];
  };
  const hear = (event: G['event']): void => {
    const seen = closed ? undefined : rules.eventFor(event, seat);
    if (seen === undefined) return;
    events.push(seen);
    guessed ||= advising.isGuess(seen, view, seat);
    if (!advising.closes(seen)) return;
    endStep();
    closed = !toTheEnd;
  };
  for (const [index, move] of moves.entries()) {
    actor ??= move.seat;
    guessed ||= move.seat !== seat;
    rules.apply(state, move.seat, move.choice, hear);
    if (closed) break;
    if (index < moves.length - 1 && !advising.isBetweenActions(state)) continue;
    if (events.length > 0 || line.length === 0) endStep();
    actor = undefined;
  }
  return line;
}

/** A win that held in every world tried is a proof only if none of its lines does. */
export function restsOnGuess(line: LineStep[]): boolean {
  return line.some(({ guessed }) => guessed);
}
