// Nobody may both play in an event and read other players' decklists. An organiser or judge may do either, and
// whichever they do first rules out the other.
import type { CommandOf } from './commands.ts';
import type { Fact } from './facts.ts';
import { type CommandContext, insist, namedEntrant, permit } from './objections.ts';
import { type Entrant, type EntrantId, entrantFor, entrantOf, type Tournament } from './tournament.ts';

/** An organiser or judge who competes is still someone's opponent. */
export function isCompeting(tournament: Tournament, playerId: string | undefined): boolean {
  return tournament.stage !== 'finished' && entrantFor(tournament, playerId) !== undefined;
}

/** For someone of the desk. Until the event is finished, another's list must first be opened, which is logged. */
export function mayRead({ stage, openedLists }: Tournament, entrant: Entrant, playerId: string): boolean {
  const hasOpened = openedLists.some((opened) => opened.entrant === entrant.id && opened.judge.playerId === playerId);
  return stage === 'finished' || entrant.playerId === playerId || hasOpened;
}

export function listsOpenedBy({ openedLists }: Tournament, playerId: string): EntrantId[] {
  return openedLists.flatMap(({ entrant, judge }) => (judge.playerId === playerId ? entrant : []));
}

export function openDecklist(
  tournament: Tournament,
  { entrant: id }: CommandOf<'openDecklist'>,
  { by }: CommandContext,
): Fact[] {
  const entrant = namedEntrant(tournament, id);
  insist(entrant.decklist, 'noDecklist');
  if (mayRead(tournament, entrant, by.playerId)) return [];
  permit(!isCompeting(tournament, by.playerId), 'playingCannotRead');
  return [{ kind: 'decklistOpened', entrant: id, judge: by }];
}

/** `entry` is the entrant whom they would become. That entrant's list counts as their own. */
export function mayEnter(tournament: Tournament, playerId: string, entry?: Entrant): boolean {
  // Whoever has held an entry has seen its list too.
  const held = tournament.formerHolders.flatMap((former) =>
    former.playerId === playerId && entrantOf(tournament, former.entrant).decklist ? former.entrant : [],
  );
  return [...listsOpenedBy(tournament, playerId), ...held].every((id) => id === entry?.id);
}

export function assertMayEnter(tournament: Tournament, playerId: string, entry?: Entrant): void {
  permit(mayEnter(tournament, playerId, entry), 'readCannotPlay');
}
