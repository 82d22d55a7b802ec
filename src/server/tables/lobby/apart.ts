// Keeps apart two people of whom one has blocked the other. An event seats its own tables, and asks none of this.
import type { Player } from '../../base/services.ts';
import type { Trx } from '../../storage/database.ts';
import type { HasBlocked, TablesContext } from '../common/context.ts';
import { playerIdsAt, seatOf, type Table } from '../common/table.ts';
import { changeTable } from '../storage/table-store.ts';
import { endSearch } from './searches.ts';
import { refuseUnless, remove, settleChallenge, sit, vacate } from './seating.ts';

export function areApart(hasBlocked: HasBlocked, one: string | undefined, other: string | undefined): boolean {
  return hasBlocked(one, other) || hasBlocked(other, one);
}

/** Of these, the first and each later one who may sit with all before them. */
export async function ableToSitTogether({ blocks }: TablesContext, trx: Trx, playerIds: string[]): Promise<string[]> {
  const hasBlocked = await blocks.madeBy(trx, playerIds);
  const seated: string[] = [];
  for (const id of playerIds) if (!seated.some((other) => areApart(hasBlocked, id, other))) seated.push(id);
  return seated;
}

/** Whoever is blocked hears only what they would of a seat that is kept for another. */
export async function sitUnlessBlocked(
  { blocks }: TablesContext,
  trx: Trx,
  table: Table,
  player: Player,
): Promise<void> {
  const seated = playerIdsAt(table);
  if (seated.includes(player.id)) return;
  // Its own refusals come first, so that a full or closed table says the same to everyone. A refusal undoes it.
  sit(table, player);
  const hasBlocked = await blocks.madeBy(trx, [player.id, ...seated]);
  refuseUnless(!seated.some((id) => hasBlocked(player.id, id)), 'blockedAtTable');
  refuseUnless(!seated.some((id) => hasBlocked(id, player.id)), 'seatTaken');
}

/** After a block, at tables that have not started: an owner removes the other, and anyone else leaves. */
export async function partFrom(context: TablesContext, blocker: Player, otherId: string): Promise<void> {
  const open = await context.db
    .selectFrom('sitters')
    .innerJoin('tables', 'code', 'table_code')
    .select('code')
    .where('player_id', '=', blocker.id)
    .where('stage', '=', 'open')
    .where('event_code', 'is', null)
    .execute();
  // Each is locked, since the other may be sitting down just now.
  for (const { code } of open) {
    await changeTable(context, code, async (table, trx) => {
      const [own, theirs] = [seatOf(table, blocker.id), seatOf(table, otherId)];
      if (table.stage !== 'open' || own === undefined) return;
      if (own === table.owner && table.challenge?.playerId === otherId) settleChallenge(table, 'withdrawn');
      if (theirs === undefined) return;
      if (own === table.owner) remove(table, blocker, theirs);
      else vacate(table, own);
      if (table.quick) await endSearch(trx, blocker.id);
    });
  }
}
