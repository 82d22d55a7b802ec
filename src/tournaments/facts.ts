// What happened at an event. Facts are stored, so a shape once released must stay readable, and `absorb` must go on
// giving it the same meaning. It decides nothing: no pairing is ever worked out again, and what follows from
// rulings is only added up, in derived.ts.

import { present } from '../core/assert.ts';
import { FIRST_REVISION } from '../core/revisions.ts';
import type { CardId } from '../games/mythos/cards/card.ts';
import { withoutAddress } from '../text/name.ts';
import { unnamedEntrant } from '../text/placeholder-names.ts';
import {
  absorbRuling,
  absorbStatus,
  beginRound,
  carryLosses,
  deriveMatch,
  deriveRound,
  type Effects,
  forgetRound,
  joinField,
  leaveTable,
  NO_EFFECTS,
  type RulingFact,
} from './derived.ts';
import type { Seeding, TieBreak } from './seeding.ts';
import type { Settings } from './settings.ts';
import {
  type Decklist,
  type Entered,
  type Entrant,
  type EntrantId,
  entrantOf,
  type IssuedProxy,
  type JudgeCall,
  type Match,
  type Official,
  type Pod,
  type RankedEntrant,
  type Tournament,
} from './tournament.ts';

export interface Founding {
  kind: 'founded';
  format: 1;
  settings: Settings;
  seed: string;
  organiser: Official;
  judgeKey: string;
}

export interface MatchPlace {
  round: number;
  table: number;
}

export type Fact =
  | { kind: 'settings'; settings: Settings }
  | { kind: 'judgeAppointed'; judge: Official }
  | { kind: 'judgeRemoved'; judge: Official; judgeKey: string }
  /** To a judge, when the organiser's account is deleted, or to whoever deletes the event's club. */
  | { kind: 'handedOver'; organiser: Official; judgeKey: string; fromClub?: true }
  | { kind: 'accountDeleted'; entrant: EntrantId }
  | { kind: 'entered'; entrant: Entrant }
  | { kind: 'entryTakenUp'; entrant: EntrantId; playerId: string }
  /** Without `key`, the entry has no link any more. */
  | { kind: 'entryLink'; entrant: EntrantId; key?: string }
  /** The account turned out not to be that regular's. */
  | { kind: 'entryGivenBack'; entrant: EntrantId; key: string }
  | { kind: 'renamed'; entrant: EntrantId; name: string }
  | { kind: 'status'; entrant: EntrantId; status: Entrant['status'] }
  /** To someone on the waiting list. */
  | { kind: 'seatGiven'; entrant: EntrantId }
  | { kind: 'paid'; entrant: EntrantId; isPaid: boolean }
  | { kind: 'nameShown'; entrant: EntrantId }
  | { kind: 'barred'; isBarred: boolean }
  | { kind: 'decklist'; entrant: EntrantId; decklist: Decklist }
  | { kind: 'decklistOpened'; entrant: EntrantId; judge: Official }
  | { kind: 'pool'; entrant: EntrantId; pool: CardId[] }
  /** Sealed has no pods. */
  | { kind: 'building'; pods: Pod[]; revision?: number }
  | { kind: 'podOpened'; pod: number; code: string }
  /** Replaces any earlier seeding. Without one, it ends it. */
  | { kind: 'seeded'; seeding?: Seeding; tie?: TieBreak }
  | { kind: 'started'; order: EntrantId[]; revision?: number }
  | { kind: 'paired'; top?: number; matches: Pick<Match, 'table' | 'players'>[] }
  | { kind: 'unpaired'; stage: Tournament['stage'] }
  | { kind: 'begun'; at: number }
  /** By a swap, or by a corrected result in the cut. */
  | ({ kind: 'reseated'; players: Match['players'] } & MatchPlace)
  /** For two who came late. */
  | ({ kind: 'tableAdded'; players: Match['players'] } & MatchPlace)
  | ({ kind: 'tableOpened'; code: string } & MatchPlace)
  | ({ kind: 'reported'; by: EntrantId; winner: EntrantId } & MatchPlace)
  /** `isKept` is an outcome that outlasts its ruling, because the match can no longer be played. */
  | ({ kind: 'result'; corrects?: true; isKept?: true } & Entered & MatchPlace)
  | RulingFact
  | { kind: 'judgeCalled'; call: JudgeCall }
  | { kind: 'callAnswered'; call: JudgeCall }
  | ({ kind: 'proxy' } & IssuedProxy)
  | { kind: 'checklist'; rule: Tournament['checklist'][number]; done: boolean }
  /** When the event finishes, and again after a correction. */
  | { kind: 'standings'; rows: RankedEntrant[] }
  | { kind: 'ended'; stage: 'finished' | 'cancelled' };

