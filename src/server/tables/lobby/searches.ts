// The quick-match queue: a row for each player who searches, which is renewed while they have the app open.

import type { FastifyInstance } from 'fastify';
import { QUICK_MATCH, type SearchStatus } from '../../../protocol/quick-match.ts';
import { nudge } from '../../alerts/nudges.ts';
import { router } from '../../base/router.ts';
import { kindOf } from '../../games/registry.ts';
import { shareCommit } from '../../storage/batches.ts';
import type { Database } from '../../storage/database.ts';
import type { TablesContext } from '../common/context.ts';
import { LIMITS, TIMES } from '../common/limits.ts';
import { seatOf } from '../common/table.ts';
import { assertRoom, changeTable, readTable } from '../storage/table-store.ts';
import { vacate } from './seating.ts';

export type SearchRow = Database['searches'];

function readSearch({ db }: TablesContext, playerId: string): Promise<SearchRow | undefined> {
  return db.selectFrom('searches').selectAll().where('player_id', '=', playerId).executeTakeFirst();
}

/** What became of a pairing is read from its table, so that closing or starting a table need not touch the queue. */
export async function statusOf({ db, now }: TablesContext, search: SearchRow | undefined): Promise<SearchStatus> {
  if (!search) return { state: 'idle' };
  const table = search.table_code === null ? undefined : (await readTable(db, search.table_code))?.table;
  if (table?.stage === 'open') return { state: 'paired', code: table.code };
  if (table?.stage === 'playing') return { state: 'playing', code: table.code };
  if (table?.stage === 'over') return { state: 'idle' };
  if (table && seatOf(table, search.player_id) === undefined) return { state: 'idle', lost: 'unconfirmed' };
  if (search.seen_until + TIMES.placeKept < now()) return { state: 'idle', lost: 'away' };
  const deck = kindOf(QUICK_MATCH.game).naming?.nameOf(JSON.parse(search.deck)) ?? '';
  const waited = Math.max(0, now() - search.since);
  return { state: 'searching', deck, waited, letDown: table !== undefined || search.let_down === 1 };
}

export async function renew(context: TablesContext, playerId: string): Promise<SearchStatus> {
  const search = await readSearch(context, playerId);
  const status = await statusOf(context, search);
  if (!search || status.state !== 'searching') return status;
  await shareCommit(context.db, playerId, (db) =>
    db
      .updateTable('searches')
      .set({ table_code: null, let_down: status.letDown ? 1 : 0, seen_until: context.now() + TIMES.searchLease })
      .where('player_id', '=', playerId)
      // Unless it has been paired since it was read.
      .where('table_code', search.table_code === null ? 'is' : '=', search.table_code)
      .execute(),
  );
  return status;
}

async function start(context: TablesContext, playerId: string, sent: unknown): Promise<SearchStatus> {
  const { db, now } = context;
  const deck = JSON.stringify(kindOf(QUICK_MATCH.game).admit?.(QUICK_MATCH.variant, sent, undefined));
  const earlier = await readSearch(context, playerId);
  const { state } = await statusOf(context, earlier);
  await db.transaction().execute(async (trx) => {
    if (state === 'idle') await assertRoom(trx, playerId);
    if (earlier && state === 'idle') {
      await trx.deleteFrom('searches').where('player_id', '=', playerId).where('since', '=', earlier.since).execute();
    }
    await trx
      .insertInto('searches')
      .values({ player_id: playerId, deck, since: now(), seen_until: now() + TIMES.searchLease, let_down: 0 })
      .onConflict((conflict) => conflict.column('player_id').doUpdateSet({ deck }))
      .execute();
    await nudge(trx, [playerId]);
  });
  return renew(context, playerId);
}

/** Returns the table at which the search had been paired, if it had. */
export async function endSearch(db: TablesContext['db'], playerId: string): Promise<string | undefined> {
  const ended = await db
    .deleteFrom('searches')
    .where('player_id', '=', playerId)
    .returning('table_code')
    .executeTakeFirst();
  if (ended) await nudge(db, [playerId]);
  return ended?.table_code ?? undefined;
}

async function cancel(context: TablesContext, playerId: string): Promise<SearchStatus> {
  const status = await statusOf(context, await readSearch(context, playerId));
  if (status.state === 'playing') return status;
  const code = await endSearch(context.db, playerId);
  if (code === undefined) return { state: 'idle' };
  await changeTable(context, code, (table) => {
    const seat = seatOf(table, playerId);
    if (table.stage === 'open' && seat !== undefined) vacate(table, seat);
  });
  return { state: 'idle' };
}

export function registerSearches(server: FastifyInstance, context: TablesContext): void {
  const route = router(server, context);
  const config = { rateLimit: { max: LIMITS.newTablesPerMinute, timeWindow: 60_000 } };
  route('startSearch', ({ player, body }) => start(context, player.id, body.deck), {
    config,
    bodyLimit: LIMITS.messageBytes,
  });
  route('renewSearch', ({ player }) => renew(context, player.id));
  route('cancelSearch', ({ player }) => cancel(context, player.id));
}
