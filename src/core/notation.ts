// How Positions and moves are written for people. See docs/position-files.md.
import type { Action } from './action.ts';
import type { Written } from './fields.ts';
import type { GameTypes, Seat } from './rules.ts';
import { type Voice, voiceNaming } from './voice.ts';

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

/** A line of an explanation that reports no event. */
export interface Remark extends Grounds {
  text: string;
}

export function because(why: string, ...rules: (string | false)[]): Grounds {
  return { why, rules: rules.filter((rule) => rule !== false) };
}

export function joined(parts: (Grounds | false | undefined)[]): Grounds {
  const given = parts.flatMap((part) => part || []);
  return {
    why: sentences(...given.map(({ why }) => why)),
    rules: [...new Set(given.flatMap(({ rules }) => rules))],
  };
}

/** Whole sentences, one after another. */
export function sentences(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(' ');
}

/** Who is told a move's explanation, line by line. */
export interface Audience<Event> {
  event(event: Event, grounds: Grounds): void;
  remark(remark: Remark): void;
}

/** As many as `seatNamed` can read. */
const MOST_SEATS = 9;

export function playerName(seat: Seat): string {
  return `P${seat + 1}`;
}

/** From "P2" or "Player 2". */
export function seatNamed(text: string): Seat | undefined {
  const [, number] = /^p(?:layer)?\s*([1-9])$/i.exec(text.trim()) ?? [];
  return number === undefined ? undefined : Number(number) - 1;
}

/** The players as P1, P2 and so on. */
export const SEAT_VOICE: Voice = voiceNaming(Array.from({ length: MOST_SEATS }, (_, seat) => playerName(seat)));

/** All that the sandbox and `shinobi judge` need from a game. */
export interface Notation<G extends GameTypes = GameTypes> {
  /** A possible position to start laying out from. */
  blank(): G['position'];
  /** A setup with these seats and cards, for a host to run the position under. */
  setupOf(position: G['position']): G['setup'];
  /** Why no game could stand like this. Empty if one could. */
  problems(position: G['position']): string[];

  /** Throws `Refused`. */
  read(data: unknown, revision: number): G['position'];
  write(position: G['position']): Written;

  /** A move in words, to follow the player's name. The choice need not be legal. */
  spell(state: G['state'], choice: G['choice']): string;
  /** What the deciding player might try with the cards available, legal or not, in an order that never changes. */
  attempts(state: G['state']): G['choice'][];
  /** Choices that name a card or place that is not available, so that a refusal can say which is missing. */
  slips(state: G['state']): G['choice'][];
  /** What the deciding player is being asked. Undefined if it is simply their turn. */
  question(state: G['state']): string | undefined;
  /** English verbs that can stand for "choose" in an answer to that question, such as "discard". */
  answerVerbs(state: G['state']): string[];
  objection(state: G['state'], choice: G['choice'], reason: G['reason']): Grounds;

  /** The event's line in the log, with the players as P1, P2 and so on. */
  narrate(event: G['event'], state: G['state']): string;
  /** Makes a legal move, and words the reasons that the rules give as they make it. */
  explainMove(state: G['state'], move: Action<G>, audience: Audience<G['event']>): void;
  /** Figures that the rules work out from a state, and that its file does not show. */
  figures?(state: G['state']): string[];

  /** A state that fits the view. Unseen cards are invented, but for those that the `later` events show. */
  imagine(view: G['view'], later: G['event'][]): G['state'];
}
