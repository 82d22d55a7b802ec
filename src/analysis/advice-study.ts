// Plays the search's best plans out in shared worlds, and keeps those that differ. See docs/coach.md.
import type { Plan } from '../bots/sage/sage.ts';
import { chanceIn, gap, type Move, meanOf, playLine, type Search } from '../bots/search.ts';
import type { LineStep } from '../core/advising.ts';
import { present } from '../core/assert.ts';
import type { Decision, GameTypes } from '../core/rules.ts';
import { isSameChoice } from '../core/same-choice.ts';
import { finishAction, lineOf, type Onlooker, restsOnGuess } from './advice-lines.ts';
import { type Evidence, keyOf, oddness } from './advice-reasons.ts';

const LISTED = 3;
/** The most plans that are tried in the hope of one that differs. */
const CONSIDERED = 8;
/**
 * The `first` worlds tell which plans come to the same, and are played however little time is left. Wins and losses are
 * far noisier than estimated chances, and take more.
 */
const WORLDS = { first: 5, ofChances: 24, ofResults: 64 };
/** Two plans are one if they always end alike, or do in this share of the worlds with chances this close. */
const ALIKE = { share: 0.75, chance: 0.03 };
/** Against the worth of facts: a line that is shown should not end in an upset. */
const OUTCOME_WORTH = 15;

export interface Asked<G extends GameTypes> extends Onlooker<G> {
  decision: Decision<G>;
  search: Search<G>;
}

/** Each list is by world. */
export interface Studied<G extends GameTypes> {
  plan: Plan<G>;
  runs: { moves: Move<G>[]; line: LineStep<G>[]; upshot: string }[];
  /** The winning chance at the horizon. */
  outcomes: number[];
  evidence: Evidence;
}

export interface Study<G extends GameTypes> {
  listed: Studied<G>[];
  named: Studied<G>[];
  /** Doing nothing, if that is an option and is not among the others. */
  idle?: Studied<G>;
  worlds: G['state'][];
}

/** For a choice that the search did not weigh. The policy makes all that follow. */
export function plainPlan<G extends GameTypes>(search: Search<G>, choice: G['choice']): Plan<G> {
  return { choice, chance: 0, worlds: 0, playOut: (world) => playLine(search, world, [choice]) };
}

/** Plays the plan out in those worlds that it has not met yet. */
function catchUp<G extends GameTypes>(asked: Asked<G>, studied: Studied<G>, worlds: G['state'][]): Studied<G> {
  const { rules, advising, seat, view, decision, search } = asked;
  const { plan, runs, outcomes, evidence } = studied;
  for (const world of worlds.slice(runs.length)) {
    const end = rules.clone(world);
    const moves = plan.playOut(end);
    moves.push(...finishAction(asked, search.heuristics, end));
    const result = rules.result(end);
    const line = lineOf(asked, world, moves, result !== undefined);
    const trial = { seat, view, decision, choice: plan.choice, line };
    runs.push({ moves, line, upshot: advising.upshotOf(trial) });
    outcomes.push(chanceIn(search, end));
    if (plan.isCertain && outcomes.at(-1) !== 1) studied.plan = { ...plan, isCertain: false };
    // Of two facts that are the same, the first is kept.
    const facts = advising.factsOf(trial).reverse();
    evidence.push(new Map(facts.map((fact) => [keyOf(fact), fact])));
  }
  return studied;
}

export function isProved<G extends GameTypes>({ plan, runs }: Studied<G>): boolean {
  return plan.isCertain === true && !runs.some(({ line }) => restsOnGuess(line));
}

export function endAlike<G extends GameTypes>(one: Studied<G>, other: Studied<G>): boolean {
  const same = meanOf(other.runs.map(({ upshot }, world) => Number(upshot === one.runs[world]?.upshot)));
  return same === 1 || (same >= ALIKE.share && Math.abs(gap(other.outcomes, one.outcomes).mean) <= ALIKE.chance);
}

/** The world nearest to the mean. The first move counts double, since most people look only at its line. */
export function mostTypical<G extends GameTypes>(moves: Studied<G>[]): number {
  const byMove = moves.map(({ evidence, outcomes }, place) => {
    const mean = meanOf(outcomes);
    const upset = (world: number): number => OUTCOME_WORTH * Math.abs((outcomes[world] ?? 0) - mean);
    return oddness(evidence).map((distance, world) => (place === 0 ? 2 : 1) * (distance + upset(world)));
  });
  const totals = present(byMove[0], 'move').map((_, world) => meanOf(byMove.map((each) => each[world] ?? 0)));
  return totals.indexOf(Math.min(...totals));
}

/** `plans` are best first, and hold each of `named`. */
export function study<G extends GameTypes>(
  asked: Asked<G>,
  plans: Plan<G>[],
  named: G['choice'][],
  stop?: () => boolean,
): Study<G> {
  const { advising, decision, search } = asked;
  const worlds = Array.from({ length: WORLDS.first }, search.imagine);
  const begun = new Map<Plan<G>, Studied<G>>();
  const begin = (plan: Plan<G>): Studied<G> => {
    const studied = begun.get(plan) ?? catchUp(asked, { plan, runs: [], outcomes: [], evidence: [] }, worlds);
    begun.set(plan, studied);
    return studied;
  };
  const listed: Studied<G>[] = [];
  for (const plan of plans) {
    if (listed.length === LISTED || begun.size === CONSIDERED || (begun.size >= LISTED && stop?.())) break;
    if (listed.some((better) => advising.areVariants(better.plan.choice, plan.choice, asked.view))) continue;
    const studied = begin(plan);
    if (!listed.some((better) => endAlike(better, studied))) listed.push(studied);
  }
  const planOf = (choice: G['choice']): Plan<G> | undefined => plans.find((plan) => isSameChoice(plan.choice, choice));
  const extra = named.map((choice) => begin(present(planOf(choice), 'plan')));
  const told = [...new Set([...listed, ...extra])];
  const nothing = told.some(({ plan }) => advising.isIdle(plan.choice))
    ? undefined
    : decision.options.find(advising.isIdle);
  const idle = nothing === undefined ? undefined : begin(plainPlan(search, nothing));
  const isDecided = ({ outcomes }: Studied<G>): boolean => outcomes.some(Number.isInteger);
  while (worlds.length < (told.some(isDecided) ? WORLDS.ofResults : WORLDS.ofChances) && !stop?.()) {
    worlds.push(search.imagine());
    for (const studied of told) catchUp(asked, studied, worlds);
    // It differs so much from the rest that a few worlds will do.
    if (idle && worlds.length <= 2 * WORLDS.first) catchUp(asked, idle, worlds);
  }
  // More worlds can show that two plans come to the same after all.
  const distinct = listed.filter((own, place) => !listed.slice(0, place).some((better) => endAlike(better, own)));
  return { listed: distinct, named: extra, idle, worlds };
}
