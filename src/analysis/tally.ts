const FAILURES_KEPT = 5;

/** The 95% point of the normal distribution. */
const Z = 1.959964;

export type Counts = Record<string, number>;

export type Interval = [low: number, high: number];

export interface Failure {
  game: number;
  message: string;
}

/** By the wall clock, so the only part of a tally that differs from run to run. */
interface Effort {
  milliseconds: number;
  /** By bot: the decisions timed, and the time that they took. */
  decisions: number[];
  thinking: number[];
}

export interface Tally {
  games: number;
  errors: number;
  /** By bot, not by seat. */
  wins: number[];
  /** In the games that finished. */
  decisions: number;
  /** The XOR of a hash of each game's number and outcome, so the order of play cannot matter. */
  digest: bigint;
  /** The first few errors. */
  failures: Failure[];
  effort: Effort;
  /** From here on, only for a game that has a survey. `dealt` and `won` are by Character. */
  dealt: Counts;
  won: Counts;
  endings: Counts;
  turns: number;
}

export function emptyTally(bots: number): Tally {
  return {
    games: 0,
    errors: 0,
    wins: Array(bots).fill(0),
    decisions: 0,
    digest: 0n,
    failures: [],
    effort: { milliseconds: 0, decisions: Array(bots).fill(0), thinking: Array(bots).fill(0) },
    dealt: {},
    won: {},
    endings: {},
    turns: 0,
  };
}

export function count(counts: Counts, key: string, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

function addCounts(one: Counts, other: Counts): Counts {
  const sum = { ...one };
  for (const [key, amount] of Object.entries(other)) count(sum, key, amount);
  return sum;
}

export function addEach(one: number[], other: number[]): number[] {
  return one.map((amount, index) => amount + (other[index] ?? 0));
}

export function earliest(failures: Failure[]): Failure[] {
  return failures.toSorted((a, b) => a.game - b.game).slice(0, FAILURES_KEPT);
}

export function addTallies(one: Tally, other: Tally): Tally {
  return {
    games: one.games + other.games,
    errors: one.errors + other.errors,
    wins: addEach(one.wins, other.wins),
    decisions: one.decisions + other.decisions,
    digest: one.digest ^ other.digest,
    failures: earliest([...one.failures, ...other.failures]),
    effort: {
      milliseconds: one.effort.milliseconds + other.effort.milliseconds,
      decisions: addEach(one.effort.decisions, other.effort.decisions),
      thinking: addEach(one.effort.thinking, other.effort.thinking),
    },
    dealt: addCounts(one.dealt, other.dealt),
    won: addCounts(one.won, other.won),
    endings: addCounts(one.endings, other.endings),
    turns: one.turns + other.turns,
  };
}

/** Wilson's 95% interval, which stays within 0 and 1 even when one side wins every game. */
export function winInterval(wins: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

/**
 * The 95% interval of a change in win rate over paired games, of which `gained` became wins and `lost` stopped being
 * wins. Agresti and Min's: half a pair is added to each of the four outcomes, so few changes never look certain.
 */
export function gainInterval(gained: number, lost: number, pairs: number): Interval {
  const size = pairs + 2;
  const centre = (gained - lost) / size;
  const reach = (Z * Math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / size)) / size;
  return [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
}
