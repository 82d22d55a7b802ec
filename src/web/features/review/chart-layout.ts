// Where things go on the chart, as percentages of its width and height.

const MOST_LABELS = 7;
/** Between the middles of two numbered pins. */
const PIN_GAP = 10;

export interface Band {
  period: number;
  from: number;
  to: number;
  labelled: boolean;
}

export function xOf(at: number, count: number): number {
  return (100 * at) / Math.max(1, count - 1);
}

export function yOf(chance: number): number {
  return 100 * (1 - chance);
}

/** One for each round or turn, given each moment's. A long game labels only some. */
export function bandsOf(periods: number[]): Band[] {
  const distinct = [...new Set(periods)];
  const longest = Math.max(...distinct);
  const every = [1, 2, 5, 10, 20].find((step) => longest / step <= MOST_LABELS) ?? 50 * Math.ceil(longest / 350);
  return distinct.map((period) => ({
    period,
    from: xOf(periods.indexOf(period), periods.length),
    to: Math.min(100, xOf(periods.lastIndexOf(period) + 1, periods.length)),
    labelled: period > 0 && period % every === 0,
  }));
}

/** The points of the line, as far as it has been worked out without a gap. */
export function lineOf(chances: (number | undefined)[], count: number): [x: number, y: number][] {
  const gap = chances.indexOf(undefined);
  return chances.slice(0, gap < 0 ? count : gap).map((chance = 0, at) => [xOf(at, count), yOf(chance)]);
}

/** Moves pins, given from left to right, just far enough that none covers another. */
export function spread(wanted: number[]): number[] {
  const placed: number[] = [];
  for (const x of wanted) placed.push(Math.max(x, (placed.at(-1) ?? -PIN_GAP) + PIN_GAP));
  return placed.map((x, place) => Math.min(x, 100 - PIN_GAP * (placed.length - 1 - place)));
}
