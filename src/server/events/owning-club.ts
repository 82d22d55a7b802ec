// A club's officials hold their rights in each of its events. They are kept with the club, and never copied into facts.
import { type Kysely, sql } from 'kysely';
import type { Tournament } from '../../tournaments/tournament.ts';
import type { Database } from '../storage/database.ts';

/** Read with an event's row, so that a change to its club counts at once on every node. */
export const CLUB_STAMP = sql<string | null>`(select stamp from clubs where clubs.code = events.club_code)`.as('club');

export async function owningClub(db: Kysely<Database>, eventCode: string): Promise<Tournament['club']> {
  const rows = await db
    .selectFrom('events')
    .innerJoin('clubs', 'clubs.code', 'events.club_code')
    .innerJoin('club_officials', 'club_officials.club_code', 'clubs.code')
    .select(['clubs.code', 'name', 'stamp', 'event_key as key', 'player_id', 'role'])
    .where('events.code', '=', eventCode)
    .execute();
  if (!rows[0]) return undefined;
  const { code, name, stamp, key } = rows[0];
  return { code, name, stamp, key, officials: rows.map(({ player_id, role }) => ({ playerId: player_id, role })) };
}
