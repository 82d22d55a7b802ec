// The best moves, each with its chance, its line and its reasons. It is given a view, never the state or the seed.
// See docs/coach.md.
import { rankCandidates, type Search, searchFor } from '../bots/search.ts';
import type { CommonReason, LineStep, Reason } from '../core/advising.ts';
import { present } from '../core/assert.ts';
import type { BotTurn, Game, Heuristics } from '../core/game.ts';
import { fastRandom } from '../core/random.ts';
import type { Decision, GameTypes, Seat } from '../core/rules.ts';
import { isSameChoice } from '../core/same-choice.ts';
import type { Made } from './advice-lines.ts';
import { type Rival, reasonsAgainst, reasonsFor } from './advice-reasons.ts';
import { endAlike, type Plan, type Studied, type Study, study } from './advice-study.ts';

/** The shares of the time allowed by which the search, and then the study of its plans, must stop. */
const TIME = { search: 0.55, study: 0.95 };
/** How much it counts for the best move to differ from the nearest rival, from the others, and from doing nothing. */
const WEIGHT = { nearest: 1, other: 0.5, idle: 0.3 };
/** A lesser move is credited only with what scores this much. */
const CREDIT = 1;
/** Chances nearer than this are about equal. */
const CLOSE = 0.02;
/** No number of playouts makes a result certain. */
const LEAST_CHANCE = 0.002;
const LONGEST_PLAYOUT = 600;

/** Plain data, so that it can cross to a worker. */
export interface AdviceRequest<G extends GameTypes = GameTypes> {
  seat: Seat;
  view: G['view'];
  decision: Decision<G>;
  seed: string;
  /** A move to explain too, however bad it is. */
  played?: G['choice'];
  /** Scales the search. At 1 it is a bot's move. */
  effort?: number;
}

export interface AdvisedMove<G extends GameTypes = GameTypes> {
  choice: G['choice'];
  chance: number;
  /** Never empty for the best move. */
  why: Reason[];
  /** Against the best move. Never empty for any other. */
  givesUp: Reason[];
  /** All the lines of one advice are played in the same invented world. */
  line: LineStep<G>[];
}

export interface Advice<G extends GameTypes = GameTypes> {
  /** Up to three that differ, best first. */
  moves: AdvisedMove<G>[];
  played?: AdvisedMove<G>;
}

/** Whether this share of the time allowed has gone. */
export type TimeLimit = (share: number) => boolean;

/** Its clock starts when it is first asked, so that loading a game does not count. */
export function timeLimit(milliseconds: number): TimeLimit {
  let start: number | undefined;
  return (share) => {
    start ??= performance.now();
    return performance.now() - start >= share * milliseconds;
  };
}

/** The policy makes every choice but the first. */
function plainPlan<G extends GameTypes>(search: Search<G>, choice: G['choice'], chance: number): Plan<G> {
  const { rules, heuristics, seat } = search;
  const playOut = (world: G['state']): Made<G>[] => {
    const from = rules.clone(world);
    const moves = [{ seat, choice }];
    rules.apply(world, seat, choice);
    while (moves.length < LONGEST_PLAYOUT && !heuristics.atHorizon(from, world)) {
      const [next] = rules.waitingOn(world);
      if (next === undefined) break;
      const made = heuristics.policy(world, next);
      moves.push({ seat: next, choice: made });
      rules.apply(world, next, made);
    }
    return moves;
  };
  return { choice, chance, playOut };
}

function common(code: CommonReason, lacking = false): Reason[] {
  return [{ code, params: {}, usually: false, lacking }];
}

function whyBest<G extends GameTypes>({ listed, named, idle, shown }: Study<G>, { options }: Decision<G>): Reason[] {
  const best = present(listed[0], 'move');
  const others = [...new Set([...named, ...listed])].filter((other) => other !== best && !endAlike(best, other));
  const rivals = others.map(
    ({ evidence }, place): Rival => ({ evidence, weight: place ? WEIGHT.other : WEIGHT.nearest }),
  );
  if (idle) rivals.push({ evidence: idle.evidence, weight: WEIGHT.idle, isUnlisted: true });
  const reasons = reasonsFor(best.evidence, rivals, shown);
  if (reasons.length > 0) return reasons;
  if (options.length === 1) return common('onlyMove');
  const [nearest] = others;
  if (!nearest) return common('allAlike');
  return common(best.plan.chance - nearest.plan.chance < CLOSE ? 'slightlyBest' : 'best');
}