export function newTournament({ settings, seed, organiser, judgeKey }: Founding): Tournament {
  return {
    settings,
    stage: 'registration',
    seed,
    redone: 0,
    organiser,
    judges: [],
    judgeKey,
    entrants: [],
    formerHolders: [],
    pods: [],
    order: [],
    attendance: 0,
    rounds: [],
    openedLists: [],
    calls: [],
    callsMade: 0,
    rulings: [],
    rulingsByEntrant: {},
    extensions: [],
    proxies: [],
    checklist: [],
    ...(settings.listed && { wasListed: true }),
  };
}

export function matchAt({ rounds }: Tournament, { round, table }: MatchPlace): Match | undefined {
  const matches = rounds[round - 1]?.matches;
  // Only a bracket has gaps in its table numbers.
  return matches?.[table - 1]?.table === table ? matches[table - 1] : matches?.find((match) => match.table === table);
}

/** The first release let an e-mail address into a name. Only the desk's log shows it. */
export function shownName(id: EntrantId, name: string): string {
  return withoutAddress(name) || unnamedEntrant(id + 1);
}

function takeUp({ formerHolders }: Tournament, entrant: Entrant, playerId: string | undefined, key?: string): void {
  if (entrant.playerId !== undefined) formerHolders.push({ entrant: entrant.id, playerId: entrant.playerId });
  Object.assign(entrant, { playerId, key });
}

function absorbEntrant(
  tournament: Tournament,
  fact: Exclude<Extract<Fact, { entrant: EntrantId }>, { kind: 'accountDeleted' | 'decklistOpened' } | RulingFact>,
): void {
  const entrant = entrantOf(tournament, fact.entrant);
  if (fact.kind === 'entryTakenUp') takeUp(tournament, entrant, fact.playerId);
  else if (fact.kind === 'entryLink') entrant.key = fact.key;
  else if (fact.kind === 'entryGivenBack') takeUp(tournament, entrant, undefined, fact.key);
  else if (fact.kind === 'renamed') entrant.name = shownName(entrant.id, fact.name);
  else if (fact.kind === 'status') absorbStatus(tournament, entrant, fact.status);
  else if (fact.kind === 'seatGiven')
    absorbStatus(tournament, Object.assign(entrant, { hasWaited: true }), 'registered');
  else if (fact.kind === 'paid') entrant.hasPaid = fact.isPaid;
  else if (fact.kind === 'nameShown') entrant.isPublic = true;
  else if (fact.kind === 'decklist') entrant.decklist = fact.decklist;
  else if (fact.kind === 'pool') entrant.pool = fact.pool;
  else tournament.proxies.push(fact);
  joinField(tournament, entrant);
}

function newMatch({ table, players }: Pick<Match, 'table' | 'players'>): Match {
  const result = { games: [], awarded: [], served: [], byRuling: false };
  return { table, players, entered: { games: [] }, ...result, reports: [], extraMinutes: 0 };
}

function absorbMatch(tournament: Tournament, fact: Exclude<Extract<Fact, MatchPlace>, { kind: 'tableAdded' }>): void {
  const match = present(matchAt(tournament, fact), 'match');
  if (fact.kind === 'tableOpened') match.code = fact.code;
  else if (fact.kind === 'reported') {
    match.reports = [...match.reports.filter(({ by }) => by !== fact.by), { by: fact.by, winner: fact.winner }];
  } else {
    if (fact.kind === 'reseated') {
      match.players = fact.players;
      leaveTable(match);
    } else {
      const { games, outcome, losses, byDesk } = fact;
      match.entered = { games, outcome, losses, byDesk, before: tournament.rulings.length };
    }
    match.reports = [];
    deriveMatch(tournament, present(tournament.rounds[fact.round - 1], 'round'), match);
    match.closedAs = undefined;
  }
}

