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

const hasPlayed = ([showing]: Performance): boolean => showing === 'played' || showing === 'won';

function sourcesOf(performance: Performance, { points, placings }: SeasonRules): NightScore['from'] {
  if (!hasPlayed(performance)) return { attendance: 0, win: 0, draw: 0, bye: 0, cutWin: 0, placing: 0 };
  const [, place, wins, draws, , byes, cutWins] = performance;
  return {
    attendance: points.attendance,
    win: wins * points.win,
    draw: draws * points.draw,
    bye: byes * points.bye,
    cutWin: cutWins * points.cutWin,
    placing: placings[place - 1] ?? 0,
  };
}

/** In the order given, which is that of the nights. Of two equal nights, the earlier counts. */
export function scoreNights(appearances: Appearance[], rules: SeasonRules): NightScore[] {
  const scores = appearances.map(({ night, performance }): NightScore => {
    const [showing, place, wins, draws, losses, byes, cutWins] = performance;
    const from = sourcesOf(performance, rules);
    const points = from.attendance + from.win + from.draw + from.bye + from.cutWin + from.placing;
    return { night, showing, place, wins, draws, losses, byes, cutWins, from, points, counts: hasPlayed(performance) };
  });
  const { best = scores.length } = rules;
  if (scores.length > best) {
    const played = scores.filter(({ counts }) => counts).sort((one, other) => other.points - one.points);
    for (const score of played.slice(best)) score.counts = false;
  }
  return scores;
}

export function totalOf(scores: NightScore[]): Total {
  const total = { points: 0, titles: 0, wins: 0, nights: 0, bestNight: 0 };
  for (const { showing, wins, cutWins, points, counts } of scores) {
    if (showing === 'absent' || showing === 'disqualified') continue;
    if (counts) total.points += points;
    if (showing === 'won') total.titles++;
    total.wins += wins + cutWins;
    total.nights++;
    total.bestNight = Math.max(total.bestNight, points);
  }
  return total;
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
