// Private, like online.ts: what the server tells of finished games.
import type { Outcome, Reason, Verdict } from '../core/outcome.ts';
import type { Seat } from '../core/rules.ts';

export type VerdictCounts = Record<Verdict, number>;

export interface PastSeat {
  seat: Seat;
  name: string;
  bot?: string;
  /** The deck's name, or the Character. */
  label: string;
  /** These four repeat the game's outcome, for whoever reads an export. */
  place: number;
  reason: Reason;
  verdict: Verdict;
  forfeited: boolean;
  /** How many they asked for. Absent unless the table allowed hints. */
  hints?: number;
}

export interface PastGame {
  id: string;
  game: string;
  finishedAt: number;
  /** Absent for an unrated game. */
  ratingChange?: number;
  outcome: Outcome;
  you: PastSeat;
  others: PastSeat[];
}

/** Newest first. `next` is the following page's `from`. */
export interface HistoryPage {
  games: PastGame[];
  next?: number;
}

/** Absent unless whoever asks played in that game. */
export interface OwnSeat {
  seat?: Seat;
}

export type LabelCounts = VerdictCounts & { label: string };

/** A row for each deck or Character, most played first. */
export interface Results {
  decks: (LabelCounts & { against: LabelCounts[] })[];
}

export interface LeaderboardRow {
  rank: number;
  name: string;
  rating: number;
  games: number;
  wins: number;
  you: boolean;
}

/** Whoever asks comes last if they are rated but not among the leaders. */
export interface Leaderboard {
  standings: LeaderboardRow[];
}
