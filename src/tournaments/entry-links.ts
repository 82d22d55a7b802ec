// The links that make someone an entrant or a judge. A new link for an entry moves it to another phone.
import type { CommandOf } from './commands.ts';
import type { Fact } from './facts.ts';
import { type CommandContext, insist, namedEntrant, permit } from './objections.ts';
import { isCompeting } from './scouting.ts';
import type { Entrant, Tournament } from './tournament.ts';

export function entryWithKey({ entrants }: Tournament, key: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.key === key && entrant.status !== 'removed');
}

/** For someone of the desk. Whoever holds a player's link could see their decklist and their hand. */
export function mayHoldLink(tournament: Tournament, playerId: string): (entrant: Entrant) => boolean {
  const isPlaying = isCompeting(tournament, playerId);
  return (entrant) => !isPlaying || entrant.playerId === undefined || entrant.playerId === playerId;
}

/** It replaces any earlier link. The entry stays where it is until the link is used. */
export function issueEntryLink(
  tournament: Tournament,
  { entrant: id }: CommandOf<'issueEntryLink'>,
  { by, newKey }: CommandContext,
): Fact[] {
  const entrant = namedEntrant(tournament, id);
  insist(!entrant.isDeleted, 'entrantDeleted');
  insist(!entrant.bot, 'botHasNoLink');
  permit(mayHoldLink(tournament, by.playerId)(entrant), 'playingCannotMove');
  return [{ kind: 'entryLink', entrant: id, key: newKey() }];
}

export function cancelEntryLink(tournament: Tournament, { entrant }: CommandOf<'cancelEntryLink'>): Fact[] {
  return namedEntrant(tournament, entrant).key === undefined ? [] : [{ kind: 'entryLink', entrant }];
}
