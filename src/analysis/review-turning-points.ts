// Turns a review's figures into its chart and its turning points. See docs/review.md.
import { shareOfWin } from '../bots/search.ts';
import { winnersOf } from '../core/outcome.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { isSameChoice } from '../core/same-choice.ts';
import { costOf, isMistake, type Verdict } from './review-costs.ts';
import type { Moment } from './review-moments.ts';

/** The least that makes a turning point of another player's mistake, and of a swing. */
export const LEAST = { rivalsMistake: 0.08, swing: 0.15 };

/** What has been worked out about the moment `at` of this seat's story. */
export interface Finding<G extends GameTypes = GameTypes> {
  seat: Seat;
  at: number;
  chance?: number;
  verdict?: Verdict<G>;
}

/** A player's mistake, or else a swing in the reviewed player's chance. */
export interface TurningPoint<G extends GameTypes = GameTypes> {
  /** Who made the mistake, or the move that the swing followed. */
  seat: Seat;
  /** How many of the record's moves had been made: before a mistake, and after a swing. */
  move: number;
  /** The reviewed player's moment that has that move. */
  at: number;
  /** For a mistake, these are its maker's chances with the best move and with the one made. */
  from: number;
  to: number;
  /** `at` is its moment in its maker's story. */
  mistake?: { at: number; verdict: Verdict<G> };
}

function sizeOf({ from, to }: Pick<TurningPoint, 'from' | 'to'>): number {
  return Math.abs(to - from);
}

/** After a move that brought nothing to light, the chance is that move's own, so the chart and the verdict agree. */
export function followsFromVerdict(moments: Moment[], at: number): boolean {
  const { decided, outcome, hasNews } = moments[at] ?? {};
  return moments[at - 1]?.decided !== undefined && !decided && !outcome && !hasNews;
}

/** This seat's findings, by moment. */
export function byMoment<G extends GameTypes>(findings: Finding<G>[], seat: Seat): Map<number, Finding<G>> {
  return new Map(findings.filter((finding) => finding.seat === seat).map((finding) => [finding.at, finding]));
}

/** By moment, and undefined where it has not been worked out. At a decision it is the best move's chance. */
export function chartOf<G extends GameTypes>(
  moments: Moment<G>[],
  seat: Seat,
  findings: Finding<G>[],
): (number | undefined)[] {
  const found = byMoment(findings, seat);
  return moments.map(({ outcome }, at) => {
    if (outcome) return shareOfWin({ winners: winnersOf(outcome) }, seat);
    if (followsFromVerdict(moments, at)) return found.get(at - 1)?.verdict?.chances.made;
    return found.get(at)?.verdict?.chances.best ?? found.get(at)?.chance;
  });
}

type MomentsOf<G extends GameTypes> = (seat: Seat) => Moment<G>[];

/** A good move that was overlooked several times in one round or turn is one mistake. */
function mistakesIn<G extends GameTypes>(
  momentsOf: MomentsOf<G>,
  reviewed: Seat,
  findings: Finding<G>[],
): TurningPoint<G>[] {
  const flagged = findings
    .flatMap(({ seat, at, verdict }) => {
      const counts = verdict && isMistake(verdict) && (seat === reviewed || costOf(verdict) >= LEAST.rivalsMistake);
      const moment = counts && momentsOf(seat)[at];
      return moment ? [{ seat, at, verdict, moment }] : [];
    })
    .sort((one, other) => costOf(other.verdict) - costOf(one.verdict) || one.at - other.at);
  const isFirstOfItsKind = (one: (typeof flagged)[number]): boolean =>
    one ===
    flagged.find(
      ({ seat, moment, verdict }) =>
        seat === one.seat && moment.period === one.moment.period && isSameChoice(verdict.best, one.verdict.best),
    );
  return flagged.filter(isFirstOfItsKind).map(({ seat, at, verdict, moment: { move } }) => ({
    seat,
    move,
    at: momentsOf(reviewed).findLastIndex((moment) => moment.move <= move),
    from: verdict.chances.best,
    to: verdict.chances.made,
    mistake: { at, verdict },
  }));
}

/** A swing is measured from the move that the player made, so that no mistake counts twice. */
function swingsIn<G extends GameTypes>(moments: Moment<G>[], seat: Seat, findings: Finding<G>[]): TurningPoint<G>[] {
  const found = byMoment(findings, seat);
  const chances = chartOf(moments, seat, findings);
  return moments.flatMap(({ move, mover, hasNews }, at) => {
    const from = found.get(at - 1)?.verdict?.chances.made ?? chances[at - 1];
    const to = chances[at];
    // With no other player's move and nothing new to see, a change is only the search changing its mind.
    if (from === undefined || to === undefined || mover === undefined || (mover === seat && !hasNews)) return [];
    return sizeOf({ from, to }) >= LEAST.swing ? [{ seat: mover, move, at, from, to }] : [];
  });
}

/** The largest first, so the first is the game's turning point for this player. */
export function turningPointsOf<G extends GameTypes>(
  momentsOf: MomentsOf<G>,
  seat: Seat,
  findings: Finding<G>[],
): TurningPoint<G>[] {
  const mistakes = mistakesIn(momentsOf, seat, findings);
  const isGift = ({ at, from, to }: TurningPoint<G>): boolean =>
    to > from && mistakes.some((mistake) => mistake.seat !== seat && mistake.at === at - 1);
  const swings = swingsIn(momentsOf(seat), seat, findings).filter((swing) => !isGift(swing));
  return [...mistakes, ...swings].sort((one, other) => sizeOf(other) - sizeOf(one) || one.move - other.move);
}
