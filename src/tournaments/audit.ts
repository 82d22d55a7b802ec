// Each fact as a line of the audit log, which only the desk reads.

import { counted } from '../core/phrase.ts';
import { REASON_NOTES } from '../games/outcome-words.ts';
import { type Fact, type Founding, type MatchPlace, matchAt, shownName } from './facts.ts';
import { type EntrantId, type MatchOutcome, roundName, type Tournament } from './tournament.ts';

const STATUS = {
  registered: 'is no longer checked in',
  checkedIn: 'is checked in',
  dropped: 'dropped',
  disqualified: 'is disqualified',
  removed: 'left the event',
};

const HOW = {
  played: '',
  absence: ' by absence',
  concession: ' by concession',
  penalty: ' by a penalty',
  left: ` (${REASON_NOTES.left})`,
  claimed: ` (${REASON_NOTES.claimed})`,
  clock: ` (${REASON_NOTES.clock})`,
};
const PENALTY = { warning: 'Warning', gameLoss: 'Game loss', disqualification: 'Disqualification' };

function shownAs(id: EntrantId, name: string): string {
  const shown = shownName(id, name);
  return shown === name ? '' : `, and is shown as ${shown}`;
}

/** `tournament` is the event as it stood just before the fact. */
export function auditLine(tournament: Tournament, fact: Fact | Founding): string {
  const name = (id: EntrantId | null): string => (id === null ? 'a bye' : (tournament.entrants[id]?.name ?? ''));
  const round = (number = tournament.rounds.length): string =>
    roundName({ number, top: tournament.rounds[number - 1]?.top });
  const at = (place: MatchPlace): string => `${round(place.round)}, table ${place.table}`;
  const noted = (note: string): string => (note === '' ? '' : `: ${note}`);
  const told = (outcome: MatchOutcome | undefined, games: EntrantId[]): string => {
    const score = games.length > 1 || !outcome ? ` (games to ${games.map(name).join(', ')})` : '';
    if (!outcome) return games.length > 0 ? `still playing${score}` : 'no result';
    if (outcome.kind === 'win') return `${name(outcome.winner)} won${HOW[outcome.how]}${score}`;
    return outcome.kind === 'draw' ? 'a draw' : 'both lost';
  };
  switch (fact.kind) {
    case 'founded':
      return 'Created the event';
    case 'settings': {
      const before: Record<string, unknown> = tournament.settings;
      const after: Record<string, unknown> = fact.settings;
      const said = (value: unknown): string => JSON.stringify(value) ?? 'not set';
      const keys = Object.keys({ ...before, ...after }).filter((key) => said(before[key]) !== said(after[key]));
      return `Changed ${keys.map((key) => `${key} from ${said(before[key])} to ${said(after[key])}`).join('; ')}`;
    }
    case 'judgeAppointed':
      return `${fact.judge.name} became a judge`;
    case 'judgeRemoved':
      return `${fact.judge.name} is no longer a judge`;
    case 'handedOver':
      return `${fact.organiser.name} became the organiser, since the last one deleted their account`;
    case 'accountDeleted':
      return `The account of entry ${fact.entrant + 1} was deleted`;
    case 'decklistOpened':
      return `Opened the decklist of ${name(fact.entrant)}`;
    case 'entered':
      return `${fact.entrant.name} entered${shownAs(fact.entrant.id, fact.entrant.name)}`;
    case 'entryTakenUp':
      return `${name(fact.entrant)} took up their entry`;
    case 'renamed':
      return `${name(fact.entrant)} is now called ${fact.name}${shownAs(fact.entrant, fact.name)}`;
    case 'status':
      return `${name(fact.entrant)} ${STATUS[fact.status]}`;
    case 'decklist': {
      const { override, problems } = fact.decklist;
      const verdict = problems.length === 0 ? 'legal' : counted(problems.length, 'problem');
      return `Decklist of ${name(fact.entrant)}: ${override === undefined ? verdict : `accepted by a judge${noted(override)}`}`;
    }
    case 'pool':
      return `${name(fact.entrant)} got their cards`;
    case 'building':
      return fact.pods.length > 0 ? `Seated ${counted(fact.pods.length, 'Draft pod')}` : 'Began deck building';
    case 'podOpened':
      return `Opened the draft of pod ${fact.pod + 1}`;
    case 'started':
      return `Started with ${counted(fact.order.length, 'player')}, and locked their decklists`;
    case 'paired':
      return `Paired: ${roundName({ number: tournament.rounds.length + 1, top: fact.top })}`;
    case 'unpaired':
      return `Took back the pairings: ${round()}`;
    case 'begun':
      return `Began: ${round()}`;
    case 'reseated':
      return `${at(fact)} is now ${fact.players.map(name).join(' against ')}`;
    case 'tableOpened':
      return `${at(fact)}: opened the game`;
    case 'reported':
      return `${at(fact)}: ${name(fact.by)} reported that ${name(fact.winner)} won`;
    case 'result': {
      const before = matchAt(tournament, fact);
      const was = fact.corrects && before ? `, corrected from: ${told(before.outcome, before.games)}` : '';
      return `${at(fact)}: ${told(fact.outcome, fact.games)}${was}`;
    }
    case 'extended':
      return `${round(fact.round)}, ${fact.table ? `table ${fact.table}` : 'every table'}: time changed by ${fact.minutes} min`;
    case 'judgeCalled':
      return `${name(fact.call.by)} called a judge${noted(fact.call.note)}`;
    case 'callAnswered':
      return `Answered the call of ${name(fact.call.by)}`;
    case 'penalty':
      return `${PENALTY[fact.penalty]} for ${name(fact.entrant)}${noted(fact.note)}`;
    case 'lossesOwed':
      return `Game losses that ${name(fact.entrant)} has yet to serve: ${fact.count}`;
    case 'proxy':
      return `Issued a proxy of ${fact.card} to ${name(fact.entrant)}${noted(fact.note)}`;
    case 'checklist':
      return `${fact.done ? 'Ticked' : 'Unticked'} ${fact.rule} on the checklist`;
    case 'standings':
      return 'Recorded the final standings';
    case 'ended':
      return fact.stage === 'finished' ? 'Finished the event' : 'Cancelled the event';
  }
}
