// Private, like messages.ts: what the client reads of a tournament. Commands are in tournaments/commands.ts.
import type { AuditLine } from '../tournaments/audit-words.ts';
import type { Title } from '../tournaments/champion.ts';
import type { EventStep } from '../tournaments/progress.ts';
import type { PlayerRuling } from '../tournaments/rulings.ts';
import type { Schedule } from '../tournaments/schedule.ts';
import type { Seeding } from '../tournaments/seeding.ts';
import type { Settings } from '../tournaments/settings.ts';
import type { Standing } from '../tournaments/standings.ts';
import type {
  Entrant,
  EntrantId,
  IssuedProxy,
  JudgeCall,
  Match,
  MatchOutcome,
  Official,
  Round,
  Tournament,
} from '../tournaments/tournament.ts';
import type { Warning } from '../tournaments/warnings.ts';

export interface EventSummary extends Pick<Settings, 'name' | 'play' | 'format' | 'date' | 'time' | 'zone'> {
  code: string;
  stage: Tournament['stage'];
  role: 'organiser' | 'judge' | 'player' | 'waiting';
  /** The name of its club. */
  club?: string;
  /** By the calendar, in milliseconds, like every time here. With no date, when it was made. */
  startsAt: number;
}

export interface OwnEvents {
  events: EventSummary[];
  /** The next page's `from`. */
  next?: number;
}

export interface Marked {
  /** Sent back as `since`, it asks for only what has changed. See following.ts. */
  mark: string;
}

export interface MarkedList extends Marked {
  /** Only the rows that have changed are listed. */
  isPartial?: true;
}

export interface Named {
  id: EntrantId;
  name: string;
}

export interface MatchView extends Pick<Match, 'table' | 'games' | 'extraMinutes'> {
  /** A bye has one. `points` are those before this round. */
  players: (Named & { points: number })[];
  /** A bye is a win. */
  outcome?: MatchOutcome;
  /** The indexes of the games that a game loss gave. */
  awarded?: number[];
  /** It was not played out, so a further ruling could still change it. */
  byRuling?: true;
  /** What a `result` command gives as `was`. */
  stamp: string;
  /** These two only for the desk, and in its own players' `matches`. `code` is its online table, at /t/:code. */
  reports?: Match['reports'];
  code?: string;
}

export interface RoundHeading extends Pick<Round, 'number' | 'top' | 'begunAt'> {
  /** Swiss with paper cards, once begun: when time is called for the room. A table adds its own `extraMinutes`. */
  endsAt?: number;
  /** What the whole room was given. `endsAt` includes it. */
  extraMinutes: number;
  tables: number;
  /** Matches with no result yet. */
  open: number;
}

export interface RoundView extends RoundHeading, MarkedList {
  matches: MatchView[];
}

/** A penalty, a drop or a no-show. */
export interface RulingView {
  id: number;
  kind: PlayerRuling['kind'];
  /** In which it was given: 0 before round 1. */
  round: number;
  note: string;
  /** The round whose match it bears on. */
  countsIn?: number;
  /** It keeps the player from being paired. */
  keepsOut?: true;
  /** A game loss that waits for a match. */
  isOwed?: true;
  /** A game loss that one of the opponent's cancels. */
  isCancelled?: true;
  /** It is from the first release, and cannot be withdrawn. */
  isFixed?: true;
  /** Only its player is told of one that was withdrawn, and only for that round. */
  isWithdrawn?: true;
}

/** For the whole room, without `table`. */
export interface ExtensionView {
  id: number;
  round: number;
  table?: number;
  minutes: number;
}

export interface OwnEntrant extends Named, Pick<Entrant, 'status' | 'decklist' | 'pool' | 'hasPaid' | 'hasWaited'> {
  /** On the waiting list, from 1. */
  place?: number;
  /** Strangers see a number in place of their name. */
  isUnnamed?: boolean;
  decklistLocked: boolean;
  /** Who of the desk has opened it. */
  decklistReaders: string[];
  /** Both count from 1. `code` is the online draft, at /t/:code, while it runs. */
  pod?: { number: number; seat: number; code?: string };
  /** Results so far, this round's included. */
  score: Pick<Standing, 'points' | 'wins' | 'losses' | 'draws'>;
  /** After the last whole round. */
  rank?: number;
  /** By round, from round 1: null where they were not paired. */
  matches: (MatchView | null)[];
  rulings: RulingView[];
  /** They are dropped because they did not show up for the round with this number. */
  missedRound?: number;
  hasCalledJudge: boolean;
}

