// Judges, their calls and their rulings.
import type { CommandOf } from './commands.ts';
import { type Fact, matchAt } from './facts.ts';
import { type CommandContext, currentRound, insist, namedEntrant, permit } from './objections.ts';
import { equip } from './registration.ts';
import { keepsOut, rulingsOn, timingOf } from './rulings.ts';
import { entrantOf, judgeKeyOf, matchOf, type Tournament } from './tournament.ts';
import { withdrawing } from './withdrawals.ts';

const MOST_JUDGES = 200;

export function becomeJudge(
  tournament: Tournament,
  { key }: CommandOf<'becomeJudge'>,
  { by, isDesk }: CommandContext,
): Fact[] {
  if (isDesk) return [];
  permit(key === judgeKeyOf(tournament), 'judgeLinkSpent');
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

export function penalise(tournament: Tournament, { entrant, penalty, note, later }: CommandOf<'penalise'>): Fact[] {
  namedEntrant(tournament, entrant);
  return [{ kind: 'ruled', ruling: { kind: penalty, entrant, note, ...timingOf(tournament, later) } }];
}

export function withdraw(
  tournament: Tournament,
  { ruling: id }: CommandOf<'withdraw'>,
  asking: CommandContext,
): Fact[] {
  const ruling = tournament.rulings[id];
  insist(ruling, 'noSuchRuling');
  if (ruling.isWithdrawn) return [];
  insist(!ruling.isFixed, 'rulingFixed');
  if (!('entrant' in ruling) || !keepsOut(ruling)) return withdrawing(tournament, [ruling]);
  const entrant = entrantOf(tournament, ruling.entrant);
  const isOver = tournament.stage === 'finished';
  const comesBack = !isOver && rulingsOn(tournament, entrant.id).filter(keepsOut).length === 1;
  insist(!comesBack || !entrant.isDeleted, 'entrantDeleted');
  const equipment = comesBack && entrant.statusBefore === 'checkedIn' ? equip(tournament, entrant, asking) : [];
  return [...equipment, ...withdrawing(tournament, [ruling])];
}

export function issueProxy(tournament: Tournament, { entrant, card, note }: CommandOf<'proxy'>): Fact[] {
  namedEntrant(tournament, entrant);
  return [{ kind: 'proxy', entrant, card, note, round: tournament.rounds.length }];
}

export function extend(tournament: Tournament, { round, table, minutes }: CommandOf<'extend'>): Fact[] {
  currentRound(tournament, round);
  if (minutes === 0) return [];
  if (table === undefined) return [{ kind: 'ruled', ruling: { kind: 'roomTime', round, minutes } }];
  insist(matchAt(tournament, { round, table }), { code: 'noSuchTableNumber', params: { table } });
  return [{ kind: 'ruled', ruling: { kind: 'tableTime', round, table, minutes } }];
}
