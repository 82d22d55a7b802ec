// A player's own data at the tables: handing it over, and taking it out.
import type { Kysely } from 'kysely';
import type { GameRecord } from '../../core/record.ts';
import { exportEvents, forgetEntrant } from '../events/forget.ts';
import { FORGOTTEN } from '../history/record-outcome.ts';
import type { Database } from '../storage/database.ts';
import type { Trx } from './context.ts';
import { vacate } from './seating.ts';
import { infoFor, seatOf, type Table } from './table.ts';
import { editTable } from './table-store.ts';

export async function exportPlay(db: Kysely<Database>, playerId: string): Promise<object> {
  const rows = await db
    .selectFrom('sitters')
    .innerJoin('tables', 'code', 'table_code')
    .select('contents')
    .where('player_id', '=', playerId)
    .orderBy('made_at')
    .execute();
  const chat = await db
    .selectFrom('chat')
    .select(['table_code as table', 'name', 'text'])
    .where('player_id', '=', playerId)
    .orderBy('table_code')
    .orderBy('number')
    .execute();
  return {
    tables: rows.map(({ contents }) => infoFor(JSON.parse(contents) as Table, playerId)),
    chat,
    events: await exportEvents(db, playerId),
  };
}

async function renameInRecord(trx: Trx, id: string, seat: number): Promise<void> {
  const { header } = await trx
    .selectFrom('headers')
    .select('header')
    .where('game_id', '=', id)
    .executeTakeFirstOrThrow();
  const record = JSON.parse(header) as GameRecord;
  const renamed = JSON.stringify({ ...record, seats: record.seats.with(seat, { name: FORGOTTEN }) });
  await trx.updateTable('headers').set({ header: renamed }).where('game_id', '=', id).execute();
}

/** The games stay, for those who played them. In one still running, the seat is from now on away. */
export async function forgetPlayer(trx: Trx, playerId: string): Promise<void> {
  const seats = await trx.selectFrom('sitters').select('table_code').where('player_id', '=', playerId).execute();
  for (const { table_code } of seats) {
    await editTable(trx, table_code, async (table) => {
      const seat = seatOf(table, playerId);
      const sitter = table.seats[seat ?? -1];
      if (seat === undefined || !sitter) return;
      if (table.stage === 'open' && !table.event) return vacate(table, seat);
      table.seats[seat] = { name: FORGOTTEN, ready: sitter.ready, nonce: sitter.nonce, brings: sitter.brings };
      for (const id of table.games) await renameInRecord(trx, id, seat);
    });
  }
  await forgetEntrant(trx, playerId);
  await trx.updateTable('tables').set({ made_by: null }).where('made_by', '=', playerId).execute();
  await trx.deleteFrom('chat').where('player_id', '=', playerId).execute();
  await trx.deleteFrom('presence').where('player_id', '=', playerId).execute();
}
