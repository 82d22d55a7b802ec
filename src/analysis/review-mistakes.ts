// Weighs one moment of a game. It is given a view, never the state or the seed. See docs/review.md.
import { gap, meanOf, outcomeOf, rankCandidates, type Search, searchFor } from '../bots/search.ts';
import { present } from '../core/assert.ts';
import type { Game } from '../core/game.ts';
import { fastRandom } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { isSameChoice } from '../core/same-choice.ts';
import type { Decided } from './review-moments.ts';

/** Worlds are tried this many at a time. */
const BATCH = 16;
/** The standard error at which a chance is good enough for the chart. */
const CHART_ERROR = 0.02;
/** To count as a mistake, a move must lose this much, by this many standard errors, over this many fresh worlds. */
const PROOF = { cost: 0.02, standardErrors: 3, worlds: 256 };
/** No number of playouts makes a result certain. */
const LEAST_CHANCE = 0.002;

/** Plain data, so that it can cross to a worker. */
export interface Sight<G extends GameTypes = GameTypes> {
  seat: Seat;
  seats: number;
  view: G['view'];
}

export interface Mistake<G extends GameTypes = GameTypes> {
  better: G['choice'];
  /** The winning chance after each of the two moves. */
  chances: { made: number; better: number };
  /** Half the width of the 95% interval of their difference, as far as the playouts' luck goes. */
  margin: number;
}

export function costOf({ chances }: Mistake): number {
  return chances.better - chances.made;
}

export function logOdds(chance: number): number {
  const bounded = Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chance));
  return Math.log(bounded / (1 - bounded));
}

function corrected(chance: number, seats: number, slope: number): number {
  const even = logOdds(1 / seats);
  return 1 / (1 + Math.exp(-(even + slope * (logOdds(chance) - even))));
}

function searchFrom<G extends GameTypes>(game: Game<G>, { seat, view }: Sight<G>, seed: string): Search<G> {
  const turn = { seat, view: () => view, random: fastRandom(seed) };
  return searchFor(game.rules, present(game.heuristics, 'heuristics'), turn);
}

/** The chance that the chart shows. Every moment uses the same random numbers, which keeps the line from jittering. */
export function chanceAt<G extends GameTypes>(game: Game<G>, sight: Sight<G>): number {
  const { chartWorlds, slope } = present(game.reviewing, 'review');
  const search = searchFrom(game, sight, 'chart');
  const outcomes: number[] = [];
  const isSettled = (): boolean => {
    const mean = meanOf(outcomes);
    // A few wins or losses can agree by luck, so the variance is raised as if one result had disagreed.
    const spread =
      meanOf(outcomes.map((each) => (each - mean) ** 2)) + Number(outcomes.some(Number.isInteger)) / outcomes.length;
    return spread / outcomes.length <= CHART_ERROR ** 2;
  };
  do {
    for (let left = BATCH; left > 0; left--) outcomes.push(outcomeOf(search, search.imagine(), []));
  } while (outcomes.length < chartWorlds && !isSettled());
  return corrected(meanOf(outcomes), sight.seats, slope);
}

/** The move made is weighed beside the shortlist, in the same worlds. Undefined if nothing looks better. */
function rivalOf<G extends GameTypes>(game: Game<G>, search: Search<G>, decided: Decided<G>): G['choice'] | undefined {
  const { width, playouts } = present(game.reviewing, 'review').search;
  const rivals = search.heuristics
    .shortlist(search.imagine(), search.seat, decided.decision)
    .filter(({ choice }) => !isSameChoice(choice, decided.choice))
    .slice(0, width);
  if (rivals.length === 0) return undefined;
  const { choice } = present(
    rankCandidates(search, [{ choice: decided.choice, doubt: 0 }, ...rivals], playouts)[0],
    'verdict',
  );
  return choice === decided.choice ? undefined : choice;
}

/**
 * The best of many options is partly just the luckiest, so it must beat the move made again, in fresh worlds. The move
 * made is scored with the best of its `sequels`, since the policy may miss the follow-up that it was made for.
 */
export function mistakeAt<G extends GameTypes>(
  game: Game<G>,
  sight: Sight<G>,
  decided: Decided<G>,
  seed: string,
): Mistake<G> | undefined {
  const search = searchFrom(game, sight, seed);
  const better = rivalOf(game, search, decided);
  if (better === undefined) return undefined;
  const shown = (chance: number): number => corrected(chance, sight.seats, present(game.reviewing, 'review').slope);
  const worlds: G['state'][] = [];
  const rival: number[] = [];

  const lossBy = (line: G['choice'][]): Mistake<G> | undefined => {
    const own: number[] = [];
    for (;;) {
      for (let left = BATCH; left > 0; left--) {
        if (own.length === worlds.length) {
          worlds.push(search.imagine());
          rival.push(outcomeOf(search, worlds.at(-1), [better]));
        }
        own.push(outcomeOf(search, worlds[own.length], line));
      }
      const { mean, variance } = gap(own, rival);
      const error = Math.sqrt(variance / own.length);
      // It may stop early to clear a move, but never to flag one: stopping on a lucky run would overstate the loss.
      if (own.length >= 2 * BATCH && error - mean < PROOF.cost) return undefined;
      if (own.length < PROOF.worlds) continue;
      const chances = { made: shown(meanOf(own)), better: shown(meanOf(rival)) };
      const cost = chances.better - chances.made;
      const isProven = cost >= PROOF.cost && -mean > PROOF.standardErrors * error;
      return isProven ? { better, chances, margin: (1.96 * error * cost) / -mean } : undefined;
    }
  };

  let least: Mistake<G> | undefined;
  for (const sequel of [[], ...decided.sequels]) {
    const loss = lossBy([decided.choice, ...sequel]);
    if (!loss) return undefined;
    if (!least || costOf(loss) < costOf(least)) least = loss;
  }
  return least;
}
