// Exports and deletes a player's data at tables.

import type { Kysely } from 'kysely';
import { DELETED_PLAYER } from '../../text/placeholder-names.ts';
import type { PersonalData } from '../base/personal-data.ts';
import { redactor } from '../base/redact.ts';
import type { Player } from '../base/services.ts';
import { kindOf } from '../games/registry.ts';
import type { Database, Trx } from '../storage/database.ts';
import type { Pause } from '../storage/pauses.ts';
import type { TablesContext } from './common/context.ts';
import { infoFor, namedAsAt, seatOf, type Table } from './common/table.ts';
import { endSearch } from './lobby/searches.ts';
import { vacate } from './lobby/seating.ts';
import { changeTable, UNFINISHED } from './storage/table-store.ts';

async function exportPlay(db: Kysely<Database>, playerId: string): Promise<object> {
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
  const search = await db.selectFrom('searches').select('deck').where('player_id', '=', playerId).executeTakeFirst();
  return {
    search: search && { deck: JSON.parse(search.deck) },
    tables: rows.map(({ contents }) => infoFor(JSON.parse(contents) as Table, playerId)),
    chat,
  };
}

/** In a running game, the seat counts as away from now on. A bot's deck loses its name too, since a player gave it. */
async function forgetSeat(trx: Trx, table: Table, seat: number): Promise<void> {
  const { naming } = kindOf(table.settings.game);
  table.seats = table.seats.map((sitter, at) => {
    if (!sitter || (at !== seat && sitter.bot === undefined)) return sitter;
    const brings = sitter.brings && naming ? naming.unnamed(sitter.brings) : sitter.brings;
    return at === seat
      ? { name: DELETED_PLAYER, ready: sitter.ready, nonce: sitter.nonce, brings }
      : { ...sitter, brings };
  });
  if (table.stage === 'open' && !table.event) vacate(table, seat);
  for (const id of table.games) {
    const { header } = await trx
      .selectFrom('headers')
      .select('header')
      .where('game_id', '=', id)
      .executeTakeFirstOrThrow();
    const renamed = JSON.stringify(namedAsAt(table, JSON.parse(header)));
    await trx.updateTable('headers').set({ header: renamed }).where('game_id', '=', id).execute();
  }
}

/** Their own lines go, and their names are taken out of the others'. */
async function forgetChat(trx: Trx, code: string, playerId: string, names: string[]): Promise<void> {
  const own = await trx
    .deleteFrom('chat')
    .where('table_code', '=', code)
    .where('player_id', '=', playerId)
    .returning('name')
    .execute();
  const lines = await trx.selectFrom('chat').select(['number', 'text']).where('table_code', '=', code).execute();
  if (lines.length === 0) return;
  const redact = redactor([...names, ...own.map(({ name }) => name)]);
  for (const { number, text } of lines) {
    const redacted = redact(text);
    if (redacted === text) continue;
    await trx
      .updateTable('chat')
      .set({ text: redacted })
      .where('table_code', '=', code)
      .where('number', '=', number)
      .execute();
  }
}

function forgetAt(context: TablesContext, code: string, { id, name }: Player): Promise<void> {
  return changeTable(context, code, async (table, trx) => {
    const seat = seatOf(table, id);
    await forgetChat(trx, code, id, [name, table.seats[seat ?? -1]?.name ?? name]);
    if (seat !== undefined) await forgetSeat(trx, table, seat);
    table.erasures = (table.erasures ?? 0) + 1;
    await trx.updateTable('tables').set({ made_by: null }).where('code', '=', code).where('made_by', '=', id).execute();
  });
}

/** Where they sit, spoke or opened the table. Unfinished ones come first, since people are looking at those. */
async function tablesKnowing(db: Kysely<Database>, playerId: string, pause: Pause): Promise<string[]> {
  const seats = db.selectFrom('sitters').select('table_code as code').where('player_id', '=', playerId);
  const queries = [
    seats.where('table_code', 'in', db.selectFrom('tables').select('code').where('stage', 'in', UNFINISHED)),
    db.selectFrom('chat').select('table_code as code').distinct().where('player_id', '=', playerId),
    seats,
    db.selectFrom('tables').select('code').where('made_by', '=', playerId),
  ];
  const codes = new Set<string>();
  for (const query of queries) {
    for (const { code } of await query.execute()) codes.add(code);
    await pause();
  }
  return [...codes];
}

/** The games stay, for those who played them. It looks again at the end, since a rematch may have copied a seat. */
async function forgetAtTables(context: TablesContext, player: Player, pause: Pause): Promise<void> {
  const { db } = context;
  const left = (): Promise<string[]> => tablesKnowing(db, player.id, pause);
  for (let codes = await left(); codes.length > 0; codes = await left()) {
    for (const code of codes) {
      await forgetAt(context, code, player);
      await pause();
    }
  }
  await db.deleteFrom('presence').where('player_id', '=', player.id).execute();
}

export function tablesPersonalData(context: TablesContext): PersonalData {
  return {
    export: (playerId) => exportPlay(context.db, playerId),
    close: endSearch,
    forget: (player, pause) => forgetAtTables(context, player, pause),
  };
}
