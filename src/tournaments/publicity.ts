// Listing an event gives its link to everyone, so it shows strangers only the names that were entered knowing that.
import type { CommandOf } from './commands.ts';
import type { Fact } from './facts.ts';
import { type CommandContext, namedEntrant, permit } from './objections.ts';
import { type Entrant, entrantFor, roleOf, type Tournament } from './tournament.ts';

/** Who a player was told would see their name. */
export const AUDIENCES = ['link', 'everyone'] as const;

/** For a new entrant. The event may have been listed while they read that it was not. */
export function publicityOf({ wasListed }: Tournament, told?: (typeof AUDIENCES)[number]): Pick<Entrant, 'isPublic'> {
  return wasListed && told !== 'link' ? { isPublic: true } : {};
}

/** Strangers see a number in place of their name. */
export function isUnnamed({ wasListed }: Tournament, { isPublic, bot, isDeleted }: Entrant): boolean {
  return wasListed === true && !isPublic && !bot && !isDeleted;
}

/** Someone who neither runs it nor has had a seat in it. */
export function isStranger(tournament: Tournament, playerId: string | undefined): boolean {
  return !roleOf(tournament, playerId) && (entrantFor(tournament, playerId)?.status ?? 'waiting') === 'waiting';
}

/** The desk answers for someone with no phone. */
export function showName(tournament: Tournament, command: CommandOf<'showName'>, asking: CommandContext): Fact[] {
  const entrant = namedEntrant(tournament, command.entrant);
  permit(asking.own === entrant || (asking.isDesk && entrant.playerId === undefined), 'ownNameOnly');
  return isUnnamed(tournament, entrant) ? [{ kind: 'nameShown', entrant: entrant.id }] : [];
}

/** The operator takes an event off the list for good, or lets its organiser list it again. */
export function bar({ settings, isBarred: was = false }: Tournament, isBarred: boolean): Fact[] {
  if (was === isBarred) return [];
  const unlisting: Fact[] = settings.listed ? [{ kind: 'settings', settings: { ...settings, listed: undefined } }] : [];
  return [{ kind: 'barred', isBarred }, ...unlisting];
}
