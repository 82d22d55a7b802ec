import { present } from '../core/assert.ts';
import type { Settings, Tiebreaker } from './settings.ts';
import {
  type EntrantId,
  isComplete,
  type Match,
  matchOutcomeOf,
  opponentIn,
  type RankedEntrant,
  type Round,
  type Tournament,
  winnerOf,
} from './tournament.ts';

export interface Score extends Omit<RankedEntrant, 'buchholz' | 'extended' | 'behindOn'> {
  opponents: EntrantId[];
  beaten: EntrantId[];
}

export type Standing = Score & RankedEntrant;

type Scoring = Pick<Settings, 'points' | 'tiebreakers'>;

function noScore(id: EntrantId): Score {
  return { id, points: 0, wins: 0, losses: 0, draws: 0, byes: 0, opponents: [], beaten: [] };
}

function addMatch(score: Score, match: Match, { points }: Scoring): void {
  const outcome = matchOutcomeOf(match);
  if (!outcome) return;
  const opponent = opponentIn(match, score.id);
  const won = outcome.kind === 'win' && outcome.winner === score.id;
  const drew = outcome.kind === 'draw';
  score[won ? 'wins' : drew ? 'draws' : 'losses']++;
  if (opponent === null) {
    score.byes++;
    score.points += points.bye;
    return;
  }
  score.points += won ? points.win : drew ? points.draw : points.loss;
  score.opponents.push(opponent);
  if (won) score.beaten.push(opponent);
}

/** From these matches of theirs. */
export function scoreOf(id: EntrantId, matches: Match[], scoring: Scoring): Score {
  const score = noScore(id);
  for (const match of matches) addMatch(score, match, scoring);
  return score;
}

/** Counts every match that has a result. A round that a player missed gives nothing. */
function scoresOf(order: EntrantId[], rounds: Round[], scoring: Scoring): Map<EntrantId, Score> {
  const scores = new Map(order.map((id) => [id, noScore(id)]));
  for (const { matches } of rounds) {
    for (const match of matches) {
      for (const id of match.players) {
        const score = scores.get(id ?? -1);
        if (score) addMatch(score, match, scoring);
      }
    }
  }
  return scores;
}

/** Splits players who are level so far into groups that are still level after this step, best first. */
function split(level: Standing[], step: 'points' | Tiebreaker): Standing[][] {
  if (step !== 'headToHead') {
    const values = [...new Set(level.map((standing) => standing[step]))].sort((a, b) => b - a);
    return values.map((value) => level.filter((standing) => standing[step] === value));
  }
  // E3.5.
  const [one, other] = level;
  if (level.length !== 2 || !one || !other) return [level];
  const winsOver = (winner: Standing, { id }: Standing): number => winner.beaten.filter((each) => each === id).length;
  const lead = winsOver(one, other) - winsOver(other, one);
  if (lead === 0) return [level];
  return lead > 0 ? [[one], [other]] : [[other], [one]];
}

function rank(level: Standing[], [step, ...later]: ('points' | Tiebreaker)[]): Standing[] {
  if (level.length === 1) return level;
  return (step ? split(level, step) : level.map((standing) => [standing])).flatMap((group, index) => {
    const ranked = rank(group, later);
    if (index > 0 && ranked[0]) ranked[0].behindOn = step ?? 'order';
    return ranked;
  });
}

/** E3.4. Those who have dropped still count for their opponents (E2.9), and so do those left `unranked`. */
export function swissStandings(
  order: EntrantId[],
  rounds: Round[],
  scoring: Scoring,
  unranked: (id: EntrantId) => boolean = () => false,
): Standing[] {
  const scores = scoresOf(order, rounds, scoring);
  const sumOver = ({ opponents }: Score, value: (id: EntrantId) => number | undefined): number =>
    opponents.reduce((sum, id) => sum + (value(id) ?? 0), 0);
  const buchholz = new Map([...scores].map(([id, score]) => [id, sumOver(score, (each) => scores.get(each)?.points)]));
  const all = [...scores.values()].map(
    (score): Standing => ({
      ...score,
      buchholz: buchholz.get(score.id) ?? 0,
      extended: sumOver(score, (each) => buchholz.get(each)),
    }),
  );
  const ranked = all.filter(({ id }) => !unranked(id));
  const last = all
    .filter(({ id }) => unranked(id))
    .map((each): Standing => ({ ...each, behindOn: 'disqualification' }));
  return [...(ranked.length > 0 ? rank(ranked, ['points', ...scoring.tiebreakers]) : []), ...last];
}

/** The Swiss rounds whose results are all in, so that nobody's tiebreakers swing while a round is played. */
export function countedRounds({ rounds }: Tournament): Round[] {
  return rounds.filter((round) => round.top === undefined && (round !== rounds.at(-1) || isComplete(round)));
}

/** By how far each got in the cut, and then by Swiss rank. The disqualified come last. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { order, rounds, settings, entrants } = tournament;
  const isOut = (id: EntrantId): boolean => entrants[id]?.status === 'disqualified';
  const swiss = swissStandings(order, countedRounds(tournament), settings, isOut);
  const reached = new Map<EntrantId | null | undefined, number>();
  for (const { number, matches } of rounds.filter(({ top }) => top !== undefined)) {
    for (const match of matches) {
      for (const id of match.players) reached.set(id, number);
      reached.set(winnerOf(match), number + 1);
    }
  }
  const depth = ({ id }: Standing): number => (isOut(id) ? -1 : (reached.get(id) ?? 0));
  const final = swiss.toSorted((one, other) => depth(other) - depth(one));
  const places = new Map(swiss.map((standing, place) => [standing, place]));
  const steps = ['points', ...settings.tiebreakers, 'order'];
  return final.map((standing, place): Standing => {
    const above = final[place - 1];
    if (!above) return { ...standing, behindOn: undefined };
    if (isOut(standing.id)) return standing;
    if (depth(above) > depth(standing)) return { ...standing, behindOn: 'cut' };
    // Two players are told apart by the earliest tiebreaker that separates any neighbours between them.
    const between = swiss.slice(present(places.get(above), 'place') + 1, present(places.get(standing), 'place') + 1);
    const causes = between.map(({ behindOn }) => behindOn);
    return { ...standing, behindOn: causes.sort((a, b) => steps.indexOf(a ?? '') - steps.indexOf(b ?? ''))[0] };
  });
}

export function rankedEntrants(tournament: Tournament): RankedEntrant[] {
  return standingsOf(tournament).map(({ opponents: _, beaten: __, ...row }) => row);
}
