import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { People, Privacy } from '../../protocol/people.ts';
import { nudge } from '../alerts/nudges.ts';
import type { Db } from './pairs.ts';

export async function privacyOf(db: Db, playerId: string): Promise<Pick<People, 'link' | 'hidesPresence'>> {
  const row = await db.selectFrom('privacy').selectAll().where('player_id', '=', playerId).executeTakeFirst();
  return { link: row?.friend_link ?? undefined, hidesPresence: row?.hides_presence === 1 };
}

export async function changePrivacy(db: Db, playerId: string, { link, hidesPresence }: Privacy): Promise<void> {
  const fresh = link === 'make' || link === 'replace' ? randomBytes(16).toString('hex') : null;
  const hides = hidesPresence ? 1 : 0;
  const keepsLink = link === undefined || link === 'make';
  await db
    .insertInto('privacy')
    .values({ player_id: playerId, friend_link: fresh, hides_presence: hides })
    .onConflict((conflict) =>
      conflict.column('player_id').doUpdateSet({
        friend_link: keepsLink ? sql`coalesce(privacy.friend_link, excluded.friend_link)` : fresh,
        hides_presence: hidesPresence === undefined ? undefined : hides,
      }),
    )
    .execute();
  // A waiting challenge is worded by whether its maker can see the player.
  if (hidesPresence !== undefined) await nudge(db, [playerId]);
}
