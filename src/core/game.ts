import type { ZodType } from 'zod';
import type { Advising } from './advising.ts';
import type { Learned } from './learned.ts';
import type { Random } from './random.ts';
import type { Decision, GameTypes, Rules, Seat } from './rules.ts';
import type { Clock } from './terms.ts';

/** All that a bot is given: never the state or the seed. */
export interface BotTurn<G extends GameTypes> {
  seat: Seat;
  decision: Decision<G>;
  /** Built on demand, since a view costs more than most decisions. */
  view(): G['view'];
  random: Random;
}

export interface Bot<G extends GameTypes> {
  choose(turn: BotTurn<G>): G['choice'];
  /** It only ever picks an option at random, so `randomOption` may answer for it. */
  isRandom?: boolean;
  /**
   * The choice that `choose` would make, for a bot so quick that a view would be a third of its cost. Only a simulation
   * calls it, and a test holds it to reading no secret.
   */
  glance?(state: G['state'], seat: Seat, decision: Decision<G>): G['choice'];
}

/** An option worth searching. */
export interface Candidate<G extends GameTypes> {
  choice: G['choice'];
  /** A handicap in the ranking: this many times the playouts' noise, divided by the number of playouts. */
  doubt: number;
}

/** A fixed amount of search for each decision, so that seeded games repeat on any machine. */
export interface Level {
  /** How many options it weighs. */
  width: number;
  playouts: number;
  /** If set, the bot keeps genin's choice unless another multiplies its odds of winning by more than this. */
  loyalty?: number;
}

/** What the search must be told about a game. Every state here is one invented from a view, never the real one. */
export interface Heuristics<G extends GameTypes> {
  levels: Record<'chunin' | 'jonin' | 'kage', Level>;
  /** What the cards that this seat has not seen are likely to be. */
  guess(view: G['view'], seat: Seat): G['guess'];
  /** Most promising first, and never empty. */
  shortlist(world: G['state'], seat: Seat, decision: Decision<G>): Candidate<G>[];
  /** A quick choice, for playouts. It reads only what its seat could see. */
  policy(world: G['state'], seat: Seat): G['choice'];
  /** Whether a playout has gone far enough for `chance` to score it. */
  atHorizon(from: G['state'], reached: G['state']): boolean;
  /** The seat's winning chance at a horizon, from 0 to 1. */
  chance(world: G['state'], seat: Seat): number;
}

/** What a game review must be told about a game. See docs/review.md. */
export interface Reviewing<G extends GameTypes> {
  /** What the game's length is counted in. */
  period: 'Round' | 'Turn';
  /** 0 before the first. */
  periodOf(state: G['state']): number;
  /** The most worlds that one point of the chart rests on. */
  chartWorlds: number;
  /** Scales the search that first looks for a better move. Sage's move at a table takes 1. */
  effort: number;
  /** Calibrates the playouts' chance, by scaling its log-odds about an even share. Below 1, they were too sure. */
  slope: number;
  /** Whether this choice turns on something that the bots cannot read. */
  isUnreadable?(view: G['view'], decision: Decision<G>, choice: G['choice']): boolean;
}

/** What a simulation notes of a finished game, to judge its balance. */
export interface Survey {
  /** What each seat was dealt to play as. */
  characters: string[];
  ending: string;
  /** Counted over all seats. */
  turns: number;
}

/** What the host must know to run a game's clocks. */
export interface Timing<G extends GameTypes> {
  clocks: Clock['kind'][];
  /** A turn timer starts afresh whenever this changes. */
  turn?(state: G['state']): number;
  /** A chess clock stands still meanwhile (E7.6). */
  inSetup?(state: G['state']): boolean;
}

/** Everything that game-blind code needs from a game. */
export interface Game<G extends GameTypes = GameTypes> {
  id: string;
  /** Raised whenever a change could make the same choices lead to another game. */
  rulesVersion: number;
  /** The revision of its newest card data. */
  revision: number;
  rules: Rules<G>;
  /** For input that crosses a boundary: messages and stored records. */
  schemas: { [Part in 'setup' | 'choice' | 'event' | 'position' | 'figures']: ZodType<G[Part]> };
  /**
   * Whether the event reports a limit on runaway cards. A game recorded before that limit existed may have passed it.
   */
  isLimit?(event: G['event']): boolean;
  seatsIn(setup: G['setup']): number;
  timing: Timing<G>;
  /** The same setup with its first player fixed. Only a game that has this can be played as a match. */
  withFirst?(setup: G['setup'], first: Seat): G['setup'];
  /** Breaks a tie on final score: the higher figure is ahead. Without it, only the result's winners are ahead. */
  tiebreak?(finished: G['state'], seat: Seat): number;
  genin: Bot<G>;
  /** Without these, every level plays as `genin`. */
  heuristics?: Heuristics<G>;
  /** Needs `heuristics`. It carries the networks' weights, so it is fetched only when they are wanted. */
  loadLearned?(): Promise<Learned<G>>;
  /** Needs `heuristics`. Without it, the game has no review. */
  reviewing?: Reviewing<G>;
  /** Needs `heuristics`. Without it, the game has no advice. */
  advising?: Advising<G>;
  /** What is wrong with a state reached from this setup. Empty unless the engine has a bug. */
  faults(state: G['state'], setup: G['setup']): string[];
  survey?(finished: G['state']): Survey;
}
