import type { Kysely } from 'kysely';
import { ownedByPlayer, required } from './columns.ts';

export interface DeckTables {
  /** `content` is JSON, and null once the deck is deleted. */
  decks: { player_id: string; id: string; revision: number; content: string | null };
}

export async function createDecks(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('decks')
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('id', 'text', required)
    .addColumn('revision', 'bigint', required)
    .addColumn('content', 'text')
    .addPrimaryKeyConstraint('decks_key', ['player_id', 'id'])
    .execute();
}
