import type { Decision, GameTypes, Seat } from './rules.ts';

/** What the search for a certain win must be told about a game. A fault here can lose a win, but never invent one. */
export interface Endgame<G extends GameTypes> {
  /** Whether the others can do so little that a certain win is worth looking for. It must hold all along the line. */
  isNear(world: G['state'], seat: Seat): boolean;
  /**
   * Every option, the likeliest to win first, from only what the seat could see. Lines are tried in order of their
   * summed `doubt`, in which 1 weighs as much as one more choice.
   */
  ordered(world: G['state'], seat: Seat, decision: Decision<G>): { choice: G['choice']; doubt: number }[];
  /** The same for worlds that differ only in the order of the seat's plays. A world without one is never merged. */
  keyOf(world: G['state'], seat: Seat): number | undefined;
}
