// The best moves, each with its chance, its line and its reasons. It is given a view, never the state or the seed.
// See docs/coach.md.
import type { Plan } from '../bots/sage/sage.ts';
import { weigherFor } from '../bots/sage/weigher.ts';
import { gap, type Move, meanOf, searchFor } from '../bots/search.ts';
import type { CommonReason, LineStep, Reason } from '../core/advising.ts';
import { present } from '../core/assert.ts';
import type { BotTurn, Game, Heuristics } from '../core/game.ts';
import { fastRandom } from '../core/random.ts';
import type { Decision, GameTypes, Seat } from '../core/rules.ts';
import { isSameChoice } from '../core/same-choice.ts';
import { type Rival, reasonsAgainst, reasonsFor } from './advice-reasons.ts';
import {
  type Asked,
  endAlike,
  isProved,
  mostTypical,
  plainPlan,
  type Studied,
  type Study,
  study,
} from './advice-study.ts';
import { shortOfCertain } from './short-of-certain.ts';

/** The shares of the time allowed by which the search, and then the study of its plans, must stop. */
const TIME = { search: 0.5, study: 0.95 };
/** How much it counts for the best move to differ from the nearest rival, from the others, and from doing nothing. */
const WEIGHT = { nearest: 1, other: 0.5, idle: 0.3 };
/** A lesser move is credited only with what scores this much. */
const CREDIT = 1;
/** Chances nearer than this are about equal. */
const CLOSE = 0.02;
/** Every option of a question this small is looked at, even one that the search passes over. */
const FEW_OPTIONS = 3;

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

export interface WorkedOut<G extends GameTypes> {
  moves: AdvisedMove<G>[];
  named: AdvisedMove<G>[];
  /** The invented world of the lines, and each move's choices in it. It is for checking, and never for showing. */
  workings: { world: G['state']; choices: Map<AdvisedMove<G>, Move<G>[]> };
}

function common(code: CommonReason, lacking = false): Reason {
  return { code, params: {}, usually: false, lacking };
}

function isClose<G extends GameTypes>(best: Studied<G>, other: Studied<G>): boolean {
  return best.plan.isCertain ? other.plan.isCertain === true : best.plan.chance - other.plan.chance < CLOSE;
}

function whyBest<G extends GameTypes>(
  { listed, named, idle }: Study<G>,
  { options }: Decision<G>,
  shown: number,
): Reason[] {
  const best = present(listed[0], 'move');
  const others = [...new Set([...named, ...listed])].filter((other) => !endAlike(best, other));
  const rivals = others.map(
    ({ evidence }, place): Rival => ({ evidence, weight: place ? WEIGHT.other : WEIGHT.nearest }),
  );
  if (idle) rivals.push({ evidence: idle.evidence, weight: WEIGHT.idle, isUnlisted: true });
  const reasons = reasonsFor(best.evidence, rivals, shown);
  if (best.plan.isCertain) {
    const besides = reasons.filter(({ code }) => code !== 'endsAhead');
    return [common(isProved(best) ? 'certainWin' : 'unbeaten'), ...besides.slice(0, 1)];
  }
  if (reasons.length > 0) return reasons;
  if (options.length === 1) return [common('onlyMove')];
  const [nearest] = others;
  if (!nearest) return [common('allAlike')];
  return [common(isClose(best, nearest) ? 'slightlyBest' : 'best')];
}

function whatItGivesUp<G extends GameTypes>(own: Studied<G>, best: Studied<G>, shown: number): Reason[] {
  if (endAlike(best, own)) return [common('same', true)];
  const reasons = reasonsAgainst(own.evidence, best.evidence, shown);
  if (isClose(best, own)) return [...reasons.slice(0, 1), common('close', true)];
  return reasons.length > 0 ? reasons : [common(best.plan.isCertain ? 'unproved' : 'worse', true)];
}

