import type { Candidate, Heuristics } from '../../../core/game.ts';
import type { Decision, Seat } from '../../../core/rules.ts';
import type { Side } from '../rules/basics.ts';
import type { Choice } from '../rules/choices.ts';
import { decision } from '../rules/engine.ts';
import type { State } from '../rules/state.ts';
import type { Mythos } from '../types.ts';
import { chances } from './chance.ts';
import { guess } from './guess.ts';
import { routineAnswer, usualOptions } from './habits.ts';
import { scoresOf } from './policy.ts';

/** The `doubt` added for each point by which the policy scores an option below its best. */
const DOUBT = 0.3;
/** Taken off a card's score for each better place for it, so that a short list still tries several cards. */
const SAME_CARD = 1;
/** How far below the policy's best a search ranks an option that the policy never takes. */
const UNUSUAL = 2;

function shortlist(world: State, seat: Seat, asked: Decision<Mythos>): Candidate<Mythos>[] {
  const routine = routineAnswer(asked);
  if (routine) return [{ choice: routine, doubt: 0 }];
  const usual = usualOptions(asked);
  const scores = scoresOf(world, seat as Side, usual);
  const highest = Math.max(...scores);
  const listed = asked.options
    .map((choice) => ({ choice, behind: highest - (scores[usual.options.indexOf(choice)] ?? highest - UNUSUAL) }))
    .sort((one, other) => one.behind - other.behind);
  const isAlike = (one: Choice, other: Choice): boolean =>
    one.kind === other.kind && 'card' in one && 'card' in other && one.card === other.card;
  return listed
    .map(({ choice, behind }, place) => {
      const better = listed.slice(0, place).filter((other) => isAlike(other.choice, choice)).length;
      return { choice, doubt: DOUBT * behind, order: behind + SAME_CARD * better };
    })
    .sort((one, other) => one.order - other.order);
}

function policy(world: State, seat: Seat): Choice {
  const asked = usualOptions(decision(world, seat));
  const routine = routineAnswer(asked);
  if (routine) return routine;
  const scores = scoresOf(world, seat as Side, asked);
  return asked.options[scores.indexOf(Math.max(...scores))] as Choice;
}

export const heuristics: Heuristics<Mythos> = {
  levels: {
    chunin: { width: 1, playouts: 4, loyalty: 1.25 },
    jonin: { width: 4, playouts: 20 },
    kage: { width: 12, playouts: 240 },
  },
  guess: (view, seat) => guess(view, seat as Side),
  shortlist,
  policy,
  // The start of the next round, when tokens have gone, points are paid and income is known.
  atHorizon: ({ round }, reached) => reached.round > Math.max(1, round) && reached.frames.length === 0,
  chance: (world, seat) => chances(world)[seat] as number,
};
