// Judges, their calls and their rulings.
import type { CommandOf } from './commands.ts';
import { type Fact, matchAt } from './facts.ts';
import { type CommandContext, currentRound, insist, namedEntrant, permit } from './objections.ts';
import { forfeit, gamesWon, openMatchOf } from './results.ts';
import { matchOf, type Tournament } from './tournament.ts';

const MOST_JUDGES = 200;

export function becomeJudge(
  tournament: Tournament,
  { key }: CommandOf<'becomeJudge'>,
  { by, isDesk }: CommandContext,
): Fact[] {
  if (isDesk) return [];
  permit(key === tournament.judgeKey, 'judgeLinkSpent');
  insist(tournament.judges.length < MOST_JUDGES, { code: 'tooManyJudges', params: { most: MOST_JUDGES } });
  return [{ kind: 'judgeAppointed', judge: by }];
}

/** The link changes too, or they could use it again. */
export function removeJudge(
  { judges }: Tournament,
  { playerId }: CommandOf<'removeJudge'>,
  asking: CommandContext,
): Fact[] {
  const judge = judges.find((each) => each.playerId === playerId);
  insist(judge, 'notAJudge');
  return [{ kind: 'judgeRemoved', judge, judgeKey: asking.newKey() }];
}

export function callJudge(
  tournament: Tournament,
  { note }: CommandOf<'callJudge'>,
  { own, now }: CommandContext,
): Fact[] {
  const { calls, callsMade, rounds } = tournament;
  permit(own, 'onlyPlayersCall');
  if (calls.some(({ by }) => by === own.id)) return [];
  const table = matchOf(rounds.at(-1), own.id)?.table;
  return [{ kind: 'judgeCalled', call: { id: callsMade, by: own.id, table, note, at: now } }];
}

export function answerCall({ calls }: Tournament, { id }: CommandOf<'answerCall'>): Fact[] {
  return calls.filter((call) => call.id === id).map((call) => ({ kind: 'callAnswered', call }));
}

/** A game loss is served in the match being played, or else in the next. */
export function penalise(tournament: Tournament, { entrant: id, penalty, note }: CommandOf<'penalise'>): Fact[] {
  const { owedLosses } = namedEntrant(tournament, id);
  const logged: Fact = { kind: 'penalty', entrant: id, penalty, note, round: tournament.rounds.length };
  if (penalty === 'warning') return [logged];
  if (penalty === 'disqualification') {
    return [logged, { kind: 'status', entrant: id, status: 'disqualified' }, ...forfeit(tournament, id, 'penalty')];
  }
  const open = openMatchOf(tournament, id);
  if (open?.round.begunAt === undefined) return [logged, { kind: 'lossesOwed', entrant: id, count: owedLosses + 1 }];
  return [logged, gamesWon(open.round, open.match, [open.opponent], 'penalty')];
}

export function issueProxy(tournament: Tournament, { entrant, card, note }: CommandOf<'proxy'>): Fact[] {
  namedEntrant(tournament, entrant);
  return [{ kind: 'proxy', entrant, card, note, round: tournament.rounds.length }];
}

export function extend(tournament: Tournament, { round, table, minutes }: CommandOf<'extend'>): Fact[] {
  currentRound(tournament, round);
  insist(tournament.settings.play === 'paper', 'timedOnline');
  if (table !== undefined)
    insist(matchAt(tournament, { round, table }), { code: 'noSuchTableNumber', params: { table } });
  return [{ kind: 'extended', round, table, minutes }];
}