function explain<G extends GameTypes>(found: Study<G>, decision: Decision<G>): WorkedOut<G> {
  const { listed, named, worlds } = found;
  const told = [...new Set([...listed, ...named])];
  const [best, shown] = [present(listed[0], 'move'), mostTypical(told)];
  const rivals = [{ evidence: best.evidence, weight: WEIGHT.nearest }];
  const choices = new Map<AdvisedMove<G>, Move<G>[]>();
  const advised = told.map((own) => {
    const { line, moves } = present(own.runs[shown], 'line');
    const why =
      own === best ? whyBest(found, decision, shown) : reasonsFor(own.evidence, rivals, shown, CREDIT).slice(0, 1);
    const givesUp = own === best ? [] : whatItGivesUp(own, best, shown);
    const move = { choice: own.plan.choice, chance: own.plan.chance, why, givesUp, line };
    choices.set(move, moves);
    return move;
  });
  const moveOf = (own: Studied<G>): AdvisedMove<G> => present(advised[told.indexOf(own)], 'move');
  return { moves: listed.map(moveOf), named: named.map(moveOf), workings: { world: worlds[shown], choices } };
}

function askedOf<G extends GameTypes>(game: Game<G>, heuristics: Heuristics<G>, turn: BotTurn<G>): Asked<G> {
  const { rules, advising } = game;
  const { seat, decision } = turn;
  const search = searchFor(rules, heuristics, turn);
  return { rules, advising: present(advising, 'advice'), seat, view: turn.view(), decision, search };
}

/**
 * For a caller that has done its own search, whose order and chances are kept. `plans` are best first, and hold each of
 * `named`. The best is set against the first of `named`, if there is one.
 */
export function explainPlans<G extends GameTypes>(
  game: Game<G>,
  heuristics: Heuristics<G>,
  turn: BotTurn<G>,
  plans: Plan<G>[],
  { named = [], stop }: { named?: G['choice'][]; stop?: () => boolean } = {},
): WorkedOut<G> {
  return explain(study(askedOf(game, heuristics, turn), plans, named, stop), turn.decision);
}

/**
 * The search soon drops a lesser move, so the study's worlds are added to its own. It ranks by more than the bare means,
 * so its first move stays first, and no other is shown above it.
 */
function pool<G extends GameTypes>({ listed, named }: Study<G>): void {
  const best = present(listed[0], 'move');
  const { chance: first, isCertain } = best.plan;
  const pooled = ({ plan: { worlds }, outcomes }: Studied<G>, searched: number, studied: number): number =>
    (worlds * searched + outcomes.length * studied) / (worlds + outcomes.length);
  const level = isCertain ? 1 : shortOfCertain(pooled(best, first, meanOf(best.outcomes)));
  for (const own of new Set([...listed, ...named])) {
    const behind = Math.min(0, pooled(own, own.plan.chance - first, gap(own.outcomes, best.outcomes).mean));
    const chance = own.plan.isCertain ? level : level + behind;
    own.plan = { ...own.plan, chance: isProved(best) && isProved(own) ? 1 : shortOfCertain(chance) };
  }
  listed.sort((one, other) => other.plan.chance - one.plan.chance);
}

/** `advise`, with its workings. */
export async function workOutAdvice<G extends GameTypes>(
  game: Game<G>,
  { seat, view, decision, seed, played, effort = 1 }: AdviceRequest<G>,
  limit: TimeLimit = () => false,
): Promise<WorkedOut<G>> {
  const sage = await weigherFor(game);
  limit(0);
  const turn = { seat, decision, view: () => view, random: fastRandom(seed) };
  const asked = askedOf(game, sage.heuristics, turn);
  const { search } = asked;
  const stop = (): boolean => limit(TIME.search);
  const weighed = sage.weigh(turn, { stop, effort });
  const { options } = decision;
  const named = options.filter((option) => played !== undefined && isSameChoice(option, played));
  const others = (options.length <= FEW_OPTIONS ? options : named)
    .filter((option) => !weighed.some(({ choice }) => isSameChoice(choice, option)))
    .map((option) => plainPlan(search, option));
  const found = study(asked, [...weighed, ...others], named, () => limit(TIME.study));
  pool(found);
  return explain(found, decision);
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
