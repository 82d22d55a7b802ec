const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Stated in docs/people.md. */
export const LIMITS = { friends: 200, blocks: 1000, recentOpponents: 30, waitingRequests: 50 };

/** In milliseconds. */
export const TIMES = {
  /** How long a request waits, and how long a decline keeps the asker's next ones quiet. */
  request: 30 * DAY,
  recent: 90 * DAY,
  challenge: 10 * MINUTE,
  /** How long its maker can still be told what became of a challenge. */
  challengeRecalled: HOUR,
  sweep: 10 * MINUTE,
};

export interface Pace {
  most: number;
  within: number;
  toOnePerson: boolean;
}

const CHALLENGES_IN_ALL = { most: 60, within: DAY, toOnePerson: false };

/** A challenge that was accepted does not count, nor do those to that person before it. */
export const PACES = {
  request: [
    { most: 2, within: 7 * DAY, toOnePerson: true },
    { most: 30, within: DAY, toOnePerson: false },
  ],
  challenge: [
    { most: 10, within: DAY, toOnePerson: true },
    { most: 3, within: HOUR, toOnePerson: true },
    CHALLENGES_IN_ALL,
  ],
  challengeToOpponent: [{ most: 3, within: DAY, toOnePerson: true }, CHALLENGES_IN_ALL],
} satisfies Record<string, Pace[]>;
