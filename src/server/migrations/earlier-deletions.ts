import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import { DELETED_PLAYER } from '../../text/placeholder-names.ts';
import type { Database } from '../storage/database.ts';

/**
 * A migration. The first release left a deleted account in its events: checked in, organising, and named in its
 * decklist. Each gets a nameless, closed account again, and a deletion for the server to finish.
 */
export async function reopenEarlierDeletions(untyped: Kysely<unknown>): Promise<void> {
  const db = untyped as Kysely<Database>;
  const reopened = new Set<string>();
  const now = new Date().toISOString();
  for (const { code } of await db.selectFrom('events').select('code').where('generation', '>', 0).execute()) {
    const facts = await db.selectFrom('event_facts').select('fact').where('event_code', '=', code).execute();
    // A quote in anyone's own words is escaped, so this finds only the field.
    const ids = facts.flatMap(({ fact }) => /[{,]"playerId":"([^"]+)"/.exec(fact)?.[1] ?? []);
    for (const id of new Set(ids)) {
      if (!reopened.has(id)) {
        if (await db.selectFrom('players').select('id').where('id', '=', id).executeTakeFirst()) continue;
        const unused = { email: '', email_verified: 0, is_anonymous: 1, created_at: now, updated_at: now };
        await db
          .insertInto('players')
          .values({ id, name: DELETED_PLAYER, banned_at: Date.now(), ...unused })
          .execute();
        await db.insertInto('deletions').values({ id: randomUUID(), player_id: id }).execute();
        reopened.add(id);
      }
      await db.insertInto('event_members').values({ event_code: code, player_id: id }).execute();
    }
  }
}
