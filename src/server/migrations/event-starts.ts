import type { Kysely } from 'kysely';
import { scheduleOf } from '../../tournaments/schedule.ts';
import { storedSettings } from '../events/listings.ts';
import type { Database } from '../storage/database.ts';

/** A migration: the first release kept an event's date only in its facts. */
export async function storeEventStarts(untyped: Kysely<unknown>): Promise<void> {
  await untyped.schema
    .alterTable('events')
    .addColumn('starts_at', 'bigint', (column) => column.notNull().defaultTo(0))
    .execute();
  const db = untyped as Kysely<Database>;
  for (const { code, made_at } of await db.selectFrom('events').select(['code', 'made_at']).execute()) {
    const starts_at = scheduleOf(await storedSettings(db, code))?.startsAt ?? made_at;
    await db.updateTable('events').set({ starts_at }).where('code', '=', code).execute();
  }
}
