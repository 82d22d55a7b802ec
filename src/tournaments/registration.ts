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
import { forfeit } from './results.ts';
import { assertMayEnter } from './scouting.ts';
import { MOST_PLAYERS, needsDecklist } from './settings.ts';
import { type Entrant, type EntrantId, isAccepted, spelling, type Tournament } from './tournament.ts';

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
function equip(tournament: Tournament, entrant: Entrant, setting: CommandServices): Fact[] {
  const { stage, settings, pods } = tournament;
  const isDrafting = stage === 'building' && pods.some(({ seats }) => seats.includes(entrant.id));
  if (stage === 'registration' || isDrafting) return [];
  const dealt = usesPools(settings) && !entrant.pool ? [dealPool(tournament, entrant.id, setting)] : [];
  if (stage !== 'running' || !needsDecklist(settings) || isAccepted(entrant.decklist)) return dealt;
  insist(entrant.bot ?? usesPools(settings), { code: 'needsDecklist', params: { name: entrant.name } });
  return [...dealt, providedList(tournament, { ...entrant, pool: dealt[0]?.pool ?? entrant.pool }, setting)];
}

export function join(tournament: Tournament, { name, key }: CommandOf<'join'>, asking: CommandContext): Fact[] {
  const { entrants, stage, settings } = tournament;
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
  assertMayEnter(tournament, playerId);
  assertRegistrationOpen(tournament, 1);
  const known = name ?? asking.by.name;
  insist(!holdsAddress(known), 'nameIsAddress');
  insist(!namesIn(tournament).has(spelling(known)), { code: 'ownNameEntered', params: { name: known } });
  const status = stage === 'registration' && settings.checkInOpen ? 'checkedIn' : 'registered';
  return [{ kind: 'entered', entrant: { id: entrants.length, name: known, playerId, status } }];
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
  return fresh.flatMap(({ name, bot }, index): Fact[] => {
    const isHere = stage === 'registration' ? settings.checkInOpen : !needsDecklist(settings);
    const status = bot || isHere ? 'checkedIn' : 'registered';
    const entrant = {
      id: entrants.length + index,
      name,
      status,
      ...(bot ? { bot } : { key: asking.newKey() }),
    } as const;
    const equipment = status === 'checkedIn' ? equip(tournament, { ...entrant, owedLosses: 0 }, asking) : [];
    return [{ kind: 'entered', entrant }, ...equipment];
  });
}

export function rename(tournament: Tournament, { entrant, name }: CommandOf<'rename'>): Fact[] {
  namedEntrant(tournament, entrant);
  insist(!namesIn(tournament, entrant).has(spelling(name)), { code: 'nameEntered', params: { name } });
  return [{ kind: 'renamed', entrant, name }];
}

function checkIn(tournament: Tournament, entrant: Entrant, asking: CommandContext): Fact[] {
  const { stage, settings, rounds } = tournament;
  insist(!entrant.isDeleted, 'entrantDeleted');
  const isOwnAffair = entrant.status === 'dropped' || (stage === 'registration' && settings.checkInOpen);
  permit(asking.isDesk || isOwnAffair, stage === 'registration' ? 'checkInClosed' : 'checkInAtDesk');
  insist(rounds.at(-1)?.top === undefined || asking.isDesk, 'cutPaired');
  return [...equip(tournament, entrant, asking), { kind: 'status', entrant: entrant.id, status: 'checkedIn' }];
}

/** Returns a predicate, so that checking every entrant takes one pass over the rounds. */
function takenPartIn({ order, stage, pods }: Tournament): (entrant: Entrant) => boolean {
  const placed = new Set([...order, ...(stage === 'building' ? pods.flatMap(({ seats }) => seats) : [])]);
  return ({ id, pool }) => placed.has(id) || pool !== undefined;
}

/** Drops an entrant who cannot ask for it, such as one whose account is deleted. */
export function leave(tournament: Tournament, entrant: Entrant): Fact[] {
  const status = takenPartIn(tournament)(entrant) ? 'dropped' : 'removed';
  return [{ kind: 'status', entrant: entrant.id, status }, ...forfeit(tournament, entrant.id, 'concession')];
}

export function setStatus(
  tournament: Tournament,
  { entrants, status }: CommandOf<'status'>,
  asking: CommandContext,
): Fact[] {
  const hasTakenPart = takenPartIn(tournament);
  return [...new Set(entrants)].flatMap((id): Fact[] => {
    const entrant = namedEntrant(tournament, id);
    permit(asking.isDesk || (asking.own === entrant && entrant.status !== 'disqualified'));
    if (entrant.status === status) return [];
    if (status === 'checkedIn') return checkIn(tournament, entrant, asking);
    insist(status === 'dropped' || !hasTakenPart(entrant), { code: 'canOnlyDrop', params: { name: entrant.name } });
    // Otherwise dropping and coming back would be a way round the desk's check-in.
    const left = status === 'dropped' && !hasTakenPart(entrant) ? 'removed' : status;
    return [{ kind: 'status', entrant: id, status: left }, ...forfeit(tournament, id, 'concession', entrants)];
  });
}
