import type { Kysely } from 'kysely';
import type { GameRecord } from '../../core/record.ts';
import { draft } from '../../games/mythos/limited/draft-game.ts';
import type { Database } from '../storage/database.ts';
import { readGame } from './game-store.ts';

/**
 * A record holds the key and both decks, so it stays sealed until its table's last game is over.
 * A draft's never opens: its pools can be played with at any time.
 */
export async function openedRecord(db: Kysely<Database>, id: string): Promise<GameRecord | undefined> {
  const opened = await db
    .selectFrom('games')
    .innerJoin('tables', 'tables.code', 'games.table_code')
    .select('id')
    .where('id', '=', id)
    .where('stage', '=', 'over')
    .executeTakeFirst();
  const record = opened && (await readGame(db, id)).record;
  return record?.game === draft.id ? undefined : record;
}
