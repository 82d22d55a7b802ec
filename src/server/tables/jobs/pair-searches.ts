// Pairs the two who have searched longest, at a table of their own. There each sees the hash of the deal and
// confirms with a nonce, as at any table. See searches.ts for the queue itself.

import { setImmediate } from 'node:timers/promises';
import { QUICK_MATCH } from '../../../protocol/quick-match.ts';
import type { Trx } from '../../storage/database.ts';
import type { HasBlocked, TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import type { Sitter } from '../common/table.ts';
import { areApart } from '../lobby/apart.ts';
import { insertTable, newTable } from '../storage/table-store.ts';

/** Locks the search. Undefined if it has been cancelled or has lapsed meanwhile, or another node was first. */
async function takeUp(trx: Trx, playerId: string, now: number): Promise<Sitter | undefined> {
  const search = await trx
    .updateTable('searches')
    .set((row) => ({ since: row.ref('since') }))
    .where('player_id', '=', playerId)
    .where('table_code', 'is', null)
    .where('seen_until', '>', now)
    .returning('deck')
    .executeTakeFirst();
  if (!search) return undefined;
  const { name } = await trx.selectFrom('players').select('name').where('id', '=', playerId).executeTakeFirstOrThrow();
  return { playerId, name, ready: false, brings: JSON.parse(search.deck) };
}

async function pair({ now }: TablesContext, trx: Trx, playerIds: string[]): Promise<void> {
  const seats: Sitter[] = [];
  // Every node locks them in the same order.
  for (const playerId of playerIds.toSorted()) {
    const sitter = await takeUp(trx, playerId, now());
    if (!sitter) return;
    seats.push(sitter);
  }
  const lapsesAt = now() + TIMES.confirmation;
  const table = { ...newTable(QUICK_MATCH), quick: true, seats, lapsesAt };
  await insertTable(trx, table, null, now());
  await trx
    .updateTable('searches')
    .set({ table_code: table.code, seen_until: lapsesAt })
    .where('player_id', 'in', playerIds)
    .execute();
}

/** Each gets the longest-waiting one whom no block keeps from them. It costs a step for each search and each block. */
export function pairsAmong(waiting: string[], hasBlocked: HasBlocked): string[][] {
  const pairs: string[][] = [];
  const passedOver: string[] = [];
  for (const id of waiting) {
    const at = passedOver.findIndex((earlier) => !areApart(hasBlocked, earlier, id));
    if (at < 0) passedOver.push(id);
    else pairs.push([...passedOver.splice(at, 1), id]);
  }
  return pairs;
}

/** Any node may do this, and any number at once. Each pair has a transaction of its own, so that no move waits. */
export async function pairSearchers(context: TablesContext): Promise<void> {
  const { db, now, blocks } = context;
  const oldest = await db
    .selectFrom('searches')
    .select('player_id')
    .where('table_code', 'is', null)
    .where('seen_until', '>', now())
    .orderBy('since')
    .orderBy('player_id')
    .execute();
  const waiting = oldest.map(({ player_id }) => player_id);
  if (waiting.length < 2) return;
  for (const two of pairsAmong(waiting, await blocks.madeBy(db, waiting))) {
    await db.transaction().execute((trx) => pair(context, trx, two));
    await setImmediate();
  }
}
