// Plays the search's best plans out in shared worlds, and picks the world whose lines are shown. See docs/coach.md.
import { meanOf, shareOfWin } from '../bots/search.ts';
import type { LineStep } from '../core/advising.ts';
import { present } from '../core/assert.ts';
import type { Decision, GameTypes } from '../core/rules.ts';
import { isSameChoice } from '../core/same-choice.ts';
import { lineOf, type Made, type Onlooker } from './advice-lines.ts';
import { type Evidence, keyOf, oddness } from './advice-reasons.ts';

const LISTED = 3;
/** The most plans that are tried in the hope of one that differs. */
const CONSIDERED = 8;
/** The first few worlds tell which plans come to the same, and are played however little time is left. */
const WORLDS = { first: 4, all: 24 };
/** Two plans are one if they end alike in this share of the worlds, and their chances are this close. */
const ALIKE = { share: 0.75, chance: 0.03 };
/** Against the worth of facts: a line that is shown should not end in an upset. */
const RESULT_WORTH = 10;

export interface Plan<G extends GameTypes> {
  choice: G['choice'];
  chance: number;
  playOut(world: G['state']): Made<G>[];
}

export interface Asked<G extends GameTypes> extends Onlooker<G> {
  decision: Decision<G>;
  imagine(): G['state'];
}

/** Each list is by world. */
export interface Studied<G extends GameTypes> {
  plan: Plan<G>;
  runs: { moves: Made<G>[]; line: LineStep<G>[]; upshot: string; won: number }[];
  evidence: Evidence;
}

export interface Study<G extends GameTypes> {
  listed: Studied<G>[];
  named: Studied<G>[];
  /** Doing nothing, if that is an option and is not among the others. */
  idle?: Studied<G>;
  worlds: G['state'][];
  /** The most typical of them. */
  shown: number;
}

/** Plays the plan out in those worlds that it has not met yet. */
function catchUp<G extends GameTypes>(asked: Asked<G>, studied: Studied<G>, worlds: G['state'][]): Studied<G> {
  const { rules, advising, seat, view, decision } = asked;
  const { plan, runs, evidence } = studied;
  for (const world of worlds.slice(runs.length)) {
    const end = rules.clone(world);
    const moves = plan.playOut(end);
    const result = rules.result(end);
    const line = lineOf(asked, world, moves, result !== undefined);
    const trial = { seat, view, decision, choice: plan.choice, line };
    runs.push({ moves, line, upshot: advising.upshotOf(trial), won: result ? shareOfWin(result, seat) : 0 });
    // Of two facts that are the same, the first is kept.
    const facts = advising.factsOf(trial).reverse();
    evidence.push(new Map(facts.map((fact) => [keyOf(fact), fact])));
  }
  return studied;
}

export function endAlike<G extends GameTypes>(one: Studied<G>, other: Studied<G>): boolean {
  const same = one.runs.map(({ upshot }, world) => Number(upshot === other.runs[world]?.upshot));
  return meanOf(same) >= ALIKE.share && Math.abs(one.plan.chance - other.plan.chance) <= ALIKE.chance;
}

/** The first counts double, since its line is the one that most people will look at. */
function mostTypical<G extends GameTypes>(moves: Studied<G>[]): number {
  const byMove = moves.map(({ evidence, runs }, place) => {
    const wins = meanOf(runs.map(({ won }) => won));
    const upset = (world: number): number => RESULT_WORTH * Math.abs((runs[world]?.won ?? 0) - wins);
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
  idle: Plan<G> | undefined,
  stop?: () => boolean,
): Study<G> {
  const worlds = Array.from({ length: WORLDS.first }, () => asked.imagine());
  const begun = new Map<Plan<G>, Studied<G>>();
  const begin = (plan: Plan<G>): Studied<G> => {
    const studied = begun.get(plan) ?? catchUp(asked, { plan, runs: [], evidence: [] }, worlds);
    begun.set(plan, studied);
    return studied;
  };
  const listed: Studied<G>[] = [];
  for (const plan of plans) {
    if (listed.length === LISTED || begun.size === CONSIDERED || (begun.size >= LISTED && stop?.())) break;
    if (listed.some((better) => asked.advising.areVariants(better.plan.choice, plan.choice))) continue;
    const studied = begin(plan);
    if (!listed.some((better) => endAlike(better, studied))) listed.push(studied);
  }
  const planOf = (choice: G['choice']): Plan<G> | undefined => plans.find((plan) => isSameChoice(plan.choice, choice));
  const extra = named.map((choice) => begin(present(planOf(choice), 'plan')));
  const told = [...new Set([...listed, ...extra])];
  const foil = idle && !told.some(({ plan }) => isSameChoice(plan.choice, idle.choice)) ? begin(idle) : undefined;
  while (worlds.length < WORLDS.all && !stop?.()) {
    worlds.push(asked.imagine());
    for (const studied of foil ? [...told, foil] : told) catchUp(asked, studied, worlds);
  }
  return { listed, named: extra, idle: foil, worlds, shown: mostTypical(told) };
}
