import type { Kysely } from 'kysely';
import type { GameRecord } from '../../core/record.ts';
import { TABLE_KINDS } from '../games/registry.ts';
import type { Database } from '../storage/database.ts';
import { readGame } from '../tables/storage/game-store.ts';

async function isOver(db: Kysely<Database>, code: string): Promise<boolean> {
  const row = await db.selectFrom('events').select('ended').where('code', '=', code).executeTakeFirstOrThrow();
  return row.ended === 1;
}

/**
 * A record holds the key and both decks, so it stays sealed until its table's last game is over, and any
 * event that it is part of.
 * A draft's never opens: its pools can be played with at any time.
 */
export async function openedRecord(db: Kysely<Database>, id: string): Promise<GameRecord | undefined> {
  const opened = await db
    .selectFrom('games')
    .innerJoin('tables', 'tables.code', 'games.table_code')
    .select('event_code')
    .where('id', '=', id)
    .where('stage', '=', 'over')
    .executeTakeFirst();
  if (!opened || (opened.event_code !== null && !(await isOver(db, opened.event_code)))) return undefined;
  const { record } = await readGame(db, id);
  return TABLE_KINDS.some(({ game, draft }) => draft && game.id === record.game) ? undefined : record;
}
