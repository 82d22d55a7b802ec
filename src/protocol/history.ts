// Private, like online.ts: what the server tells of finished games.

export type Verdict = 'won' | 'drew' | 'lost';
export type Tally = Record<Verdict, number>;

export interface PastSeat {
  name: string;
  bot?: string;
  /** The deck's name, or the Character. */
  label: string;
  /** 1 is first. Seats that tie share a place. */
  place: number;
  verdict: Verdict;
  forfeited: boolean;
}

export interface PastGame {
  id: string;
  game: string;
  finishedAt: number;
  /** Absent for an unrated game. */
  ratingChange?: number;
  you: PastSeat;
  others: PastSeat[];
}

/** `GET /api/history/:game?from=N`, newest first. `next` is the following page's `from`. */
export interface HistoryPage {
  games: PastGame[];
  next?: number;
}

export type LabelTally = Tally & { label: string };

/** `GET /api/results/:game`: a row for each deck or Character, most played first. */
export interface Results {
  decks: (LabelTally & { against: LabelTally[] })[];
}

export interface Standing {
  rank: number;
  name: string;
  rating: number;
  games: number;
  wins: number;
  you: boolean;
}

/** `GET /api/leaderboard/:game`. Whoever asks comes last if they are rated but not among the leaders. */
export interface Leaderboard {
  standings: Standing[];
}
