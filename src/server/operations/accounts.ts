// What `shinobi account` does.
import { generateRandomString } from 'better-auth/crypto';
import { type Kysely, sql } from 'kysely';
import { forgiveAttempts } from '../accounts/attempts.ts';
import { replacePassword } from '../accounts/passwords.ts';
import { withdrawAlerts } from '../people/personal-data.ts';
import type { Database } from '../storage/database.ts';
import { endSearch } from '../tables/lobby/searches.ts';

export type Found = Pick<Database['players'], 'id' | 'name' | 'username' | 'created_at'>;

/** An id finds exactly one. A guest has no username, so display names match too, and several accounts may share one. */
export async function findAccounts(db: Kysely<Database>, who: string): Promise<Found[]> {
  const players = db.selectFrom('players').select(['id', 'name', 'username', 'created_at']).orderBy('created_at');
  const byId = await players.where('id', '=', who).execute();
  if (byId.length > 0) return byId;
  return players.where(sql<boolean>`lower(${who}) in (username, lower(name))`).execute();
}

export async function resetPassword(
  db: Kysely<Database>,
  id: string,
  username: string,
): Promise<{ password: string; recoveryCode: string }> {
  const password = Array.from({ length: 4 }, () => generateRandomString(4, 'a-z')).join('-');
  const recoveryCode = await replacePassword(db, id, password);
  await forgiveAttempts(db, username);
  return { password, recoveryCode };
}

/** The sessions are kept, so that lifting a ban gives a guest their account back. */
export async function setBanned(db: Kysely<Database>, id: string, banned: boolean): Promise<void> {
  await db
    .updateTable('players')
    .set({ banned_at: banned ? Date.now() : null })
    .where('id', '=', id)
    .execute();
  if (banned) await endSearch(db, id);
  await withdrawAlerts(db, id);
}
