import { present } from '../core/assert.ts';
import { changedFields } from '../core/changed-fields.ts';
import type { AuditLine, LoggedResult, PlainLine } from './audit-words.ts';
import { type Effects, extensionIn } from './derived.ts';
import { type Fact, type Founding, type MatchPlace, matchAt, shownName } from './facts.ts';
import { resultOf, rulingsAt } from './match-result.ts';
import type { Ruling } from './rulings.ts';
import { loggedSeeding } from './seeding-words.ts';
import type { SettingChange } from './setting-words.ts';
import { type EntrantId, entrantOf, type Match, type Tournament } from './tournament.ts';

function changesBetween(before: Record<string, unknown>, after: Record<string, unknown>): SettingChange[] {
  return changedFields(before, after).map((setting) => ({ setting, from: before[setting], to: after[setting] }));
}

function roundParams(round: number, top: number | undefined): { round: number } | { round: number; top: number } {
  return top === undefined ? { round } : { round, top };
}

function loggedResult({ entrants }: Tournament, { games, outcome }: Pick<Match, 'games' | 'outcome'>): LoggedResult {
  const nameOf = (id: EntrantId): string => entrants[id]?.name ?? '';
  return {
    games: games.map(nameOf),
    outcome: outcome?.kind === 'win' ? { kind: 'win', name: nameOf(outcome.winner), how: outcome.how } : outcome,
  };
}

function rulingLine({ entrants, rounds }: Tournament, ruling: Ruling): PlainLine {
  if ('entrant' in ruling) {
    const params = { name: entrants[ruling.entrant]?.name ?? '', ...('note' in ruling && { note: ruling.note }) };
    return { code: ruling.kind === 'drop' ? 'dropped' : ruling.kind, params };
  }
  const params = { ...roundParams(ruling.round, rounds[ruling.round - 1]?.top), minutes: ruling.minutes };
  return ruling.kind === 'tableTime'
    ? { code: 'tableExtended', params: { ...params, table: ruling.table } }
    : { code: 'roundExtended', params };
}

/** Adds what a ruling, its withdrawal or the start of a round came to. `tournament` is the event just after the fact. */
export function withEffects(tournament: Tournament, line: AuditLine, { matches, entrants }: Effects): AuditLine {
  if (line.code !== 'ruled' && line.code !== 'begun') return line;
  // The first release gave each such result a line of its own.
  const isNew = (place: MatchPlace): boolean =>
    line.code === 'ruled' ||
    present(matchAt(tournament, place), 'match').served.some(({ ruling }) => !tournament.rulings[ruling]?.isLeftOver);
  const results = matches.filter(isNew).map((place) => ({
    ...roundParams(place.round, tournament.rounds[place.round - 1]?.top),
    table: place.table,
    result: loggedResult(tournament, present(matchAt(tournament, place), 'match')),
  }));
  if (line.code === 'begun') return results.length > 0 ? { code: 'ruled', params: { ruling: line, results } } : line;
  const back = entrants.map((id) => entrantOf(tournament, id)).find(({ statusBefore }) => !statusBefore);
  return { code: 'ruled', params: { ...line.params, results, back: back?.name } };
}

