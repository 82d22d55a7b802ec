import type { BotRequest } from '../bots/answer.ts';
import type { RecordEntry } from '../core/record.ts';
import type { GameTypes } from '../core/rules.ts';
import type { HostState } from './host-state.ts';

/** Another host stored an entry first. */
export class Overtaken extends Error {}

/** The game may not end just yet. Nothing was stored, and the move should be tried again. */
export class Postponed extends Error {}

/** The store is down, full or locked for now. A write that failed with this error may still have been made. */
export class StoreUnavailable extends Error {}

/** Where one game's record is kept. */
export interface RecordStore<G extends GameTypes> {
  /**
   * Resolves once the entry is safe, with its JSON if the store wrote that. Rejects unless the record holds exactly
   * `seq` entries.
   */
  append(seq: number, entry: RecordEntry<G>, after: HostState<G>): Promise<string | undefined> | Promise<void>;
  /** For a store that another tab writes to, and that rejects with `Overtaken`. */
  entriesFrom?(seq: number): Promise<RecordEntry<G>[]>;
}

/** How long the host waits for people who may have walked away, in milliseconds. */
export interface Patience {
  /** For a loser to say who starts the next game. */
  nextGame: number;
  /** For anyone to move at all. */
  abandoned: number;
  /** Whoever concedes leaves a bot behind, as in a draft, which has no result to concede. */
  alwaysPlaysOn: boolean;
}

/**
 * For a game that several hosts may run at once, whose store rejects with `Overtaken`.
 * Such a host sets no timer: `work` is called on one of them when something falls due.
 */
export interface Sharing<G extends GameTypes> {
  /** Milliseconds since the deal, leaving out any outage. */
  now(): number;
  entriesFrom(seq: number): Promise<RecordEntry<G>[]>;
  patience: Patience;
  /** The players hear only that something failed, since an error may name a hidden card. */
  report(error: unknown): void;
}

export interface HostServices<G extends GameTypes> {
  store: RecordStore<G>;
  runBot(request: BotRequest<G>): Promise<G['choice']>;
  sharing?: Sharing<G>;
  /** The last host's `now` when it was closed, so that the time spent on an unfinished move stays spent. */
  resumeAt?: number;
}
