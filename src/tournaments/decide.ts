// From a command to the facts that it makes true. Nothing here changes the tournament.
import { changedFields } from '../core/changed-fields.ts';
import type { Command, CommandOf } from './commands.ts';
import { handIn, override, recheck } from './decklists.ts';
import { cancelEntryLink, issueEntryLink } from './entry-links.ts';
import type { Fact } from './facts.ts';
import { withFinalStandings } from './final-standings.ts';
import { answerCall, becomeJudge, callJudge, extend, issueProxy, penalise, removeJudge, withdraw } from './judging.ts';
import { seatLate } from './late-arrivals.ts';
import { type CommandContext, type CommandServices, insist, permit } from './objections.ts';
import { showName } from './publicity.ts';
import { addPlayers, join, rename, setStatus } from './registration.ts';
import { enterResult, markAbsent, report } from './results.ts';
import { begin, beginBuilding, dealPools, finish, pair, swap, unpair } from './rounds.ts';
import { openDecklist } from './scouting.ts';
import { checkInsUndone, markPaid, withSeatsFilled } from './seats.ts';
import { CHANGEABLE, type Settings } from './settings.ts';
import { entrantFor, type Official, planOf, roleOf, type Tournament } from './tournament.ts';

type Handler<Type extends Command['type']> = (
  tournament: Tournament,
  command: CommandOf<Type>,
  asking: CommandContext,
) => Fact[];

const DECIDING_LEGALITY: (keyof Settings)[] = ['format', 'region', 'date', 'releases', 'secondWave'];

function changeSettings(
  tournament: Tournament,
  { settings }: CommandOf<'settings'>,
  { legality, now }: CommandContext,
): Fact[] {
  const { stage, entrants, rounds, settings: before } = tournament;
  const changed = changedFields(before, settings);
  const isAllowed = stage === 'registration' || changed.every((key) => CHANGEABLE.includes(key));
  insist(isAllowed, 'settingsFixed');
  const reshapes = changed.includes('rounds') || changed.includes('cut');
  insist(!reshapes || rounds.at(-1)?.top === undefined, 'cutPaired');
  const planned = planOf({ ...tournament, settings }).rounds;
  insist(!changed.includes('rounds') || planned >= rounds.length, {
    code: 'roundsBelowCurrent',
    params: { round: rounds.length },
  });
  insist(!settings.listed || !tournament.isBarred, 'listingBarred');
  const hasBots = entrants.some(({ bot, status }) => bot && status !== 'removed');
  insist(settings.play === 'online' || !hasBots, 'removeBotsFirst');
  const hasOverride = entrants.some(({ decklist, status }) => decklist?.override !== undefined && status !== 'removed');
  insist(settings.play === 'paper' || !hasOverride, 'overriddenListOnline');
  const rechecked = changed.some((key) => DECIDING_LEGALITY.includes(key))
    ? recheck(tournament, settings, legality)
    : [];
  if (changed.length === 0) return [];
  return [{ kind: 'settings', settings }, ...rechecked, ...checkInsUndone(tournament, settings, now)];
}

/** `anyone` leaves it to the handler. */
const HANDLERS: { [Type in Command['type']]: [who: 'anyone' | 'desk' | 'organiser', Handler<Type>] } = {
  join: ['anyone', join],
  becomeJudge: ['anyone', becomeJudge],
  status: ['anyone', setStatus],
  decklist: ['anyone', handIn],
  showName: ['anyone', showName],
  report: ['anyone', report],
  callJudge: ['anyone', callJudge],
  addPlayers: ['desk', addPlayers],
  rename: ['desk', rename],
  issueEntryLink: ['desk', issueEntryLink],
  cancelEntryLink: ['desk', cancelEntryLink],
  paid: ['desk', markPaid],
  openDecklist: ['desk', openDecklist],
  overrideDecklist: ['desk', override],
  beginBuilding: ['desk', beginBuilding],
  dealPools: ['desk', dealPools],
  pair: ['desk', pair],
  unpair: ['desk', unpair],
  swap: ['desk', swap],
  seatLate: ['desk', seatLate],
  begin: ['desk', begin],
  result: ['desk', enterResult],
  noShow: ['desk', markAbsent],
  extend: ['desk', extend],
  answerCall: ['desk', answerCall],
  penalise: ['desk', penalise],
  withdraw: ['desk', withdraw],
  proxy: ['desk', issueProxy],
  checklist: ['desk', (_, { rule, done }) => [{ kind: 'checklist', rule, done }]],
  finish: ['desk', finish],
  settings: ['organiser', changeSettings],
  removeJudge: ['organiser', removeJudge],
  cancel: ['organiser', () => [{ kind: 'ended', stage: 'cancelled' }]],
};

/** The commands allowed once the event is finished, so that mistakes can still be corrected. */
const AFTERWARDS: Command['type'][] = [
  'result',
  'noShow',
  'withdraw',
  'rename',
  'penalise',
  'answerCall',
  'removeJudge',
  'paid',
  'showName',
];

/** Throws an Objection, or returns the facts in order: none if what was asked is already so. */
export function decide(tournament: Tournament, command: Command, by: Official, setting: CommandServices): Fact[] {
  const [who, handler] = HANDLERS[command.type];
  const role = roleOf(tournament, by.playerId);
  permit(who !== 'organiser' || role === 'organiser', 'organiserOnly');
  permit(who === 'anyone' || role);
  insist(tournament.stage !== 'cancelled', 'eventCancelled');
  insist(tournament.stage !== 'finished' || AFTERWARDS.includes(command.type), 'eventOver');
  const asking = { ...setting, by, isDesk: role !== undefined, own: entrantFor(tournament, by.playerId) };
  const facts = (handler as Handler<Command['type']>)(tournament, command, asking);
  return withFinalStandings(tournament, withSeatsFilled(tournament, facts));
}
