import type { Operation } from 'rfc6902';
import type { Deal } from './deal.ts';
import type { Outcome } from './outcome.ts';
import type { Seed } from './random.ts';
import { FIRST_REVISION, pinnedTo } from './revisions.ts';
import type { Call, Concession, GameTypes, Result, Seat } from './rules.ts';
import { type Terms, withClockOf } from './terms.ts';

export const RECORD_FORMAT = 1;

export interface SeatHolder {
  name: string;
  /** Absent for a person. */
  bot?: string;
}

/** A Position with the figures that the table showed for it. */
export interface Snapshot<G extends GameTypes> {
  position: G['position'];
  figures: G['figures'];
}

/** A move's events, and its effect on the record. */
export interface Consequences<G extends GameTypes> {
  events: G['event'][];
  /** From the previous snapshot to the one reached. Absent while an effect is still resolving. */
  patch?: Operation[];
  result?: Result;
  /** Beside a result. Read it through `outcomeOf`, since the first release kept none. */
  outcome?: Outcome;
}

export type Move<G extends GameTypes> = Consequences<G> &
  ({ kind: 'choice'; seat: Seat; choice: G['choice'] } | { kind: 'call'; call: Call });

/** Undoes all but the first `keep` of the moves not yet undone. Without a seat, the host itself did it. */
export interface TakeBack {
  kind: 'takeBack';
  keep: number;
  seat?: Seat;
}

/** What was agreed around the table, which changes nothing in the game's state. */
export type Arrangement =
  | { kind: 'askTakeBack'; seat: Seat }
  | { kind: 'answerTakeBack'; seat: Seat; agreed: boolean }
  /** This seat asked for a hint. What it said never leaves their browser. */
  | { kind: 'hint'; seat: Seat }
  /** A bot plays this seat from now on. Whoever `left` gave the seat up, and cannot return; if `absent`, by staying away. */
  | { kind: 'standIn'; seat: Seat; bot: string; left: boolean; absent?: true }
  | { kind: 'returned'; seat: Seat }
  /** An event has set the games won so far by each seat, or the whole length of the clock. */
  | { kind: 'ruling'; wins?: number[]; seconds?: number }
  /** The loser's choice of who starts the match's next game (E7.5). A `forfeit` ends that game as it is dealt. */
  | { kind: 'nextGame'; first: Seat; forfeit?: Concession };

/** The clocks just after an entry, in milliseconds. `at` counts from the deal, and leaves out any outage. */
export interface Timestamp {
  at: number;
  /** By seat. Absent while everyone has their full time, or there is no clock. */
  left?: number[];
}

export type RecordEntry<G extends GameTypes> = (Move<G> | TakeBack | Arrangement) & { time?: Timestamp };

/** A game as it is stored and shared. See docs/formats.md. */
export interface GameRecord<G extends GameTypes = GameTypes> {
  format: typeof RECORD_FORMAT;
  game: string;
  rulesVersion: number;
  seats: SeatHolder[];
  setup: G['setup'];
  seed: Seed;
  /** Absent for a casual game: no clock, one game, free take-backs. */
  terms?: Terms;
  /** Games won by each seat earlier in this match. */
  wins?: number[];
  /** How an online game's seed was made. */
  deal?: Deal;
  opening: Snapshot<G> & { events: G['event'][] };
  entries: RecordEntry<G>[];
}

/** The moves that no take-back has undone. */
export function keptMoves<G extends GameTypes>(record: GameRecord<G>): Move<G>[] {
  const moves: Move<G>[] = [];
  for (const entry of record.entries) {
    if (entry.kind === 'takeBack') moves.splice(entry.keep);
    else if (entry.kind === 'choice' || entry.kind === 'call') moves.push(entry);
  }
  return moves;
}

/** Its terms, with the clock as an event last set it. */
export function termsOf<G extends GameTypes>({ terms, entries }: GameRecord<G>): Terms | undefined {
  const set = entries.findLast((entry) => entry.kind === 'ruling' && entry.seconds !== undefined);
  return terms && set?.kind === 'ruling' ? withClockOf(terms, set.seconds) : terms;
}

/** How many hints each seat asked for, or undefined if the terms allow none. A take-back undoes no hint. */
export function hintCounts<G extends GameTypes>({ terms, seats, entries }: GameRecord<G>): number[] | undefined {
  if (!terms?.hints) return undefined;
  return seats.map((_, seat) => entries.filter((entry) => entry.kind === 'hint' && entry.seat === seat).length);
}

export function resultOf<G extends GameTypes>(record: GameRecord<G>): Result | undefined {
  return keptMoves(record).at(-1)?.result;
}

/** For every record that is read from storage: the first release named no card revision. */
export function withRevision<G extends GameTypes>(record: GameRecord<G>): GameRecord<G> {
  const opening = { ...record.opening, position: pinnedTo(FIRST_REVISION, record.opening.position) };
  return { ...record, setup: pinnedTo(FIRST_REVISION, record.setup), opening };
}
