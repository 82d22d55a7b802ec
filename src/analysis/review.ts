// Runs the review of one player's game, as tasks that any thread can do in any order. See docs/review.md.
import { shareOfWin } from '../bots/search.ts';
import { present } from '../core/assert.ts';
import type { Game } from '../core/game.ts';
import { winnersOf } from '../core/outcome.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { isSameChoice } from '../core/same-choice.ts';
import { chanceAt, costOf, type Mistake, mistakeAt, type Sight } from './review-mistakes.ts';
import type { Decided, Moment } from './review-moments.ts';
import { type Crew, type Span, shareOut } from './share-out.ts';

/** How many mistakes a review lists. */
const LISTED = 5;

/** With `decided`, it looks for a mistake, and otherwise for the chart's chance. `at` is the moment's index. */
interface ReviewTask<G extends GameTypes> extends Sight<G> {
  at: number;
  decided?: Decided<G>;
}

export interface ReviewJob<G extends GameTypes = GameTypes> extends Span {
  game: string;
  tasks: ReviewTask<G>[];
}

export interface ReviewFinding<G extends GameTypes = GameTypes> {
  at: number;
  chance?: number;
  mistake?: Mistake<G>;
}

export interface Flagged<G extends GameTypes = GameTypes> extends Mistake<G> {
  at: number;
}

export interface Review<G extends GameTypes = GameTypes> {
  /** By moment. Undefined until it has been worked out. */
  chances: (number | undefined)[];
  /** The costliest so far, the worst first. */
  mistakes: Flagged<G>[];
  /** How many decisions have been reviewed. */
  judged: number;
}

/** What a worker does with a job. */
export function findingsOf<G extends GameTypes>(game: Game<G>, { tasks }: ReviewJob<G>): ReviewFinding<G>[] {
  return tasks.map(({ at, decided, ...sight }) =>
    decided ? { at, mistake: mistakeAt(game, sight, decided, `verdict ${at}`) } : { at, chance: chanceAt(game, sight) },
  );
}

/** A good move that was overlooked several times in one round or turn is one mistake. */
function costliest<G extends GameTypes>(moments: Moment<G>[], found: Flagged<G>[]): Flagged<G>[] {
  const isAlike = (one: Flagged<G>, other: Flagged<G>): boolean =>
    moments[one.at]?.period === moments[other.at]?.period && isSameChoice(one.better, other.better);
  const ranked = found.toSorted((one, other) => costOf(other) - costOf(one) || one.at - other.at);
  return ranked.filter((mistake) => ranked.find((other) => isAlike(mistake, other)) === mistake).slice(0, LISTED);
}

export interface Reviewed<G extends GameTypes> {
  game: Game<G>;
  moments: Moment<G>[];
  seat: Seat;
  seats: number;
}

/**
 * Draws the chart, then reviews the decisions. `report` is called with each advance, and last with the whole review.
 */
export async function runReview<G extends GameTypes>(
  { game, moments, seat, seats }: Reviewed<G>,
  crew: Crew<ReviewJob<G>, ReviewFinding<G>[]>,
  report: (review: Review<G>) => void,
): Promise<void> {
  const chances = moments.map(({ outcome }) => outcome && shareOfWin({ winners: winnersOf(outcome) }, seat));
  const found: Flagged<G>[] = [];
  let judged = 0;
  const take = (findings: ReviewFinding<G>[]): void => {
    for (const { at, chance, mistake } of findings) {
      if (chance === undefined) judged++;
      else chances[at] = chance;
      if (mistake) found.push({ at, ...mistake });
    }
    report({ chances: [...chances], mistakes: costliest(moments, found), judged });
  };
  const work = (tasks: ReviewTask<G>[]): Promise<void> => {
    const play = (span: Span): Promise<ReviewFinding<G>[]> =>
      crew.play({ ...span, game: game.id, tasks: tasks.slice(span.from - 1, span.from - 1 + span.games) });
    return shareOut({ lanes: crew.lanes, play }, { from: 1, games: tasks.length }, take);
  };
  const sightAt = (at: number): ReviewTask<G> => ({ at, seat, seats, view: present(moments[at], 'moment').view });

  await work(moments.flatMap(({ outcome }, at) => (outcome ? [] : [sightAt(at)])));
  await work(moments.flatMap(({ decided }, at) => (decided ? [{ ...sightAt(at), decided }] : [])));
}
