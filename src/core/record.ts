import type { Operation } from 'rfc6902';
import type { Seed } from './random.ts';
import type { Call, GameTypes, Result, Seat } from './rules.ts';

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

export interface Outcome<G extends GameTypes> {
  events: G['event'][];
  /** From the previous snapshot to the one reached. Absent while an effect is still resolving. */
  patch?: Operation[];
  result?: Result;
}

export type Move<G extends GameTypes> = Outcome<G> &
  ({ kind: 'choice'; seat: Seat; choice: G['choice'] } | { kind: 'call'; call: Call });

/** Undoes all but the first `keep` moves still standing. Without a seat, the host itself did it. */
export interface TakeBack {
  kind: 'takeBack';
  keep: number;
  seat?: Seat;
}

export type Entry<G extends GameTypes> = Move<G> | TakeBack;

/** A game as it is stored and shared. See docs/formats.md. */
export interface GameRecord<G extends GameTypes = GameTypes> {
  format: typeof RECORD_FORMAT;
  game: string;
  rulesVersion: number;
  seats: SeatHolder[];
  setup: G['setup'];
  seed: Seed;
  opening: Snapshot<G> & { events: G['event'][] };
  entries: Entry<G>[];
}

/** The moves that no take-back has undone. */
export function standingMoves<G extends GameTypes>(record: GameRecord<G>): Move<G>[] {
  const moves: Move<G>[] = [];
  for (const entry of record.entries) {
    if (entry.kind === 'takeBack') moves.splice(entry.keep);
    else moves.push(entry);
  }
  return moves;
}

export function resultOf<G extends GameTypes>(record: GameRecord<G>): Result | undefined {
  return standingMoves(record).at(-1)?.result;
}