/** The part of an event that is always moving. It is all that is sent while the rest of a person's view stands. */
export interface EventTally extends Marked {
  /** Rises with everything that happens. */
  seq: number;
  /** `seating` rises with a change to the pairings or the pods that is more than a result, and `ranking` with the ranks. */
  revisions: { seating: number; ranking: number };
  /** The server's time, for timers. */
  now: number;
  /** Without those who wait. */
  entered: number;
  /** Where it has a capacity. */
  seatsLeft?: number;
  checkedIn: number;
  plan: { rounds: number; cut: number };
  /** The latest. */
  round?: RoundHeading;
  /** Absent once it is over. */
  next?: EventStep;
  /** Online, while the asker's game has yet to start: the milliseconds left of the grace period. */
  graceLeft?: number;
}

export interface EventView extends Omit<EventTally, 'round'>, Pick<Tournament, 'wasListed' | 'isBarred'> {
  code: string;
  settings: Settings;
  /** Where it has a date. */
  schedule?: Schedule;
  stage: Tournament['stage'];
  /** In a club's event, the club's name. */
  organiser: string;
  /** `ranks` are those of the invited in the season's table. */
  seeding?: Omit<Seeding, 'seeds'> & { ranks: Record<EntrantId, number | undefined> };
  /** `isOfficial`: the asker organises or judges the club, and not only this event. */
  club?: { code: string; name: string; isOfficial: boolean };
  rounds: RoundHeading[];
  role?: 'organiser' | 'judge';
  you?: OwnEntrant;
  /** The asker had an entry, which is now another account's. */
  entryMoved?: true;
}

/** What a judge's link or an entry link would do. */
export interface LinkView {
  isValid: boolean;
  entry?: Named & Pick<DeskEntrant, 'hasPhone'>;
}

export interface StandingRow extends Named, Omit<Standing, 'opponents' | 'beaten'> {
  rank: number;
  status: Entrant['status'];
  /** The last round of the cut that they reached. */
  top?: Round['top'];
}

export interface StandingsView extends MarkedList {
  /** How many Swiss rounds they count. */
  after: number;
  /** Once the event has finished. */
  title?: Title;
  rows: StandingRow[];
}

export interface PodView {
  /** In seating order. */
  seats: Named[];
  /** Online: its draft has not ended. */
  drafting: boolean;
}

/** The JSON export, which unlike the rest is a stored format. See docs/events.md. */
export interface EventResults {
  shinobiEvent: 1;
  settings: Settings;
  stage: Tournament['stage'];
  champion: Named | null;
  standings: StandingRow[];
  rounds: (Pick<RoundHeading, 'number' | 'top'> & {
    /** In English, as "Round 2" or "Semi-finals". */
    name: string;
    matches: (Pick<MatchView, 'table' | 'games' | 'outcome'> & { players: Named[] })[];
  })[];
}

export interface DeskEntrant extends Named, Pick<Entrant, 'status' | 'bot' | 'key'> {
  rulings: RulingView[];
  /** A player has claimed this place on a phone. `key` makes the link to claim or move it: /e/:code?entry=KEY. */
  hasPhone: boolean;
  hasPaid?: boolean;
  /** Strangers see a number in place of their name. */
  isUnnamed?: boolean;
  decklist: 'none' | 'legal' | 'warnings' | 'problems' | 'overridden';
}

export interface DeskView extends Pick<Tournament, 'seed' | 'checklist'>, MarkedList {
  /** Those removed are listed only as a change. */
  entrants: DeskEntrant[];
  /** Checked in, and keeping round 1 from being paired: no legal decklist, or still drafting. */
  withoutDeck: EntrantId[];
  warnings: Warning[];
  /** Whenever the event could be finished: who would then have won. */
  title?: Title;
  /** The decklists that the asker has opened. */
  openedLists: EntrantId[];
  /** Online: this round's games that have yet to start, and who has not come. */
  noShows: { table: number; missing: EntrantId[]; graceLeft: number }[];
  calls: JudgeCall[];
  extensions: ExtensionView[];
  proxies: IssuedProxy[];
  judges: Official[];
  /** The organiser's alone. The judges' link is /e/:code?judge=KEY. */
  judgeKey?: string;
}

/** Newest first. `before` asks for the next page. */
export interface LogPage {
  /** `by` is absent for what the server did. */
  lines: { seq: number; at: number; by?: string; line: AuditLine }[];
  before?: number;
}
