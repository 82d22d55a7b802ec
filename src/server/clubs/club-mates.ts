// Club-mates are a club's officials, and the regulars who chose to join it. Entering one of its events is not enough.
import type { Kysely } from 'kysely';
import type { Database } from '../storage/database.ts';

export interface ClubMate {
  playerId: string;
  /** As the club knows them. */
  name: string;
  club: { code: string; name: string };
}

function joined(db: Kysely<Database>) {
  return db
    .selectFrom('club_regulars')
    .where('membership', '=', 'joined')
    .where('retired', '=', 0)
    .where('known', '=', 1)
    .where('merged_into', 'is', null);
}

async function clubsOf(db: Kysely<Database>, playerId: string): Promise<string[]> {
  const offices = db.selectFrom('club_officials').select('club_code').where('player_id', '=', playerId);
  const rows = await joined(db).select('club_code').where('player_id', '=', playerId).union(offices).execute();
  return rows.map(({ club_code }) => club_code);
}

/** Each person once, with one of the clubs that they share. */
export async function clubMatesOf(db: Kysely<Database>, playerId: string): Promise<ClubMate[]> {
  const codes = await clubsOf(db, playerId);
  if (codes.length === 0) return [];
  const officials = db
    .selectFrom('club_officials')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['club_code', 'players.id', 'players.name'])
    .where('club_code', 'in', codes)
    .where('banned_at', 'is', null);
  const rows = await joined(db)
    .innerJoin('players', 'players.id', 'player_id')
    .select(['club_code', 'players.id', 'club_regulars.name'])
    .where('club_code', 'in', codes)
    .where('banned_at', 'is', null)
    .unionAll(officials)
    .execute();
  const clubs = await db.selectFrom('clubs').select(['code', 'name']).where('code', 'in', codes).execute();
  const byCode = new Map(clubs.map((club) => [club.code, club]));
  const mates = new Map<string, ClubMate>();
  for (const { club_code, id, name } of rows) {
    const club = byCode.get(club_code);
    if (club && id !== playerId && !mates.has(id)) mates.set(id, { playerId: id, name, club });
  }
  return [...mates.values()];
}
