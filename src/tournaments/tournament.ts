// An event as it stands. It is never stored: facts.ts builds it from what happened.

import { present } from '../core/assert.ts';
import type { CardId } from '../games/mythos/cards/card.ts';
import type { CodedFinding } from '../games/mythos/decks/coded-findings.ts';
import type { Deck } from '../games/mythos/rules/basics.ts';
import type { Given, PlayerRuling, TimeRuling } from './rulings.ts';
import type { Seeding } from './seeding.ts';
import {
  bracketFor,
  cutFor,
  FEWEST_PLAYERS,
  MOST_ROUNDS,
  roundsFor,
  type Settings,
  type Tiebreaker,
} from './settings.ts';

/** An entrant's index, in order of registration. */
export type EntrantId = number;

/** `erased` stands for one that quoted a deleted player's list. The first release stored English sentences. */
export type ListFinding = CodedFinding | { code: 'erased' } | string;

export interface Decklist {
  /** As it was handed in. */
  text: string;
  deck: Deck;
  problems: ListFinding[];
  warnings: ListFinding[];
  /** Why a judge accepted it despite its problems. */
  override?: string;
}

export interface Entrant {
  id: EntrantId;
  name: string;
  /** Absent for a bot, and for someone registered at the desk who has not claimed their place. */
  playerId?: string;
  bot?: string;
  /** Secret: whoever shows it becomes this entrant. */
  key?: string;
  /** `waiting` is for a seat, on the waiting list. */
  status: 'waiting' | 'registered' | 'checkedIn' | 'dropped' | 'disqualified' | 'removed';
  decklist?: Decklist;
  /** Online Sealed and Draft. */
  pool?: CardId[];
  /** While a ruling keeps them out: the status that they would otherwise have. */
  statusBefore?: Entrant['status'];
  /** Their account has been deleted, and they cannot come back. */
  isDeleted?: true;
  /** The desk's tick. Only the desk and this entrant see it. */
  hasPaid?: boolean;
  /** Their seat came from the waiting list. */
  hasWaited?: true;
  /** They were told that everyone can see their name, or have agreed to it. See publicity.ts. */
  isPublic?: true;
}

export type MatchOutcome =
  | { kind: 'win'; winner: EntrantId; how: 'played' | 'absence' | 'concession' | 'penalty' }
  /** Only an online table reports these. They describe the loser of the match's last game. */
  | { kind: 'win'; winner: EntrantId; how: 'left' | 'claimed' | 'clock' }
  | { kind: 'draw' }
  /** E3.3. */
  | { kind: 'bothLose' };

/** A game loss that counts in a match, and how many games had been played before it. */
interface ServedLoss {
  ruling: number;
  after: number;
}

/** What was played, or entered at the desk. */
export interface Entered {
  /** The winner of each game that was played. */
  games: EntrantId[];
  outcome?: MatchOutcome;
  /** Those that it was played under. One given since counts only if the match was not yet over. */
  losses?: ServedLoss[];
  byDesk?: true;
}

/** Follows from what was entered and the rulings that stand: see match-result.ts. */
export interface MatchResult {
  /** The winner of each game so far. */
  games: EntrantId[];
  /** The indexes of those that a game loss gave. */
  awarded: number[];
  /** With those that cancel out. */
  served: ServedLoss[];
  outcome?: MatchOutcome;
  /** It was not played out, so a further ruling could still change it. */
  byRuling: boolean;
}

export interface Match extends MatchResult {
  /** From 1. In the cut it is also the place in the bracket. */
  table: number;
  /** A bye has no second player. */
  players: [EntrantId, EntrantId | null];
  /** `before` is the id of the first ruling to come after it. */
  entered: Entered & { before?: number };
  /** The outcome that it had when its round was over, or was last corrected. Noted before rulings change it. */
  closedAs?: MatchOutcome;
  /** What players said of the game being played: one waits for the opponent, and two are a dispute. */
  reports: { by: EntrantId; winner: EntrantId }[];
  /** This table's own, beyond the round's. */
  extraMinutes: number;
  /** Its online table. */
  code?: string;
  /** Those that it had before it was reopened or reseated. */
  formerCodes?: string[];
}

export interface Round {
  /** From 1, counting on through the cut. */
  number: number;
  /** In the cut, how many places this round of the bracket has. */
  top?: number;
  matches: Match[];
  /** By the calendar, in milliseconds. Until then the pairings are only posted. */
  begunAt?: number;
  /** For the whole room. */
  extraMinutes: number;
}

export interface Pod {
  /** In seating order. */
  seats: EntrantId[];
  /** Its online draft. */
  code?: string;
}

export interface JudgeCall {
  id: number;
  by: EntrantId;
  table?: number;
  note: string;
  at: number;
}

export const PENALTIES = ['warning', 'gameLoss', 'disqualification'] as const;

/** E4.3. */
export interface IssuedProxy {
  entrant: EntrantId;
  card: string;
  note: string;
  round: number;
}

/** E4.1 to E4.5. */
export const MATERIAL_RULES = ['E4.1', 'E4.2', 'E4.3', 'E4.4', 'E4.5'] as const;

export interface Official {
  playerId: string;
  name: string;
}

export interface OwningClub {
  code: string;
  name: string;
  /** Changes whenever the club does. */
  stamp: string;
  /** Secret. It changes when an official goes. */
  key: string;
  officials: { playerId: string; role: 'organiser' | 'judge' }[];
}

