// Weighs one moment of a game. It is given a view, never the state or the seed. See docs/review.md.
import type { Plan } from '../bots/sage/sage.ts';
import type { Weigher } from '../bots/sage/weigher.ts';
import { chanceIn, gap, type Move, meanOf, outcomeOf, playLine, type Search, searchFor } from '../bots/search.ts';
import { present } from '../core/assert.ts';
import type { BotTurn, Game } from '../core/game.ts';
import { fastRandom } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { isSameChoice } from '../core/same-choice.ts';
import { type AdvisedMove, explainPlans } from './advice.ts';
import { lineOf, restsOnGuess } from './advice-lines.ts';
import { isMistake, LEAST_COST, logOdds, type Verdict } from './review-costs.ts';
import type { Decided } from './review-moments.ts';

/** Worlds are tried this many at a time. */
const BATCH = 16;
/** The standard error at which a chance is good enough for the chart. */
const CHART_ERROR = 0.025;
/** Wins and losses are far noisier than estimated chances, so near a game's end the chart may take this many worlds. */
const WORLDS_OF_RESULTS = 96;
/** A move that seems to lose is tried until its cost has this standard error, or in this many worlds. */
const PROOF = { error: 0.015, worlds: 256 };
/** A verdict's margin, in standard errors. */
const MARGIN = 3;
/** How many options are measured beside the move made. */
const RIVALS = 3;

export interface Reviewer<G extends GameTypes> {
  game: Game<G>;
  sage: Weigher<G>;
}

/** Plain data, so that it can cross to a worker. */
export interface Sight<G extends GameTypes = GameTypes> {
  seat: Seat;
  seats: number;
  view: G['view'];
}

export interface Choosing<G extends GameTypes = GameTypes> extends Sight<G> {
  decided: Decided<G>;
  seed: string;
}

/** A decision in full, with the very figures of its verdict. */
export interface Explained<G extends GameTypes = GameTypes> {
  /** Up to three, best first. */
  moves: AdvisedMove<G>[];
  made: AdvisedMove<G>;
  tried?: { move: AdvisedMove<G>; isGood: boolean };
}

interface Trial<G extends GameTypes> {
  plan: Plan<G>;
  /** By world. */
  outcomes: number[];
  /** It is a certain win, and nothing unseen has come into its line in any world. */
  isProved: boolean;
}

/** The variance of their mean. A few wins or losses can agree by luck, so it is raised as if one had disagreed. */
function doubtIn(outcomes: number[], variance: number): number {
  return (variance + Number(outcomes.some(Number.isInteger)) / outcomes.length) / outcomes.length;
}

/** Fresh worlds for one moment. Every moment uses the same random numbers, which keeps the chart from jittering. */
class Trials<G extends GameTypes> {
  readonly search: Search<G>;
  private readonly worlds: G['state'][] = [];

  constructor(
    private readonly reviewer: Reviewer<G>,
    private readonly sight: Sight<G>,
  ) {
    const turn = { seat: sight.seat, view: () => sight.view, random: fastRandom('chart') };
    this.search = searchFor(reviewer.game.rules, reviewer.sage.heuristics, turn);
  }

  addWorlds(trials: Trial<G>[]): void {
    this.worlds.push(...Array.from({ length: BATCH }, this.search.imagine));
    for (const trial of trials) this.caughtUp(trial);
  }

  of(plan: Plan<G>): Trial<G> {
    return this.caughtUp({ plan, outcomes: [], isProved: plan.isCertain === true });
  }

  private caughtUp(trial: Trial<G>): Trial<G> {
    for (const world of this.worlds.slice(trial.outcomes.length)) {
      const state = this.search.rules.clone(world);
      const moves = trial.plan.playOut(state);
      const outcome = chanceIn(this.search, state);
      trial.outcomes.push(outcome);
      trial.isProved &&= outcome === 1 && !this.isGuess(world, moves);
    }
    return trial;
  }

  private isGuess(world: G['state'], moves: Move<G>[]): boolean {
    const { rules, advising } = this.reviewer.game;
    return restsOnGuess(lineOf({ ...this.sight, rules, advising: present(advising, 'advice') }, world, moves, true));
  }

  /** The mean, calibrated. Only a proven win is 1. */
  chanceOf({ outcomes, isProved }: Omit<Trial<G>, 'plan'>): number {
    if (isProved) return 1;
    const { slope } = present(this.reviewer.game.reviewing, 'review');
    const even = logOdds(1 / this.sight.seats);
    return 1 / (1 + Math.exp(-(even + slope * (logOdds(meanOf(outcomes)) - even))));
  }

  isCharted(outcomes: number[]): boolean {
    const { chartWorlds } = present(this.reviewer.game.reviewing, 'review');
    if (outcomes.length >= Math.max(chartWorlds, outcomes.some(Number.isInteger) ? WORLDS_OF_RESULTS : 0)) return true;
    const mean = meanOf(outcomes);
    return doubtIn(outcomes, meanOf(outcomes.map((each) => (each - mean) ** 2))) <= CHART_ERROR ** 2;
  }

  verdictOn(made: Trial<G>, best: Trial<G>): Verdict<G> {
    const chances = { made: this.chanceOf(made), best: this.chanceOf(best) };
    const { mean, variance } = gap(best.outcomes, made.outcomes);
    // The margin is calibrated in step with the cost.
    const scale = mean > 0 ? (chances.best - chances.made) / mean : 1;
    return { best: best.plan.choice, chances, margin: MARGIN * scale * Math.sqrt(variance / made.outcomes.length) };
  }
}

