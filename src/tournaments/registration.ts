// Registering, checking in and leaving.

import { NEWEST } from '../games/mythos/cards/pinned.ts';
import { sealedPool } from '../games/mythos/limited/booster.ts';
import { BOOSTERS } from '../games/mythos/limited/draft-state.ts';
import { holdsAddress } from '../text/name.ts';
import type { CommandOf } from './commands.ts';
import { providedList, usesPools } from './decklists.ts';
import { entryWithKey } from './entry-links.ts';
import type { Fact } from './facts.ts';
import { type CommandContext, type CommandServices, insist, namedEntrant, permit } from './objections.ts';
import { publicityOf } from './publicity.ts';
import { type Given, keepsOut, rulingsOn, timingOf } from './rulings.ts';
import { assertMayEnter } from './scouting.ts';
import { admitter, isCheckInOpen } from './seats.ts';
import { MOST_PLAYERS, needsDecklist } from './settings.ts';
import { type Entrant, type EntrantId, isAccepted, matchOf, spelling, type Tournament } from './tournament.ts';
import { withdrawing } from './withdrawals.ts';

function namesIn({ entrants }: Tournament, but?: EntrantId): Set<string> {
  return new Set(
    entrants.flatMap(({ id, name, status }) => (status === 'removed' || id === but ? [] : spelling(name))),
  );
}

function assertRegistrationOpen({ rounds, entrants }: Tournament, more: number): void {
  insist(rounds.at(-1)?.top === undefined, 'entriesClosed');
  insist(entrants.length + more <= MOST_PLAYERS, { code: 'eventFull', params: { most: MOST_PLAYERS } });
}

/** Whoever comes too late for the draft opens as many boosters as the others drafted. */
export function dealPool(
  { settings, revision = NEWEST.revision }: Tournament,
  id: EntrantId,
  { random }: CommandServices,
): Extract<Fact, { kind: 'pool' }> {
  const boosters = settings.format === 'draft' ? BOOSTERS : settings.boosters;
  return { kind: 'pool', entrant: id, pool: sealedPool(settings.set, boosters, random, { revision }) };
}

/** The pool or deck that a late entrant needs before they can be paired. */
export function equip(tournament: Tournament, entrant: Entrant, setting: CommandServices): Fact[] {
  const { stage, settings, pods } = tournament;
  const isDrafting = stage === 'building' && pods.some(({ seats }) => seats.includes(entrant.id));
  if (stage === 'registration' || isDrafting) return [];
  const dealt = usesPools(settings) && !entrant.pool ? [dealPool(tournament, entrant.id, setting)] : [];
  if (stage !== 'running' || !needsDecklist(settings) || isAccepted(entrant.decklist)) return dealt;
  insist(entrant.bot ?? usesPools(settings), { code: 'needsDecklist', params: { name: entrant.name } });
  return [...dealt, providedList(tournament, { ...entrant, pool: dealt[0]?.pool ?? entrant.pool }, setting)];
}

export function join(tournament: Tournament, { name, key, told }: CommandOf<'join'>, asking: CommandContext): Fact[] {
  const { entrants } = tournament;
  const { playerId } = asking.by;
  if (key !== undefined) {
    const entry = entryWithKey(tournament, key);
    if (asking.own && !entry) return [];
    insist(entry, 'entryLinkSpent');
    if (asking.own === entry) return [{ kind: 'entryLink', entrant: entry.id }];
    insist(!asking.own, 'enteredTwice');
    assertMayEnter(tournament, playerId, entry);
    return [{ kind: 'entryTakenUp', entrant: entry.id, playerId }];
  }
  if (asking.own) return [];
  permit(!tournament.seeding?.isClosed || asking.isDesk, 'invitationOnly');
  assertMayEnter(tournament, playerId);
  assertRegistrationOpen(tournament, 1);
  const known = name ?? asking.by.name;
  insist(!holdsAddress(known), 'nameIsAddress');
  insist(!namesIn(tournament).has(spelling(known)), { code: 'ownNameEntered', params: { name: known } });
  const status = admitter(tournament, asking.now)();
  const entrant = { id: entrants.length, name: known, playerId, status, ...publicityOf(tournament, told) };
  return [{ kind: 'entered', entrant }];
}

