// Private, like online.ts: what the server tells a signed-in person wherever they are in the app.

import type { When } from '../tournaments/schedule.ts';
import type { Challenge } from './people.ts';

export const ALERTS_PATH = '/api/alerts';

interface OfEvent {
  event: string;
  eventName: string;
  /** They organise or judge it too. */
  isOfficial: boolean;
}

interface OfRound extends OfEvent {
  round: { number: number; top?: number };
}

/** Each kind's values. A page ignores a code that it does not know, so a change to a kind's values needs a new code. */
export interface AlertValues {
  paperRound: OfRound & { table: number; opponent: string; hasBegun: boolean };
  bye: OfRound;
  paperDraft: OfEvent & { pod: number; seat: number };
  /** From a season's table. */
  invited: Omit<OfEvent, 'isOfficial'> & { rank?: number };
  deckBuilding: OfEvent;
  /** From the waiting list. */
  seatGiven: OfEvent;
  /** Its time and place as they now are. One that is played on the site has no `venue`. */
  eventMoved: OfEvent & { when?: When & { startsAt: number }; venue?: string };
  eventCancelled: OfEvent;
  /** They have been dropped as one. */
  noShow: OfEvent;
  /** The latest call, and how many `others` wait. */
  judgeCall: Omit<OfEvent, 'isOfficial'> & { name: string; table?: number; others: number };
  /** An event's online table, during the grace period and after it. A draft has no `match`. */
  tableWaiting: EventTable;
  tableStarted: EventTable;

  searching: { about: number; searching: number };
  opponentFound: { table: string };
  searchLost: { why: 'away' | 'unconfirmed' };

  friendRequest: { name: string };
  /** `isSeen` says that its maker can already see the reader online. */
  challenge: Challenge & { isSeen: boolean };
  challengeAnswered: { table: string; name: string; state: 'accepted' | 'declined' | 'lapsed' };
}

interface EventTable extends OfEvent {
  table: string;
  match?: { round: OfRound['round']; opponent: string };
}

export type AlertCode = keyof AlertValues;

export type Alert<Code extends AlertCode = AlertCode> = {
  [Each in Code]: {
    code: Each;
    /** Names the occurrence, and no person. A dismissal is stored under it. */
    key: string;
    params: AlertValues[Each];
    /** A deadline on the server's clock. The page counts down to it, and the server then derives the alerts again. */
    endsAt?: number;
  };
}[Code];

/** All of a player's alerts, sent on connecting and whenever they differ. */
export interface AlertList {
  now: number;
  alerts: Alert[];
}

/**
 * Either end may ask whether the other is there. The protocol's own ping would not do: a page can neither send nor see
 * one, and a browser answers for a tab that it has frozen.
 */
export const [ASK, ANSWER] = ['?', '!'];
/** Followed by an alert's key. */
export const DISMISS = '-';

/** The server asks this often, which is within the minute that nginx lets a socket be silent. */
export const ASK_EVERY_SECONDS = 40;
export const ANSWER_WITHIN_SECONDS = 10;

/** Why the server closed the socket. After `sessionEnded` the browser may hold a newer cookie, so it tries again. */
export const CLOSED = { signedOut: 4401, sessionEnded: 4403, overLimit: 4429 };
