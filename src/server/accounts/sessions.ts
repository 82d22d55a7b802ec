// Whether a session still counts, and why not.
import type { Kysely } from 'kysely';
import type { SessionEnd } from '../../protocol/accounts.ts';
import type { Session } from '../base/services.ts';
import type { Database } from '../storage/database.ts';

/** Those of these tokens that are signed in. */
export async function liveSessions(db: Kysely<Database>, tokens: string[]): Promise<Session[]> {
  const rows = await db
    .selectFrom('sessions')
    .innerJoin('players', 'players.id', 'sessions.user_id')
    .select(['token', 'sessions.created_at', 'players.id', 'players.name'])
    .where('token', 'in', tokens)
    .where('expires_at', '>', new Date().toISOString())
    .where('banned_at', 'is', null)
    .execute();
  return rows.map(({ token, created_at, id, name }) => ({ token, startedAt: created_at, player: { id, name } }));
}

export async function whyEnded(db: Kysely<Database>, { player, startedAt }: Session): Promise<SessionEnd> {
  const account = await db
    .selectFrom('players')
    .leftJoin('credentials', 'credentials.user_id', 'players.id')
    .leftJoin('deletions', 'deletions.player_id', 'players.id')
    .select(['banned_at', 'deletions.id as deletion', 'credentials.created_at', 'credentials.updated_at'])
    .where('players.id', '=', player.id)
    .executeTakeFirst();
  if (!account || account.deletion !== null) return 'deleted';
  const { banned_at, created_at, updated_at } = account;
  if (banned_at !== null) return 'banned';
  // Every new password but the first ends all sessions.
  return updated_at !== null && updated_at !== created_at && updated_at > startedAt ? 'newPassword' : 'signedOut';
}
