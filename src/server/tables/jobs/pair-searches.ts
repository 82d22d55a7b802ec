// Pairs the two who have searched longest, at a table of their own. There each sees the hash of the deal and
// confirms with a nonce, as at any table. See searches.ts for the queue itself.

import { setImmediate } from 'node:timers/promises';
import { QUICK_MATCH } from '../../../protocol/quick-match.ts';
import type { Trx } from '../../storage/database.ts';
import type { TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import type { Sitter } from '../common/table.ts';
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

/** Any node may do this, and any number at once. Each pair has a transaction of its own, so that no move waits. */
export async function pairSearchers(context: TablesContext): Promise<void> {
  const { db, now } = context;
  const oldest = await db
    .selectFrom('searches')
    .select('player_id')
    .where('table_code', 'is', null)
    .where('seen_until', '>', now())
    .orderBy('since')
    .orderBy('player_id')
    .execute();
  const waiting = oldest.map(({ player_id }) => player_id);
  for (let place = 0; place + 2 <= waiting.length; place += 2) {
    const two = waiting.slice(place, place + 2);
    await db.transaction().execute((trx) => pair(context, trx, two));
    await setImmediate();
  }
}
