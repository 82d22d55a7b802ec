// Runs the review of one player's game, as tasks that any thread can do in any order. See docs/review.md.
import { present } from '../core/assert.ts';
import type { Game } from '../core/game.ts';
import type { GameRecord } from '../core/record.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { Verdict } from './review-costs.ts';
import { type Decided, type Moment, type Story, storyOf } from './review-moments.ts';
import {
  byMoment,
  chartOf,
  type Finding,
  followsFromVerdict,
  LEAST,
  type TurningPoint,
  turningPointsOf,
} from './review-turning-points.ts';
import type { Sight } from './review-verdicts.ts';
import { type Crew, type Span, shareOut } from './share-out.ts';

/** With `decided`, it asks for a verdict, and otherwise for the chart's chance. `at` is the moment's index. */
export interface ReviewTask<G extends GameTypes = GameTypes> extends Sight<G> {
  at: number;
  decided?: Decided<G>;
  /** No verdict is wanted on a move that seems to cost less. */
  suspicion?: number;
}

export interface ReviewJob<G extends GameTypes = GameTypes> extends Span {
  game: string;
  tasks: ReviewTask<G>[];
}

export interface Review<G extends GameTypes = GameTypes> {
  /** Both by moment. Undefined until worked out. */
  chances: (number | undefined)[];
  verdicts: (Verdict<G> | undefined)[];
  /** Those found so far, the largest first. */
  turningPoints: TurningPoint<G>[];
  /** The player's own game is reviewed first, and then the other players' decisions. */
  stage: 'own' | 'others';
  /** The share of that stage that is done. */
  share: number;
}

export interface Reviewed<G extends GameTypes = GameTypes> {
  game: Game<G>;
  seat: Seat;
  seats: number;
  storyOf(seat: Seat): Story<G>;
}

export function reviewedOf<G extends GameTypes>(game: Game<G>, record: GameRecord<G>, seat: Seat): Reviewed<G> {
  const stories: Story<G>[] = [];
  return { game, seat, seats: record.seats.length, storyOf: (of) => (stories[of] ??= storyOf(game, record, of)) };
}

export function taskAt<G extends GameTypes>({ seats, storyOf }: Reviewed<G>, seat: Seat, at: number): ReviewTask<G> {
  const { view, decided } = present(storyOf(seat).moments[at], 'moment');
  return { seat, seats, at, view, decided };
}

/** All that the player's chart rests on. */
export function ownTasksOf<G extends GameTypes>(reviewed: Reviewed<G>): ReviewTask<G>[] {
  const { moments } = reviewed.storyOf(reviewed.seat);
  return moments.flatMap(({ outcome }, at) =>
    outcome || followsFromVerdict(moments, at) ? [] : [taskAt(reviewed, reviewed.seat, at)],
  );
}

function othersTasksOf<G extends GameTypes>(reviewed: Reviewed<G>): ReviewTask<G>[] {
  const others = [...Array(reviewed.seats).keys()].filter((seat) => seat !== reviewed.seat);
  const suspicion = LEAST.rivalsMistake / 2;
  return others.flatMap((seat) =>
    reviewed
      .storyOf(seat)
      .moments.flatMap(({ decided }, at) => (decided ? [{ ...taskAt(reviewed, seat, at), suspicion }] : [])),
  );
}

/**
 * `report` is called with each advance, and last with the whole review.
 * It adds to `findings`, and given those of a run that was stopped, it goes on from there.
 */
export async function runReview<G extends GameTypes>(
  reviewed: Reviewed<G>,
  crew: Crew<ReviewJob<G>, Finding<G>[]>,
  report: (review: Review<G>) => void,
  findings: Finding<G>[] = [],
): Promise<void> {
  const { game, seat } = reviewed;
  const momentsOf = (of: Seat): Moment<G>[] => reviewed.storyOf(of).moments;
  const work = (stage: Review['stage'], all: ReviewTask<G>[]): Promise<void> => {
    const tasks = all.filter((task) => !findings.some((found) => found.seat === task.seat && found.at === task.at));
    let left = tasks.length;
    const take = (found: Finding<G>[]): void => {
      findings.push(...found);
      left -= found.length;
      const own = byMoment(findings, seat);
      report({
        chances: chartOf(momentsOf(seat), seat, findings),
        verdicts: momentsOf(seat).map((_, at) => own.get(at)?.verdict),
        turningPoints: turningPointsOf(momentsOf, seat, findings),
        stage,
        share: 1 - left / Math.max(1, all.length),
      });
    };
    const play = (span: Span): Promise<Finding<G>[]> =>
      crew.play({ ...span, game: game.id, tasks: tasks.slice(span.from - 1, span.from - 1 + span.games) });
    take([]);
    return shareOut({ lanes: crew.lanes, play }, { from: 1, games: tasks.length }, take);
  };
  await work('own', ownTasksOf(reviewed));
  await work('others', othersTasksOf(reviewed));
}
