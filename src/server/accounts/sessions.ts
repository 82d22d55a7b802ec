// Whether a session still counts, and why not.
import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { SessionEnd } from '../../protocol/accounts.ts';
import type { Session } from '../base/services.ts';
import type { Database } from '../storage/database.ts';
import { listIn, prepared, type Slots } from '../storage/prepared.ts';

function signedIn(db: Kysely<Database>, now: RawBuilder<string>) {
  return db
    .selectFrom('sessions')
    .innerJoin('players', 'players.id', 'sessions.user_id')
    .where('expires_at', '>', now)
    .where('banned_at', 'is', null);
}

const selectSession = prepared((db, slot: Slots<{ token: string; now: string }>) =>
  signedIn(db, slot('now'))
    .select(['sessions.created_at', 'players.id', 'players.name'])
    .where('token', '=', slot('token')),
);

export async function liveSession(db: Kysely<Database>, token: string): Promise<Session | undefined> {
  const [row] = await selectSession(db, { token, now: new Date().toISOString() });
  return row && { token, startedAt: row.created_at, player: { id: row.id, name: row.name } };
}

const selectEnded = prepared((db, slot: Slots<{ tokens: string[]; now: string }>) =>
  db
    .selectFrom(listIn(db, slot('tokens')).as('given'))
    .select(sql<string>`given.value`.as('token'))
    .where(({ not, exists }) =>
      not(exists(signedIn(db, slot('now')).select('token').where('token', '=', sql<string>`given.value`))),
    ),
);

/** Those of these tokens that are no longer signed in. */
export async function endedAmong(db: Kysely<Database>, tokens: string[]): Promise<Set<string>> {
  const rows = await selectEnded(db, { tokens, now: new Date().toISOString() });
  return new Set(rows.map(({ token }) => token));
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
