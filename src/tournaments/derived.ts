// Takes rulings into an event, and keeps its matches and its entrants' statuses in step with them.
import { present } from '../core/assert.ts';
import { sameJson } from '../core/same-json.ts';
import { resultOf, rulingsAt } from './match-result.ts';
import { bearsOn, type Given, keepsOut, type PlayerRuling, type Ruling, rulingsOn } from './rulings.ts';
import {
  type Entrant,
  type EntrantId,
  entrantOf,
  isCurrent,
  type Match,
  matchOf,
  type PENALTIES,
  type Round,
  type Tournament,
} from './tournament.ts';

export type RulingFact =
  | { kind: 'ruled'; ruling: Ruling }
  | { kind: 'withdrawn'; ruling: number }
  // Only the first release wrote these three.
  | { kind: 'penalty'; entrant: EntrantId; penalty: (typeof PENALTIES)[number]; note: string; round: number }
  | { kind: 'lossesOwed'; entrant: EntrantId; count: number }
  | { kind: 'extended'; round: number; table?: number; minutes: number };

/** What a fact changed by way of the rulings. */
export interface Effects {
  matches: { round: number; table: number }[];
  /** Those whose status it changed. */
  entrants: EntrantId[];
}

export const NO_EFFECTS: Effects = { matches: [], entrants: [] };

/** A late entrant comes last in the drawn order. */
export function joinField({ stage, order }: Tournament, { id, status }: Entrant): void {
  if (stage === 'running' && status === 'checkedIn' && !order.includes(id)) order.push(id);
}

/** Returns whether it changed. */
function deriveStatus(tournament: Tournament, entrant: Entrant): boolean {
  const { status: before, statusBefore: own = before } = entrant;
  const causes = own === 'removed' || own === 'disqualified' ? [] : rulingsOn(tournament, entrant.id).filter(keepsOut);
  if (causes.length === 0) {
    entrant.status = own;
    delete entrant.statusBefore;
  } else {
    entrant.status = causes.some(({ kind }) => kind === 'disqualification') ? 'disqualified' : 'dropped';
    entrant.statusBefore = own;
  }
  joinField(tournament, entrant);
  return entrant.status !== before;
}

/** Whoever is checked in again is back from the next round. A match that they gave up stays lost. */
export function absorbStatus(tournament: Tournament, entrant: Entrant, status: Entrant['status']): void {
  const { rounds } = tournament;
  for (const ruling of status === 'checkedIn' ? rulingsOn(tournament, entrant.id).filter(keepsOut) : []) {
    // With no opponent so far, they may yet be given one in this round.
    const isPaired = typeof matchOf(rounds.at(-1), entrant.id)?.players[1] === 'number';
    if (ruling.kind !== 'disqualification') ruling.until = rounds.length - (isPaired ? 0 : 1);
  }
  entrant.statusBefore = status;
  deriveStatus(tournament, entrant);
}

/** Its online table, if it has one, is no longer the place to play it. */
export function leaveTable(match: Match): void {
  if (match.code !== undefined) match.formerCodes = [...(match.formerCodes ?? []), match.code];
  match.code = undefined;
}

/** Returns whether it changed. */
export function deriveMatch(tournament: Tournament, round: Round, match: Match): boolean {
  const { games, awarded, served, outcome, byRuling } = match;
  const result = resultOf(round, match, rulingsAt(tournament, match));
  if (isCurrent(tournament, round)) match.closedAs = undefined;
  else match.closedAs ??= outcome;
  if (sameJson(result, { games, awarded, served, outcome, byRuling })) return false;
  if (result.outcome || result.games.length !== games.length) match.reports = [];
  // Its table has ended, or is about to.
  if (outcome && !result.outcome && isCurrent(tournament, round)) leaveTable(match);
  Object.assign(match, result);
  return true;
}

function deriveMatches(tournament: Tournament, round: Round, matches: Match[]): Effects['matches'] {
  const changed = matches.filter((match) => deriveMatch(tournament, round, match));
  return changed.map(({ table }) => ({ round: round.number, table }));
}

function deriveFor(tournament: Tournament, id: EntrantId, from: number): Effects {
  const matches = tournament.rounds.slice(Math.max(0, from - 1)).flatMap((round) => {
    const match = matchOf(round, id);
    return deriveMatches(tournament, round, match ? [match] : []);
  });
  return { matches, entrants: deriveStatus(tournament, entrantOf(tournament, id)) ? [id] : [] };
}

