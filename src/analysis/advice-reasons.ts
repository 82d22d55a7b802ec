// Chooses what to say of a move, by setting its facts against other moves' in the same worlds. See docs/coach.md.
import { meanOf } from '../bots/search.ts';
import type { Fact, Reason } from '../core/advising.ts';
import { sameJson } from '../core/same-json.ts';

/** A move's facts in each world, by `keyOf`. */
export type Evidence = Map<string, Fact>[];

export interface Rival {
  evidence: Evidence;
  /** How much it counts to differ from this one. */
  weight: number;
  /** Its line is not shown, so no sentence may give a difference from it. */
  isUnlisted?: boolean;
}

/** A fact sets a move apart once it holds in this much more of the worlds than it does for the rival. */
const APART = 0.25;
/** A move does something less often once it does in this much fewer of the worlds, which counts for this much. */
const [RARER, RARER_WORTH] = [0.15, 0.5];
/** A rival may have a fact this much more often before it stops being a reason at all. */
const SLACK = 0.1;
/** The part of its worth that a move's own effect keeps when it sets the move apart from nothing. */
const UNCONTESTED = 0.15;
/** A second reason must score this part of the first. */
const SECOND = 0.3;
/** Fewer worlds than this can agree by luck. */
const CONVINCING = 12;

interface Claim {
  reason: Reason;
  score: number;
  topics: string[];
}

export function keyOf({ code, params }: Fact): string {
  return params ? `${code} ${Object.values(params).join(' ')}` : code;
}

function shareOf<T>(worlds: T[], holds: (world: T) => boolean): number {
  return worlds.filter(holds).length / worlds.length;
}

function shareWith(evidence: Evidence, key: string): number {
  return shareOf(evidence, (facts) => facts.has(key));
}

/** Undefined unless it holds in most worlds. */
function claimOf(fact: Fact, agreeing: boolean[], score: number, lacking: boolean, amount?: number): Claim | undefined {
  const share = shareOf(agreeing, Boolean);
  if (share <= 0.5 || fact.only === (lacking ? 'having' : 'lacking')) return undefined;
  const params = { ...fact.params, ...fact.details, ...(amount !== undefined && { amount }) };
  const isSure = share === 1 && (agreeing.length >= CONVINCING || fact.isDirect);
  const usually = !isSure || (!lacking && fact.isAlwaysHedged === true);
  return { reason: { code: fact.code, params, usually, lacking }, score, topics: fact.topics };
}

function gapsOf(own: Evidence, other: Evidence, key: string): number[] {
  return own.map((facts, world) => (facts.get(key)?.amount ?? 0) - (other[world]?.get(key)?.amount ?? 0));
}

/** The difference is given as a number only if most worlds have that very number. */
function measureClaim(fact: Fact, gaps: number[], shown: number, weight: number, lacking: boolean): Claim | undefined {
  const gap = gaps[shown] ?? 0;
  if (gap <= 0) return undefined;
  const score = weight * fact.worth * meanOf(gaps);
  const [exactly, atAll] = [gaps.map((each) => each === gap), gaps.map((each) => each > 0)];
  return claimOf(fact, exactly, score, lacking, gap) ?? claimOf(fact, atAll, score, lacking, 0);
}

function claimFor(key: string, fact: Fact, own: Evidence, rivals: Rival[], shown: number): Claim | undefined {
  if (fact.amount !== undefined) {
    for (const { evidence, weight } of rivals.filter(({ isUnlisted }) => !isUnlisted)) {
      const gaps = gapsOf(own, evidence, key);
      const claim = measureClaim(fact, gaps, shown, weight, false);
      if (claim || meanOf(gaps) < -SLACK) return claim;
    }
    return undefined;
  }
  const share = shareWith(own, key);
  const leads = rivals.map(({ evidence }) => share - shareWith(evidence, key));
  if ((leads[0] ?? 0) < -SLACK) return undefined;
  const apart = rivals.map(({ weight }, index) => ((leads[index] ?? 0) >= APART ? weight * (leads[index] ?? 0) : 0));
  const agreeing = own.map((facts) => facts.has(key) && sameJson(facts.get(key)?.details, fact.details));
  return claimOf(fact, agreeing, fact.worth * Math.max(fact.isDirect ? UNCONTESTED : 0, ...apart), false);
}

function claimAgainst(key: string, fact: Fact, own: Evidence, best: Evidence, shown: number): Claim | undefined {
  if (fact.amount !== undefined) return measureClaim(fact, gapsOf(best, own, key), shown, 1, true);
  const lead = shareWith(best, key) - shareWith(own, key);
  if (lead < APART || own[shown]?.has(key)) return undefined;
  const agreeing = own.map((facts) => !facts.has(key));
  return claimOf(fact, agreeing, fact.worth * lead, true);
}

/** The strongest, and a second if it adds something. */
function strongest(found: (Claim | undefined)[], least: number): Reason[] {
  const [first, ...rest] = found
    .filter((claim): claim is Claim => claim !== undefined && claim.score > least)
    .sort((one, other) => other.score - one.score);
  if (!first) return [];
  const second = rest.find(({ topics }) => !topics.some((topic) => first.topics.includes(topic)));
  return second && second.score >= SECOND * first.score ? [first.reason, second.reason] : [first.reason];
}

/** What speaks for a move, of all that is true in the world shown. The first rival is the one that matters most. */
export function reasonsFor(own: Evidence, rivals: Rival[], shown: number, least = 0): Reason[] {
  const claims = [...(own[shown] ?? [])].map(([key, fact]) => claimFor(key, fact, own, rivals, shown));
  return strongest(claims, least);
}

/** For when both moves mostly achieve it. It compares their frequencies, so it needs no hedge. */
function claimRarer(key: string, fact: Fact, own: Evidence, best: Evidence): Claim | undefined {
  const share = shareWith(best, key);
  const lead = share - shareWith(own, key);
  if (!fact.lessOften || share <= 0.5 || lead < RARER || own.length < CONVINCING) return undefined;
  const reason = { code: fact.lessOften, params: { ...fact.params }, usually: false, lacking: true };
  return { reason, score: fact.worth * lead * RARER_WORTH, topics: fact.topics };
}

export function reasonsAgainst(own: Evidence, best: Evidence, shown: number): Reason[] {
  const claims = [...(best[shown] ?? [])].map(
    ([key, fact]) => claimAgainst(key, fact, own, best, shown) ?? claimRarer(key, fact, own, best),
  );
  return strongest(claims, 0);
}

/** For each world, how far the move's facts there lie from their means over all worlds. */
export function oddness(evidence: Evidence): number[] {
  const worths = new Map<string, number>();
  for (const facts of evidence) for (const [key, { worth }] of facts) worths.set(key, worth);
  const distances = evidence.map(() => 0);
  for (const [key, worth] of worths) {
    const values = evidence.map((facts) => facts.get(key)?.amount ?? Number(facts.has(key)));
    const mean = meanOf(values);
    for (const [world, value] of values.entries())
      distances[world] = (distances[world] ?? 0) + worth * Math.abs(value - mean);
  }
  return distances;
}