/** `tournament` is the event as it stood just before the fact. */
export function auditLine(tournament: Tournament, fact: Fact | Founding): AuditLine {
  const { entrants, rounds } = tournament;
  const nameOf = (id: EntrantId): string => entrants[id]?.name ?? '';
  const inRound = (number = rounds.length) => roundParams(number, rounds[number - 1]?.top);
  const at = ({ round, table }: MatchPlace) => ({ ...inRound(round), table });
  switch (fact.kind) {
    case 'founded':
    case 'standings':
      return { code: fact.kind };
    case 'settings':
      return { code: 'settings', params: { changes: changesBetween(tournament.settings, fact.settings) } };
    case 'judgeAppointed':
    case 'judgeRemoved':
      return { code: fact.kind, params: { name: fact.judge.name } };
    case 'handedOver':
      return { code: fact.fromClub ? 'leftClub' : 'handedOver', params: { name: fact.organiser.name } };
    case 'accountDeleted':
      return { code: 'accountDeleted', params: { entry: fact.entrant + 1 } };
    case 'decklistOpened':
    case 'entryGivenBack':
    case 'seatGiven':
    case 'nameShown':
    case 'pool':
      return { code: fact.kind, params: { name: nameOf(fact.entrant) } };
    case 'entryTakenUp':
      return {
        code: entrants[fact.entrant]?.playerId === undefined ? 'entryTakenUp' : 'entryMoved',
        params: { name: nameOf(fact.entrant) },
      };
    case 'entryLink':
      return { code: fact.key ? 'entryLinkIssued' : 'entryLinkCancelled', params: { name: nameOf(fact.entrant) } };
    case 'paid':
      return { code: fact.isPaid ? 'paid' : 'unpaid', params: { name: nameOf(fact.entrant) } };
    case 'barred':
      return { code: fact.isBarred ? 'barred' : 'unbarred' };
    case 'entered': {
      const { id, name, status } = fact.entrant;
      if (status === 'waiting') return { code: 'waiting', params: { name } };
      const shown = shownName(id, name);
      return shown === name
        ? { code: 'entered', params: { name } }
        : { code: 'enteredShownAs', params: { name, shown } };
    }
    case 'renamed': {
      const shown = shownName(fact.entrant, fact.name);
      const params = { name: nameOf(fact.entrant), newName: fact.name, shown };
      return { code: shown === fact.name ? 'renamed' : 'renamedShownAs', params };
    }
    case 'status':
      return { code: fact.status, params: { name: nameOf(fact.entrant) } };
    case 'decklist': {
      const { override, problems } = fact.decklist;
      const name = nameOf(fact.entrant);
      return override === undefined
        ? { code: 'decklist', params: { name, problems: problems.length } }
        : { code: 'decklistAccepted', params: { name, note: override } };
    }
    case 'building':
      return { code: 'building', params: { pods: fact.pods.length } };
    case 'podOpened':
      return { code: 'podOpened', params: { pod: fact.pod + 1 } };
    case 'seeded':
      return fact.seeding
        ? { code: 'seeded', params: loggedSeeding(tournament, fact.seeding, fact.tie) }
        : { code: 'unseeded' };
    case 'started':
      return { code: 'started', params: { players: fact.order.length } };
    case 'paired':
      return { code: 'paired', params: roundParams(rounds.length + 1, fact.top) };
    case 'unpaired':
    case 'begun':
      return { code: fact.kind, params: inRound() };
    case 'tableAdded':
    case 'reseated': {
      const [one, other] = fact.players;
      const params = { ...at(fact), name: nameOf(one) };
      return other === null
        ? { code: 'reseatedWithBye', params }
        : { code: 'reseated', params: { ...params, opponent: nameOf(other) } };
    }
    case 'tableOpened':
      return { code: 'tableOpened', params: at(fact) };
    case 'reported':
      return { code: 'reported', params: { ...at(fact), name: nameOf(fact.by), winner: nameOf(fact.winner) } };
    case 'result': {
      const [round, match] = [present(rounds[fact.round - 1], 'round'), present(matchAt(tournament, fact), 'match')];
      if (fact.isKept) return { code: 'resultKept', params: at(fact) };
      // Withdrawals that come with it have lines of their own.
      const losses = rulingsAt(tournament, match).filter(({ kind }) => kind === 'gameLoss');
      const result = loggedResult(tournament, resultOf(round, { ...match, entered: fact }, losses));
      const before = fact.corrects && loggedResult(tournament, match);
      return { code: 'result', params: { ...at(fact), result, before } };
    }
    case 'ruled':
      return { code: 'ruled', params: { ruling: rulingLine(tournament, fact.ruling) } };
    case 'withdrawn': {
      const ruling = rulingLine(tournament, present(tournament.rulings[fact.ruling], 'ruling'));
      return { code: 'ruled', params: { ruling, isWithdrawn: true } };
    }
    case 'extended':
      return rulingLine(tournament, extensionIn(fact));
    case 'judgeCalled':
      return { code: 'judgeCalled', params: { name: nameOf(fact.call.by), note: fact.call.note } };
    case 'callAnswered':
      return { code: 'callAnswered', params: { name: nameOf(fact.call.by) } };
    case 'penalty':
      return { code: fact.penalty, params: { name: nameOf(fact.entrant), note: fact.note } };
    case 'lossesOwed':
      return { code: 'lossesOwed', params: { name: nameOf(fact.entrant), count: fact.count } };
    case 'proxy':
      return { code: 'proxy', params: { name: nameOf(fact.entrant), card: fact.card, note: fact.note } };
    case 'checklist':
      return { code: fact.done ? 'ticked' : 'unticked', params: { rule: fact.rule } };
    case 'ended':
      return { code: fact.stage };
  }
}
