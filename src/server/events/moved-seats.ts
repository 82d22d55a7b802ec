// An entry that moves to another phone, or is taken off one, takes its seat along, even in mid-game.
import { DELETED_PLAYER } from '../../text/placeholder-names.ts';
import { entrantOf, type Tournament } from '../../tournaments/tournament.ts';
import type { Sitter, Table } from '../tables/common/table.ts';
import { markExpected } from '../tables/storage/presence.ts';
import { changeTable } from '../tables/storage/table-store.ts';
import type { EventsContext } from './context.ts';
import { linkOf } from './table-link.ts';

function movesAt(tournament: Tournament, table: Table): { sitter: Sitter; playerId?: string }[] {
  return (linkOf(table)?.entrants ?? []).flatMap((id, seat) => {
    const [{ playerId, isDeleted }, sitter] = [entrantOf(tournament, id), table.seats[seat]];
    // A deletion empties the seat itself, and may have reached the table before the event.
    const isMoved = !isDeleted && sitter && sitter.playerId !== playerId && sitter.name !== DELETED_PLAYER;
    return isMoved ? [{ sitter, playerId }] : [];
  });
}

export async function moveSeats(context: EventsContext, tournament: Tournament, seen: Table): Promise<void> {
  const moves = movesAt(tournament, seen);
  if (moves.length === 0) return;
  // Never having been seen there, they could be claimed against at once.
  for (const { playerId } of moves) if (playerId) await markExpected(context, { code: seen.code, playerId });
  await changeTable(context, seen.code, (table) => {
    for (const { sitter, playerId } of movesAt(tournament, table)) sitter.playerId = playerId;
  });
}