/** After it is given or withdrawn. */
function follow(tournament: Tournament, ruling: Given): Effects {
  if ('entrant' in ruling) return deriveFor(tournament, ruling.entrant, ruling.from);
  const round = tournament.rounds[ruling.round - 1];
  const timed = ruling.kind === 'roomTime' ? round : round?.matches.find(({ table }) => table === ruling.table);
  if (timed) timed.extraMinutes += ruling.isWithdrawn ? -ruling.minutes : ruling.minutes;
  return NO_EFFECTS;
}

function give(tournament: Tournament, ruling: Ruling, isFixed = false): Effects {
  const { rulings, rulingsByEntrant } = tournament;
  const given: Given = { ...ruling, id: rulings.length, from: ruling.round + (ruling.later ? 1 : 0), isFixed };
  if (given.kind === 'noShow' && !given.drops) given.until = given.from;
  rulings.push(given);
  if ('entrant' in given) rulingsByEntrant[given.entrant] = [...(rulingsByEntrant[given.entrant] ?? []), given];
  else tournament.extensions.push(given);
  return follow(tournament, given);
}

/** The first release counted the game losses that were still owed, and stored a result for each of the others. */
function owe(tournament: Tournament, id: EntrantId, count: number): Effects {
  const { rounds } = tournament;
  const losses = rulingsOn(tournament, id).filter(({ kind }) => kind === 'gameLoss');
  const from = rounds.length + (rounds.at(-1)?.begunAt === undefined ? 0 : 1);
  for (const [index, loss] of losses.entries()) {
    Object.assign(loss, { from, isFixed: index < losses.length - count, isLeftOver: true });
  }
  return deriveFor(tournament, id, rounds.length);
}

export function extensionIn({ round, table, minutes }: Extract<RulingFact, { kind: 'extended' }>): Ruling {
  return table === undefined ? { kind: 'roomTime', round, minutes } : { kind: 'tableTime', round, table, minutes };
}

export function absorbRuling(tournament: Tournament, fact: RulingFact): Effects {
  switch (fact.kind) {
    case 'ruled':
      return give(tournament, fact.ruling);
    case 'withdrawn': {
      const ruling = present(tournament.rulings[fact.ruling], 'ruling');
      ruling.isWithdrawn = true;
      return follow(tournament, ruling);
    }
    case 'penalty': {
      const { penalty, entrant, note, round } = fact;
      return give(tournament, { kind: penalty, entrant, note, round }, penalty !== 'warning');
    }
    case 'lossesOwed':
      return owe(tournament, fact.entrant, fact.count);
    case 'extended':
      return give(tournament, extensionIn(fact));
  }
}

/** Moves on to the next round the game losses that the latest has not served, if `moves` holds. */
export function carryLosses({ rulings, rounds }: Tournament, moves: (loss: Given) => boolean = () => true): void {
  for (const ruling of rulings) {
    if (ruling.kind !== 'gameLoss' || ruling.isWithdrawn || !bearsOn(ruling, rounds.length) || !moves(ruling)) continue;
    const match = matchOf(rounds.at(-1), ruling.entrant);
    if (!match || !isServedIn(match, ruling)) ruling.from++;
  }
}

/** Serves the game losses that were waiting. */
export function beginRound(tournament: Tournament, at: number): Effects {
  present(tournament.rounds.at(-1), 'round').begunAt = at;
  const effects = deriveRound(tournament);
  carryLosses(tournament, ({ isLeftOver }) => isLeftOver === true);
  return effects;
}

export function isServedIn({ served }: Match, { id }: Given<PlayerRuling>): boolean {
  return served.some(({ ruling }) => ruling === id);
}

export function deriveRound(tournament: Tournament): Effects {
  const round = present(tournament.rounds.at(-1), 'round');
  const ruled = round.matches.filter((match) => rulingsAt(tournament, match).length > 0);
  return { matches: deriveMatches(tournament, round, ruled), entrants: [] };
}

/** When a round's pairings are taken back, what was ruled of its tables and its time goes with them.
 * The game losses that were carried into it go back. */
export function forgetRound({ rulings }: Tournament, number: number): void {
  for (const ruling of rulings) {
    const isOfRound = ruling.round === number && (ruling.kind === 'noShow' || !('entrant' in ruling));
    if (isOfRound) ruling.isWithdrawn = true;
    else if (ruling.until === number) ruling.until--;
    const wasCarried = ruling.from === number && ruling.round + (ruling.later ? 1 : 0) < number;
    if (wasCarried && !ruling.isLeftOver) ruling.from--;
  }
}
