import type { Kysely } from 'kysely';
import {
  type DeckChange,
  type DeckContent,
  SAVED_LIMITS,
  type ServerDeck,
  type SyncAnswer,
} from '../../../games/mythos/decks/saved.ts';
import { writeDecklist } from '../../../games/mythos/decks/write.ts';
import type { Database } from '../../storage/database.ts';

/** A device that has missed more deletions than this restores its copies of the oldest deleted decks. */
const DELETIONS_KEPT = 500;

/** The latest first. */
async function decksOf(db: Kysely<Database>, player: string): Promise<ServerDeck[]> {
  const rows = await db
    .selectFrom('decks')
    .selectAll()
    .where('player_id', '=', player)
    .orderBy('revision', 'desc')
    .execute();
  return rows.map(({ id, revision, content }) => ({ id, revision, content: content && JSON.parse(content) }));
}

/** One statement checks the revision and writes, so of two devices that race only one succeeds. */
async function store(db: Kysely<Database>, player: string, { id, base, content }: DeckChange): Promise<void> {
  const row = { revision: Math.max(base + 1, Date.now()), content: content && JSON.stringify(content) };
  await db
    .insertInto('decks')
    .values({ player_id: player, id, ...row })
    .onConflict((clash) => clash.columns(['player_id', 'id']).doUpdateSet(row).where('decks.revision', '=', base))
    .execute();
}

/** Stores the changes that build on the server's own revisions, and answers with all of the player's decks. */
export async function syncDecks(db: Kysely<Database>, player: string, changes: DeckChange[]): Promise<SyncAnswer> {
  const before = await decksOf(db, player);
  if (changes.length === 0) return { decks: before, full: false };
  const live = new Set(before.flatMap(({ id, content }) => (content ? id : [])));
  let full = false;
  for (const change of changes) {
    if (change.content && !live.has(change.id) && live.size >= SAVED_LIMITS.decks) full = true;
    else {
      await store(db, player, change);
      if (change.content) live.add(change.id);
      else if (before.some(({ id, revision }) => id === change.id && revision === change.base)) live.delete(change.id);
    }
  }
  const decks = await decksOf(db, player);
  const oldest = decks.filter(({ content }) => content === null)[DELETIONS_KEPT];
  if (oldest) {
    await db
      .deleteFrom('decks')
      .where('player_id', '=', player)
      .where('content', 'is', null)
      .where('revision', '<=', oldest.revision)
      .execute();
  }
  return { decks, full };
}

/** For a player's download of their data. Deleting their account deletes the rows by cascade. */
export async function exportDecks(db: Kysely<Database>, player: string): Promise<(DeckContent & { list: string })[]> {
  return (await decksOf(db, player)).flatMap(({ content }) =>
    content ? { ...content, list: writeDecklist(content, content.format) } : [],
  );
}