/** Mutates the tournament. */
export function absorb(tournament: Tournament, fact: Fact): Effects {
  const { rounds } = tournament;
  switch (fact.kind) {
    case 'settings':
      tournament.settings = fact.settings;
      if (fact.settings.listed) tournament.wasListed = true;
      break;
    case 'barred':
      tournament.isBarred = fact.isBarred;
      break;
    case 'judgeAppointed':
      tournament.judges.push(fact.judge);
      break;
    case 'judgeRemoved':
      tournament.judges = tournament.judges.filter(({ playerId }) => playerId !== fact.judge.playerId);
      tournament.judgeKey = fact.judgeKey;
      break;
    case 'handedOver':
      tournament.judges = tournament.judges.filter(({ playerId }) => playerId !== fact.organiser.playerId);
      Object.assign(tournament, { organiser: fact.organiser, judgeKey: fact.judgeKey });
      break;
    case 'accountDeleted':
      Object.assign(entrantOf(tournament, fact.entrant), { playerId: undefined, key: undefined, isDeleted: true });
      tournament.calls = tournament.calls.filter(({ by }) => by !== fact.entrant);
      break;
    case 'decklistOpened':
      tournament.openedLists.push({ entrant: fact.entrant, judge: fact.judge });
      break;
    case 'entered':
      tournament.entrants.push({ ...fact.entrant, name: shownName(fact.entrant.id, fact.entrant.name) });
      joinField(tournament, entrantOf(tournament, fact.entrant.id));
      break;
    case 'building':
      tournament.stage = 'building';
      tournament.revision ??= fact.revision ?? FIRST_REVISION;
      tournament.pods = fact.pods.map((pod) => ({ ...pod }));
      break;
    case 'podOpened':
      present(tournament.pods[fact.pod], 'pod').code = fact.code;
      break;
    case 'seeded':
      tournament.seeding = fact.seeding;
      break;
    case 'started':
      Object.assign(tournament, { stage: 'running', order: [...fact.order], attendance: fact.order.length });
      tournament.revision ??= fact.revision ?? FIRST_REVISION;
      break;
    case 'paired':
      carryLosses(tournament);
      rounds.push({ number: rounds.length + 1, top: fact.top, matches: fact.matches.map(newMatch), extraMinutes: 0 });
      break;
    case 'tableAdded':
      present(rounds[fact.round - 1], 'round').matches.push(newMatch(fact));
      return deriveRound(tournament);
    case 'unpaired':
      forgetRound(tournament, rounds.length);
      rounds.pop();
      tournament.redone++;
      tournament.stage = fact.stage;
      if (rounds.length > 0) return deriveRound(tournament);
      tournament.order = [];
      break;
    case 'begun':
      return beginRound(tournament, fact.at);
    case 'ruled':
    case 'withdrawn':
    case 'penalty':
    case 'lossesOwed':
    case 'extended':
      return absorbRuling(tournament, fact);
    case 'judgeCalled':
      tournament.calls.push(fact.call);
      tournament.callsMade++;
      break;
    case 'callAnswered':
      tournament.calls = tournament.calls.filter(({ id }) => id !== fact.call.id);
      break;
    case 'checklist':
      tournament.checklist = tournament.checklist
        .filter((rule) => rule !== fact.rule)
        .concat(fact.done ? fact.rule : []);
      break;
    case 'ended':
      tournament.stage = fact.stage;
      break;
    case 'standings':
      tournament.finalStandings = fact.rows;
      break;
    case 'reseated':
    case 'tableOpened':
    case 'reported':
    case 'result':
      absorbMatch(tournament, fact);
      break;
    default:
      absorbEntrant(tournament, fact);
  }
  return NO_EFFECTS;
}
