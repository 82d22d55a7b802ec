export const FAILURES_KEPT = 5;

export type Counts = Record<string, number>;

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
  failures: { game: number; message: string }[];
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

export function addTallies(one: Tally, other: Tally): Tally {
  return {
    games: one.games + other.games,
    errors: one.errors + other.errors,
    wins: one.wins.map((wins, bot) => wins + (other.wins[bot] ?? 0)),
    decisions: one.decisions + other.decisions,
    digest: one.digest ^ other.digest,
    failures: [...one.failures, ...other.failures].sort((a, b) => a.game - b.game).slice(0, FAILURES_KEPT),
    dealt: addCounts(one.dealt, other.dealt),
    won: addCounts(one.won, other.won),
    endings: addCounts(one.endings, other.endings),
    turns: one.turns + other.turns,
  };
}

/** Wilson's 95% interval, which stays within 0 and 1 even when one side wins every game. */
export function winInterval(wins: number, games: number): [low: number, high: number] {
  const z = 1.959964;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const reach = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}
