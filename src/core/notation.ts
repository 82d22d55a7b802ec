// How Positions and moves are written for people. See docs/position-files.md.
import type { Action } from './action.ts';
import type { Voice } from './phrase.ts';
import type { GameTypes, Seat } from './rules.ts';

/** A Position with its moves. */
export interface Scenario<G extends GameTypes = GameTypes> {
  game: string;
  title?: string;
  notes?: string;
  position: G['position'];
  moves: Action<G>[];
}

/** Each cause is a sentence for whoever laid the position out. */
export class Refused extends Error {
  readonly causes: string[];
  /** The file could be read, but the rules do not allow what it says. */
  readonly impossible: boolean;

  constructor(causes: string[], impossible = false) {
    super(causes.join('\n'));
    this.causes = causes;
    this.impossible = impossible;
  }
}

/** Why something happened. */
export interface Grounds {
  why: string;
  /** Numbers such as `M10.3`. */
  rules: string[];
}

export function playerName(seat: Seat): string {
  return `P${seat + 1}`;
}

export const JUDGES_VOICE: Voice = { name: playerName, whose: (seat) => `${playerName(seat)}’s` };

/** All that the sandbox and `shinobi judge` need from a game. */
export interface Notation<G extends GameTypes = GameTypes> {
  /** A possible position to start laying out from. */
  blank(): G['position'];
  /** A setup with these seats and cards, for a host to run the position under. */
  setupOf(position: G['position']): G['setup'];
  /** Why no game could stand like this. Empty if one could. */
  problems(position: G['position']): string[];

  /** From a file's own fields. Throws `Refused`. */
  read(fields: Record<string, unknown>): G['position'];
  write(position: G['position']): Record<string, unknown>;
  /** `words` follow the player's name. The choice need not be legal. Throws `Refused`. */
  readMove(state: G['state'], seat: Seat, words: string): G['choice'];
  writeMove(state: G['state'], seat: Seat, choice: G['choice']): string;

  /** What the seat is being asked. */
  question(state: G['state'], seat: Seat): string;
  /** Why the rules refuse this choice, with the rule's number. */
  objection(state: G['state'], seat: Seat, choice: G['choice'], reason: G['reason']): string;
  /** `state` is as it stood just after the event. Undefined for an event that the log leaves out. */
  tell(event: G['event'], state: G['state']): (Grounds & { text: string }) | undefined;

  /**
   * A Position that fits a view between two actions, with unseen cards invented, except those that the
   * `later` events show. It is given nothing that the viewer has not seen.
   */
  imagine(view: G['view'], later: G['event'][]): G['position'] | undefined;
}