function whatItGivesUp<G extends GameTypes>(own: Studied<G>, best: Studied<G>, shown: number): Reason[] {
  if (endAlike(best, own)) return common('same', true);
  const reasons = reasonsAgainst(own.evidence, best.evidence, shown);
  return reasons.length > 0 ? reasons : common(best.plan.chance - own.plan.chance < CLOSE ? 'close' : 'worse', true);
}

export interface Explained<G extends GameTypes> {
  moves: AdvisedMove<G>[];
  named: AdvisedMove<G>[];
  /** The invented world of the lines, and each move's choices in it. It is for checking, and never for showing. */
  workings: { world: G['state']; choices: Map<AdvisedMove<G>, Made<G>[]> };
}

/** `plans` are best first, and hold each of `named`. The best is set against the first of `named`, if there is one. */
export function explainPlans<G extends GameTypes>(
  game: Game<G>,
  heuristics: Heuristics<G>,
  turn: BotTurn<G>,
  plans: Plan<G>[],
  { named = [], stop }: { named?: G['choice'][]; stop?: () => boolean } = {},
): Explained<G> {
  const { seat, decision } = turn;
  const advising = present(game.advising, 'advice');
  const search = searchFor(game.rules, heuristics, turn);
  const asked = { rules: game.rules, advising, seat, view: turn.view(), decision, imagine: search.imagine };
  const idle = decision.options.find(advising.isIdle);
  const found = study(asked, plans, named, idle === undefined ? undefined : plainPlan(search, idle, 0), stop);
  const { listed, shown, worlds } = found;
  const best = present(listed[0], 'move');
  const choices = new Map<AdvisedMove<G>, Made<G>[]>();
  const advised = new Map<Studied<G>, AdvisedMove<G>>();
  for (const own of new Set([...listed, ...found.named])) {
    const { line, moves } = present(own.runs[shown], 'line');
    const rivals = [{ evidence: best.evidence, weight: WEIGHT.nearest }];
    const why = own === best ? whyBest(found, decision) : reasonsFor(own.evidence, rivals, shown, CREDIT).slice(0, 1);
    const givesUp = own === best ? [] : whatItGivesUp(own, best, shown);
    const move = { choice: own.plan.choice, chance: own.plan.chance, why, givesUp, line };
    advised.set(own, move);
    choices.set(move, moves);
  }
  const moveOf = (own: Studied<G>): AdvisedMove<G> => present(advised.get(own), 'move');
  return { moves: listed.map(moveOf), named: found.named.map(moveOf), workings: { world: worlds[shown], choices } };
}

/** The search ranks by more than the bare means, so a lesser move's is held to the one before it. */
function neverRising<G extends GameTypes>(plans: Plan<G>[]): Plan<G>[] {
  let ceiling = 1 - LEAST_CHANCE;
  return plans.map((plan) => {
    ceiling = Math.min(ceiling, Math.max(LEAST_CHANCE, plan.chance));
    return { ...plan, chance: ceiling };
  });
}

/** `advise`, with its workings. */
export async function workOutAdvice<G extends GameTypes>(
  game: Game<G>,
  { seat, view, decision, seed, played, effort = 1 }: AdviceRequest<G>,
  limit?: TimeLimit,
): Promise<Explained<G>> {
  const heuristics = present(game.heuristics, 'heuristics');
  const turn = { seat, decision, view: () => view, random: fastRandom(seed) };
  const named = decision.options.filter((option) => played !== undefined && isSameChoice(option, played));
  limit?.(0);
  const search = searchFor(game.rules, heuristics, turn, () => limit?.(TIME.search) ?? false);
  const { width, playouts } = heuristics.levels.kage;
  const shortlist = heuristics.shortlist(search.imagine(), seat, decision).slice(0, width);
  const added = named.filter((choice) => !shortlist.some((each) => isSameChoice(each.choice, choice)));
  const candidates = [...shortlist, ...added.map((choice) => ({ choice, doubt: 0 }))];
  const plans = rankCandidates(search, candidates, effort * playouts).map(({ choice, chance }) =>
    plainPlan(search, choice, chance),
  );
  return explainPlans(game, heuristics, turn, neverRising(plans), { named, stop: () => limit?.(TIME.study) ?? false });
}

/** With no `limit`, the same request always gets the same advice. */
export async function advise<G extends GameTypes>(
  game: Game<G>,
  request: AdviceRequest<G>,
  limit?: TimeLimit,
): Promise<Advice<G>> {
  const { moves, named } = await workOutAdvice(game, request, limit);
  return { moves, played: named[0] };
}
