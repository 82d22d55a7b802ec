// From what each regular did on each night to their total, and from the totals to the table.
import type { Performance, Showing } from './night-results.ts';
import type { SeasonRules, SeasonTiebreaker } from './rules.ts';

export type NightId = number;

/** One regular at one night. */
export interface Appearance {
  night: NightId;
  performance: Performance;
}

export type PointSource = keyof SeasonRules['points'] | 'placing';

/** A line of the explanation of a total. */
export interface NightScore {
  night: NightId;
  showing: Showing;
  place: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  cutWins: number;
  from: Record<PointSource, number>;
  points: number;
  /** Among the regular's best nights. */
  counts: boolean;
}

/** The tiebreakers look at every night that the regular played, and not only at their best. */
export type Total = Record<'points' | SeasonTiebreaker, number>;

export interface TableRow extends Total {
  regular: string;
  /** Shared by those who are level on everything: 1, 2, 2, 4. */
  rank: number;
  /** What puts them below the row above. Absent for the first, and where the rank is shared. */
  behindOn?: keyof Total;
}

const NO_POINTS: NightScore['from'] = { attendance: 0, win: 0, draw: 0, bye: 0, cutWin: 0, placing: 0 };

// Indexes, since a cold table is worked out before the compiler has made destructuring cheap.
const [SHOWING, PLACE, WINS, DRAWS, BYES, CUT_WINS] = [0, 1, 2, 3, 5, 6] as const;

function hasPlayed({ performance }: Appearance): boolean {
  return performance[SHOWING] === 'played' || performance[SHOWING] === 'won';
}

function sourcesOf({ performance }: Appearance, { points, placings }: SeasonRules): NightScore['from'] {
  return {
    attendance: points.attendance,
    win: performance[WINS] * points.win,
    draw: performance[DRAWS] * points.draw,
    bye: performance[BYES] * points.bye,
    cutWin: performance[CUT_WINS] * points.cutWin,
    placing: placings[performance[PLACE] - 1] ?? 0,
  };
}

function sumOf({ attendance, win, draw, bye, cutWin, placing }: NightScore['from']): number {
  return attendance + win + draw + bye + cutWin + placing;
}

/** In the order given, which is that of the nights. Of two equal nights, the earlier counts. */
export function scoreNights(appearances: Appearance[], rules: SeasonRules): NightScore[] {
  const scores = appearances.map((appearance): NightScore => {
    const { night, performance } = appearance;
    const [showing, place, wins, draws, losses, byes, cutWins] = performance;
    const counts = hasPlayed(appearance);
    const from = counts ? sourcesOf(appearance, rules) : NO_POINTS;
    return { night, showing, place, wins, draws, losses, byes, cutWins, from, points: sumOf(from), counts };
  });
  const played = scores.filter(({ counts }) => counts).sort((one, other) => other.points - one.points);
  for (const score of played.slice(rules.best ?? played.length)) score.counts = false;
  return scores;
}

/** What `scoreNights` adds up to, without building its explanation. */
export function totalOf(appearances: Appearance[], rules: SeasonRules): Total {
  const played = appearances.filter(hasPlayed);
  const points = new Int32Array(played.map((appearance) => sumOf(sourcesOf(appearance, rules)))).sort().reverse();
  return {
    points: points.subarray(0, rules.best).reduce((sum, each) => sum + each, 0),
    titles: played.filter(({ performance }) => performance[SHOWING] === 'won').length,
    wins: played.reduce((sum, { performance }) => sum + performance[WINS] + performance[CUT_WINS], 0),
    nights: played.length,
    bestNight: points[0] ?? 0,
  };
}

/** Those who share a rank stay in the order given. Someone who has played no night has no row. */
export function rankTotals(totals: Map<string, Total>, { tiebreakers }: SeasonRules): TableRow[] {
  const steps = ['points', ...tiebreakers] as const;
  const firstDifference = (one: Total, other: Total) => steps.find((step) => one[step] !== other[step]);
  const rows = [...totals]
    .filter(([, { nights }]) => nights > 0)
    .map(([regular, total]): TableRow => ({ regular, rank: 1, ...total }))
    .sort((one, other) => {
      const step = firstDifference(one, other);
      return step ? other[step] - one[step] : 0;
    });
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (!above) continue;
    row.behindOn = firstDifference(above, row);
    row.rank = row.behindOn ? index + 1 : above.rank;
  }
  return rows;
}
