// Swiss pairing (E2.4 to E2.9): the ideal pairs first, then weighted matching wherever they hold a rematch.
import blossom from 'edmonds-blossom-fixed';
import { present } from '../core/assert.ts';
import { fastRandom, shuffle } from '../core/random.ts';
import type { Score } from './standings.ts';
import type { EntrantId, Match } from './tournament.ts';

export type Contender = Pick<Score, 'id' | 'points' | 'opponents' | 'byes'>;

/** Plain data, so that it can cross to a worker. */
export interface SwissRound {
  /** Best first. */
  field: Contender[];
  /** Shuffles those on equal points, as in round 1. */
  lot?: string;
}

type Pair = [Contender, Contender];

/**
 * Matching all of 2,048 players takes over a minute. Among 64 who have each met at most 31, everyone is still free to
 * meet half, so a pairing with no rematch exists among those 64 alone (Dirac's theorem).
 */
const WINDOW_PAIRS = 32;

/** Each outweighs any sum of the ones after it. */
const COST = { rematch: 1e14, pointsApart: 1e7, groupSplit: 4e3, mostPlacesFromIdeal: 100 };

const haveMet = ([one, other]: Pair): boolean => one.opponents.includes(other.id);

/** E2.5: within a group the top half meets the bottom half, and whoever is left over meets the best of the next. */
function idealPairs(field: Contender[]): Pair[] {
  const pairs: Pair[] = [];
  let leftOver: Contender | undefined;
  for (const points of new Set(field.map((contender) => contender.points))) {
    const group = field.filter((contender) => contender.points === points);
    if (leftOver) pairs.push([leftOver, present(group.shift(), 'player')]);
    leftOver = group.length % 2 === 1 ? group.pop() : undefined;
    const bottom = group.splice(group.length / 2);
    pairs.push(...group.map((top, index): Pair => [top, present(bottom[index], 'player')]));
  }
  return pairs;
}

/** The same players in the pairs that cost least. */
function rematched(pairs: Pair[], placeOf: (contender: Contender) => number): Pair[] {
  const players = pairs.flat();
  const at = (index: number): Contender => present(players[index], 'player');
  const groups = [...new Set(players.map(({ points }) => points))].sort((a, b) => a - b);
  // Of pairings that are as close, the one that splits lower groups, so that the leaders meet.
  const splitHeight = (one: Contender, other: Contender): number =>
    one.points === other.points ? 0 : groups.indexOf(Math.max(one.points, other.points));
  const edges: [number, number, number][] = [];
  for (const [i, one] of players.entries()) {
    for (const [j, other] of players.slice(0, i).entries()) {
      // Partners sit side by side in `players`.
      const astray = Math.abs(placeOf(at(i ^ 1)) - placeOf(other)) + Math.abs(placeOf(at(j ^ 1)) - placeOf(one));
      const cost =
        (haveMet([one, other]) ? COST.rematch : 0) +
        (one.points - other.points) ** 2 * COST.pointsApart +
        splitHeight(one, other) * COST.groupSplit +
        Math.min(astray, COST.mostPlacesFromIdeal);
      edges.push([i, j, 2 * COST.rematch - cost]);
    }
  }
  return blossom(edges, true)
    .map((mate, index): Pair => [at(index), at(mate)])
    .filter(([one, other]) => placeOf(one) < placeOf(other))
    .sort(([one], [other]) => placeOf(one) - placeOf(other));
}

function pairEven(field: Contender[]): Pair[] {
  const places = new Map(field.map((contender, place) => [contender, place]));
  const placeOf = (contender: Contender): number => present(places.get(contender), 'place');
  const pairs = idealPairs(field);
  if (pairs.length <= WINDOW_PAIRS) return pairs.some(haveMet) ? rematched(pairs, placeOf) : pairs;
  for (const [index, pair] of pairs.entries()) {
    if (!haveMet(pair)) continue;
    const start = Math.max(0, Math.min(index - WINDOW_PAIRS / 2, pairs.length - WINDOW_PAIRS));
    pairs.splice(start, WINDOW_PAIRS, ...rematched(pairs.slice(start, start + WINDOW_PAIRS), placeOf));
  }
  return pairs.sort(([one], [other]) => placeOf(one) - placeOf(other));
}

/** E2.8: the lowest-ranked who has had none, unless that forces a rematch that another such bye would avoid. */
function pairOdd(field: Contender[]): { pairs: Pair[]; bye: Contender } {
  const fresh = field.filter(({ byes }) => byes === 0);
  let best: { pairs: Pair[]; bye: Contender; rematches: number } | undefined;
  for (const bye of (fresh.length > 0 ? fresh : field).toReversed()) {
    const pairs = pairEven(field.filter((contender) => contender !== bye));
    const rematches = pairs.filter(haveMet).length;
    if (!best || rematches < best.rematches) best = { pairs, bye, rematches };
    if (rematches === 0) break;
  }
  return present(best, 'bye');
}

/** In table order, with any bye last. */
export function pairSwiss({ field, lot }: SwissRound): Match['players'][] {
  const drawn = lot === undefined ? field : shuffle([...field], fastRandom(lot)).sort((a, b) => b.points - a.points);
  const { pairs, bye } = drawn.length % 2 === 1 ? pairOdd(drawn) : { pairs: pairEven(drawn), bye: undefined };
  const matches = pairs.map(([one, other]): [EntrantId, EntrantId] => [one.id, other.id]);
  return bye ? [...matches, [bye.id, null]] : matches;
}