/** The chart's chance at a moment when the player has nothing to decide. */
export function chanceAt<G extends GameTypes>(reviewer: Reviewer<G>, sight: Sight<G>): number {
  const trials = new Trials(reviewer, sight);
  const { search } = trials;
  const outcomes: number[] = [];
  do {
    for (let left = BATCH; left > 0; left--) outcomes.push(outcomeOf(search, search.imagine(), []));
  } while (!trials.isCharted(outcomes));
  return trials.chanceOf({ outcomes, isProved: false });
}

function turnOf<G extends GameTypes>({ seat, view, decided, seed }: Choosing<G>): BotTurn<G> {
  return { seat, view: () => view, decision: decided.decision, random: fastRandom(seed) };
}

/** The search's plan for one choice, and its best for the others. */
function plansAt<G extends GameTypes>(
  { game, sage }: Reviewer<G>,
  choosing: Choosing<G>,
  choice: G['choice'],
): [own: Plan<G>, ...rivals: Plan<G>[]] {
  const plans = sage.weigh(turnOf(choosing), { effort: present(game.reviewing, 'review').effort, include: [choice] });
  const own = present(
    plans.find((plan) => isSameChoice(plan.choice, choice)),
    'plan',
  );
  const { areVariants } = present(game.advising, 'advice');
  const rivals: Plan<G>[] = [];
  for (const plan of plans) {
    if (plan !== own && !rivals.some((better) => areVariants(better.choice, plan.choice))) rivals.push(plan);
  }
  return [own, ...rivals.slice(0, RIVALS)];
}

/** Best first. A tie goes to a proven win, and then to the earlier. */
function ranked<G extends GameTypes>(trials: Trial<G>[]): [Trial<G>, ...Trial<G>[]] {
  const proof = ({ plan, isProved }: Trial<G>): number => Number(plan.isCertain === true) + Number(isProved);
  const [best, ...rest] = trials.toSorted(
    (one, other) => meanOf(other.outcomes) - meanOf(one.outcomes) || proof(other) - proof(one),
  );
  return [present(best, 'trial'), ...rest];
}

/** It may stop on the cost to clear a move, but never to flag one: stopping on a lucky run would overstate the loss. */
function isSettled(made: number[], best: number[]): boolean {
  if (made === best || made.length >= PROOF.worlds) return true;
  const { mean, variance } = gap(best, made);
  const error = Math.sqrt(doubtIn(made, variance));
  return made.length > BATCH && (mean + error < LEAST_COST || error <= PROOF.error);
}

/** The winners of a search are partly just the luckiest, so every figure comes from worlds that it never saw. */
function measured<G extends GameTypes>(
  reviewer: Reviewer<G>,
  choosing: Choosing<G>,
  [own, ...others]: [Plan<G>, ...Plan<G>[]],
): { trials: Trials<G>; made: Trial<G>; rivals: Trial<G>[]; verdict: Verdict<G> } {
  const trials = new Trials(reviewer, choosing);
  const rivals = others.map((plan) => trials.of(plan));
  let made = trials.of(own);
  const best = (): Trial<G> => ranked([made, ...rivals])[0];
  do trials.addWorlds([made, ...rivals]);
  while (!(trials.isCharted(best().outcomes) && isSettled(made.outcomes, best().outcomes)));

  // The search may have missed the follow-up that the move was made for.
  for (const sequel of choosing.decided.sequels) {
    if (!isMistake(trials.verdictOn(made, best()))) break;
    const line = [own.choice, ...sequel];
    const followed = trials.of({ ...own, playOut: (world) => playLine(trials.search, world, line) });
    [made] = ranked([made, followed]);
  }
  return { trials, made, rivals, verdict: trials.verdictOn(made, best()) };
}

/** Given `suspicion`, it spares itself the verdict unless the search alone puts the move that far behind another. */
export function verdictAt<G extends GameTypes>(
  reviewer: Reviewer<G>,
  choosing: Choosing<G>,
  suspicion?: number,
): Verdict<G> | undefined {
  const plans = plansAt(reviewer, choosing, choosing.decided.choice);
  const [own, rival = own] = plans;
  if (suspicion !== undefined && rival.chance - own.chance < suspicion) return undefined;
  return measured(reviewer, choosing, plans).verdict;
}

/** Repeats the work of `verdictAt`, and adds the reasons and lines. `tried` is measured in the same worlds. */
export function explainAt<G extends GameTypes>(
  reviewer: Reviewer<G>,
  choosing: Choosing<G>,
  tried?: G['choice'],
): Explained<G> {
  const { choice } = choosing.decided;
  const { trials, made, rivals } = measured(reviewer, choosing, plansAt(reviewer, choosing, choice));
  const field = [made, ...rivals];
  const [best] = ranked(field);
  const trialOf = (wanted: G['choice']): Trial<G> =>
    field.find(({ plan }) => isSameChoice(plan.choice, wanted)) ?? trials.of(plansAt(reviewer, choosing, wanted)[0]);
  const attempt = tried === undefined ? undefined : trialOf(tried);

  const plans = ranked([...new Set([...field, attempt ?? made])]).map((trial) => ({
    ...trial.plan,
    chance: trials.chanceOf(trial),
  }));
  const { moves, named } = explainPlans(reviewer.game, reviewer.sage.heuristics, turnOf(choosing), plans, {
    named: attempt ? [choice, attempt.plan.choice] : [choice],
  });
  // A wide margin must not excuse a move that did worse than the mistake itself.
  const isGood = (trial: Trial<G>): boolean =>
    !isMistake(trials.verdictOn(trial, best)) && meanOf(trial.outcomes) >= meanOf(made.outcomes);
  return {
    moves,
    made: present(named[0], 'move made'),
    tried: attempt && { move: present(named[1], 'move tried'), isGood: isGood(attempt) },
  };
}