/** A row of the standings. */
export interface RankedEntrant {
  id: EntrantId;
  points: number;
  /** Byes count as wins. */
  wins: number;
  losses: number;
  draws: number;
  byes: number;
  /** The sum of the opponents' match points. */
  buchholz: number;
  /** The sum of the opponents' Buchholz. */
  extended: number;
  /** What puts this player below the one above. Absent for the first. */
  behindOn?: 'points' | Tiebreaker | 'order' | 'cut' | 'disqualification';
}

export interface Tournament {
  settings: Settings;
  /** `building` is when Sealed and Draft players have their cards and make their decks. */
  stage: 'registration' | 'building' | 'running' | 'finished' | 'cancelled';
  /** With the round's number and `redone`, it fixes every pairing. */
  seed: string;
  redone: number;
  /**
   * The revision of the cards. Fixed when pools are handed out or round 1 is paired, so that all rounds use the same.
   */
  revision?: number;
  organiser: Official;
  judges: Official[];
  /** Secret: whoever shows it becomes a judge. */
  judgeKey: string;
  /** The one part that is not built from facts: the server keeps it as the club now stands. */
  club?: OwningClub;
  entrants: Entrant[];
  /** The accounts that an entry has moved away from. */
  formerHolders: { entrant: EntrantId; playerId: string }[];
  pods: Pod[];
  /** Everyone who has been in the field, in the order drawn as the last tiebreaker (E3.5). */
  order: EntrantId[];
  /** The organiser's own rule, from a season's table. */
  seeding?: Seeding;
  /** The number of players when round 1 was paired (E2.3). */
  attendance: number;
  rounds: Round[];
  /** Who of the desk has read whose decklist. `judge` may be the organiser. */
  openedLists: { entrant: EntrantId; judge: Official }[];
  calls: JudgeCall[];
  callsMade: number;
  /** With those that were withdrawn. */
  rulings: Given[];
  /** The same objects, so that a large event need not search them all. */
  rulingsByEntrant: Record<EntrantId, Given<PlayerRuling>[]>;
  extensions: Given<TimeRuling>[];
  proxies: IssuedProxy[];
  checklist: (typeof MATERIAL_RULES)[number][];
  /** Stored, so that a later release cannot rank a finished event otherwise. */
  finalStandings?: RankedEntrant[];
  /** It is listed or has been, so anyone may have its link. */
  wasListed?: true;
  /** The server's operator keeps it off the list. */
  isBarred?: boolean;
}

/** A name's key for finding duplicates. */
export function spelling(name: string): string {
  return name.toLowerCase().replaceAll(/\s+/g, ' ');
}

export function hasEnded(stage: Tournament['stage']): boolean {
  return stage === 'finished' || stage === 'cancelled';
}

export function entrantOf({ entrants }: Tournament, id: EntrantId): Entrant {
  return present(entrants[id], `entrant ${id}`);
}

export function entrantFor({ entrants }: Tournament, playerId: string | undefined): Entrant | undefined {
  return playerId === undefined
    ? undefined
    : entrants.find((entrant) => entrant.playerId === playerId && entrant.status !== 'removed');
}

/** A club's event is run by the club's officials, and whoever made it has no rights of their own. */
export function roleOf(
  { organiser, judges, club }: Tournament,
  playerId: string | undefined,
): 'organiser' | 'judge' | undefined {
  if (!club && playerId === organiser.playerId) return 'organiser';
  const office = club?.officials.find((official) => official.playerId === playerId);
  if (office) return office.role;
  return judges.some((judge) => judge.playerId === playerId) ? 'judge' : undefined;
}

/** Someone who is removed from the club cannot come back to its events by a link that they kept. */
export function judgeKeyOf({ judgeKey, club }: Tournament): string {
  return judgeKey + (club?.key ?? '');
}

/** Those who will be paired next. */
export function fieldOf({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ status }) => status === 'checkedIn');
}

export function matchOutcomeOf({ players, outcome }: Match): MatchOutcome | undefined {
  return players[1] === null ? { kind: 'win', winner: players[0], how: 'played' } : outcome;
}

export function winnerOf(match: Match): EntrantId | undefined {
  const outcome = matchOutcomeOf(match);
  return outcome?.kind === 'win' ? outcome.winner : undefined;
}

export function opponentIn({ players }: Match, id: EntrantId): EntrantId | null {
  return players[players[0] === id ? 1 : 0];
}

export function isComplete({ matches }: Round): boolean {
  return matches.every(matchOutcomeOf);
}

/** Whether its matches can still be played. */
export function isCurrent({ stage, rounds }: Tournament, round: Round): boolean {
  return stage === 'running' && round === rounds.at(-1);
}

export function matchOf(round: Round | undefined, id: EntrantId): Match | undefined {
  return round?.matches.find(({ players }) => players.includes(id));
}

/** E5.1, E7.1. */
export function winsNeeded({ top }: Pick<Round, 'top'>): number {
  return top === undefined ? 1 : 2;
}

export function isAccepted(decklist: Decklist | undefined): boolean {
  return decklist !== undefined && (decklist.problems.length === 0 || decklist.override !== undefined);
}

/**
 * The number of rounds and the cut. Before round 1 they depend on how many are checked in, and `rounds` is 0 if that is
 * too few or beyond E2.2's table.
 */
export function planOf(tournament: Tournament): { rounds: number; cut: number } {
  const { settings, rounds, attendance } = tournament;
  const players = rounds.length > 0 ? attendance : fieldOf(tournament).length;
  if (tournament.seeding?.use === 'bracket') return { rounds: 0, cut: bracketFor(Math.max(players, FEWEST_PLAYERS)) };
  return {
    rounds: Math.min(MOST_ROUNDS, settings.rounds ?? roundsFor(players) ?? 0),
    cut: settings.cut ?? cutFor(players),
  };
}

export { roundName } from './round-name.ts';
