// The browser build, since the other needs Node's Buffer. It runs in both.
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { MatchupReport, Rate } from './matchup.ts';

const COLUMNS = ['bot', 'deck', 'figure', 'detail', 'games', 'wins', 'value', 'low', 'high'];

type Cell = string | number;

function rounded(value: number): number {
  return Number(value.toFixed(4));
}

function cellsOf({ games, wins, interval }: Rate): Cell[] {
  return [games, wins, ...[wins / games, ...interval].map((value) => (games === 0 ? '' : rounded(value)))];
}

/** One figure a row, for a pivot table. See docs/matchups.md. */
export function matchupCsv({ bot, firstPlayer, decks }: MatchupReport, cardLabel: (id: string) => string): string {
  const rows = decks.flatMap((deck) => {
    const points = (figure: string, means: number[]): Cell[][] =>
      means.map((mean, round) => [figure, `round ${round + 1}`, deck.games, '', rounded(mean), '', '']);
    return [
      ['win rate', '', ...cellsOf(deck)],
      ...deck.opponents.map((rate) => ['win rate against', rate.name, ...cellsOf(rate)]),
      ['win rate going first', '', ...cellsOf(deck.first)],
      ['win rate going second', '', ...cellsOf(deck.second)],
      ...points('points for', deck.pointsFor),
      ...points('points against', deck.pointsAgainst),
      ...deck.cards.map((rate) => ['win rate when drawn', cardLabel(rate.id), ...cellsOf(rate)]),
    ].map((cells) => [bot, deck.name, ...cells]);
  });
  const firstRow = [bot, '', 'first player win rate', '', ...cellsOf(firstPlayer)];
  return stringify([COLUMNS, firstRow, ...rows], { escape_formulas: true, bom: true });
}