export function addPlayers(
  tournament: Tournament,
  { players }: CommandOf<'addPlayers'>,
  asking: CommandContext,
): Fact[] {
  const { entrants, stage, settings } = tournament;
  insist(settings.play === 'online' || players.every(({ bot }) => !bot), 'botOnPaper');
  const names = namesIn(tournament);
  const fresh = players.filter(({ name }) => !names.has(spelling(name)) && names.add(spelling(name)));
  assertRegistrationOpen(tournament, fresh.length);
  const admit = admitter(tournament, asking.now, stage !== 'registration' && !needsDecklist(settings));
  return fresh.flatMap(({ name, bot }, index): Fact[] => {
    const admitted = admit();
    const status = bot ? 'checkedIn' : admitted;
    const entrant = {
      id: entrants.length + index,
      name,
      status,
      ...publicityOf(tournament),
      ...(bot ? { bot } : { key: asking.newKey() }),
    } as const;
    const equipment = status === 'checkedIn' ? equip(tournament, entrant, asking) : [];
    return [{ kind: 'entered', entrant }, ...equipment];
  });
}

export function rename(tournament: Tournament, { entrant, name }: CommandOf<'rename'>): Fact[] {
  namedEntrant(tournament, entrant);
  insist(!namesIn(tournament, entrant).has(spelling(name)), { code: 'nameEntered', params: { name } });
  return [{ kind: 'renamed', entrant, name }];
}

function checkIn(tournament: Tournament, entrant: Entrant, asking: CommandContext): Fact[] {
  const { stage, rounds } = tournament;
  insist(!entrant.isDeleted, 'entrantDeleted');
  const isAllowed = asking.isDesk || entrant.status === 'dropped' || isCheckInOpen(tournament, asking.now);
  permit(isAllowed, stage === 'registration' ? 'checkInClosed' : 'checkInAtDesk');
  insist(rounds.at(-1)?.top === undefined || asking.isDesk, 'cutPaired');
  return [...equip(tournament, entrant, asking), { kind: 'status', entrant: entrant.id, status: 'checkedIn' }];
}

/** From the waiting list, whether or not a seat is free. */
function letIn(tournament: Tournament, entrant: Entrant, isHere: boolean, asking: CommandContext): Fact[] {
  permit(asking.isDesk, 'stillWaiting');
  return [{ kind: 'seatGiven', entrant: entrant.id }, ...(isHere ? checkIn(tournament, entrant, asking) : [])];
}

/** Returns a predicate, so that checking every entrant takes one pass over the rounds. */
function takenPartIn({ order, stage, pods }: Tournament): (entrant: Entrant) => boolean {
  const placed = new Set([...order, ...(stage === 'building' ? pods.flatMap(({ seats }) => seats) : [])]);
  return ({ id, pool }) => placed.has(id) || pool !== undefined;
}

function drop(tournament: Tournament, { id, status }: Entrant, later: boolean | undefined): Fact[] {
  const rulings = rulingsOn(tournament, id).filter(keepsOut);
  const isAsEarly = ({ kind, from }: Given): boolean => kind === 'drop' && (later || from <= tournament.rounds.length);
  const hasDropped = rulings.length > 0 ? rulings.some(isAsEarly) : status === 'dropped';
  return hasDropped ? [] : [{ kind: 'ruled', ruling: { kind: 'drop', entrant: id, ...timingOf(tournament, later) } }];
}

/** Drops an entrant who cannot ask for it, such as one whose account is deleted. */
export function leave(tournament: Tournament, entrant: Entrant): Fact[] {
  if (!takenPartIn(tournament)(entrant)) return [{ kind: 'status', entrant: entrant.id, status: 'removed' }];
  return drop(tournament, entrant, matchOf(tournament.rounds.at(-1), entrant.id)?.outcome !== undefined);
}

export function setStatus(
  tournament: Tournament,
  { entrants, status, later }: CommandOf<'status'>,
  asking: CommandContext,
): Fact[] {
  const hasTakenPart = takenPartIn(tournament);
  const undone: Given[] = [];
  // A player who comes back by themselves cannot undo a loss.
  const undoes = ({ kind }: Given): boolean => kind === 'disqualification' || (asking.isDesk && !later);
  const facts = [...new Set(entrants)].flatMap((id): Fact[] => {
    const entrant = namedEntrant(tournament, id);
    permit(asking.isDesk || (asking.own === entrant && entrant.status !== 'disqualified'));
    if (status === 'dropped' && hasTakenPart(entrant)) return drop(tournament, entrant, later);
    if (entrant.status === status) return [];
    if (entrant.status === 'waiting' && (status === 'registered' || status === 'checkedIn')) {
      return letIn(tournament, entrant, status === 'checkedIn', asking);
    }
    if (status === 'checkedIn') {
      undone.push(...rulingsOn(tournament, id).filter(keepsOut).filter(undoes));
      return checkIn(tournament, entrant, asking);
    }
    insist(!hasTakenPart(entrant), { code: 'canOnlyDrop', params: { name: entrant.name } });
    // Otherwise dropping and coming back would be a way round the desk's check-in.
    return [{ kind: 'status', entrant: id, status: status === 'dropped' ? 'removed' : status }];
  });
  return [...withdrawing(tournament, undone), ...facts];
}
