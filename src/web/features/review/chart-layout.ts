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

/** Moves pins sideways just far enough that none covers another. They are returned in the order given. */
export function spread(wanted: number[]): number[] {
  const fromLeft = [...wanted.entries()].sort(([, one], [, other]) => one - other);
  const placed: number[] = [];
  let previous = -PIN_GAP;
  for (const [rank, [pin, x]] of fromLeft.entries()) {
    previous = Math.max(x, previous + PIN_GAP);
    placed[pin] = Math.min(previous, 100 - PIN_GAP * (wanted.length - 1 - rank));
  }
  return placed;
}
