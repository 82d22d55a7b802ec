import type { Endgame } from './endgame.ts';
import { messageOf } from './error-message.ts';
import type { Decision, GameTypes, Seat } from './rules.ts';
import type { Sheet } from './sheet.ts';

/** One network, as the training stores it. */
export interface StoredNetwork {
  /** The units of the first layer and of the second, each a multiple of 8. */
  width: number;
  depth: number;
  /** By row of the sheet, `width` weights for each column, in thousandths. */
  rows: Record<string, number[]>;
}

export interface StoredNetworks {
  format: number;
  /** How many games they have learnt from. */
  games: number;
  value: StoredNetwork;
  /** Unless the game has a habit. */
  policy?: StoredNetwork;
}

/** Each seat's winning chance, in a position that the value network can judge. */
export type Judge<G extends GameTypes> = (world: G['state']) => number[];

/** For a game of long turns, which a rule of thumb and the value network play better than a policy network does. */
export interface Habit<G extends GameTypes> {
  /** A quick choice, from only what the seat could see. */
  choose(world: G['state'], seat: Seat, decision: Decision<G>, judge: Judge<G>): G['choice'];
  /** Whether this choice ends a turn, so that luck comes next. The value network judges the position just before it. */
  closes(world: G['state'], choice: G['choice']): boolean;
  /** The same for two positions that `writePosition` writes alike, so that each is judged only once. */
  keyOf(world: G['state']): number;
}

/** What `sage` must be told about a game. Outside training, every world here is one invented from a view. */
export interface Learned<G extends GameTypes> {
  networks: StoredNetworks;
  /** How many options a decision weighs, and with how many playouts. */
  level: { width: number; playouts: number };
  /** With this, a certain win is looked for before any search. */
  endgame?: Endgame<G>;
  /** A guess that costs nothing, for a player that never reads the unseen cards. */
  anyGuess: G['guess'];

  /** The options worth weighing. It reads only what the seat could see, and is never empty. */
  considered(world: G['state'], seat: Seat, decision: Decision<G>): G['choice'][];
  /** What the policy network is shown. A game has either these two or a habit. */
  options?: Sheet;
  /** Writes an output for each option, from only what the seat could see. */
  writeOptions?(world: G['state'], seat: Seat, decision: Decision<G>): void;
  habit?: Habit<G>;

  /** Whether the value network can judge this position. */
  isSettled(world: G['state']): boolean;
  positions: Sheet;
  /** Writes an output for each seat. It may read every card. */
  writePosition(world: G['state']): void;
  /** Whether a playout has gone far enough. Unless the game has a habit, it must be settled there. */
  atHorizon(from: G['state'], reached: G['state']): boolean;
}

/** The weights could not be loaded. In a browser, that is for want of a connection. */
export class NetworksMissing extends Error {
  static readonly NAME = 'NetworksMissing';
  override name = NetworksMissing.NAME;
}

/** For `loadLearned`. The weights are a module apart, so that every worker shares one download of them. */
export async function withNetworks<G extends GameTypes>(
  code: Promise<{ learned: Omit<Learned<G>, 'networks'> }>,
  weights: Promise<{ default: StoredNetworks }>,
): Promise<Learned<G>> {
  const [{ learned }, { default: networks }] = await Promise.all([code, weights]).catch((cause) => {
    throw new NetworksMissing(`Cannot load sage's networks. ${messageOf(cause)}`, { cause });
  });
  return { ...learned, networks };
}
