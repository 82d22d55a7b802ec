// What people are told of clubs. Each answer is built from allowed fields.
import type { Kysely } from 'kysely';
import type { ClubSummary, ClubView, ListedClubs, OfficialsView } from '../../protocol/clubs.ts';
import { wordsIn } from '../../text/vocabulary.ts';
import type { Database } from '../storage/database.ts';
import { type ClubRow, roleInClub } from './access.ts';
import { officialsOf } from './officials.ts';
import { isInsider, regularOf } from './regulars.ts';

const CLUBS_A_PAGE = 30;
const SUMMARY = ['clubs.code', 'clubs.name', 'clubs.kind', 'clubs.place'] as const;

export async function ownClubs(db: Kysely<Database>, playerId: string): Promise<ClubSummary[]> {
  const offices = await db
    .selectFrom('club_officials')
    .innerJoin('clubs', 'code', 'club_code')
    .select([...SUMMARY, 'role'])
    .where('player_id', '=', playerId)
    .orderBy('since')
    .execute();
  const records = await db
    .selectFrom('club_regulars')
    .innerJoin('clubs', 'code', 'club_code')
    .select([...SUMMARY, 'known', 'retired', 'membership'])
    .where('player_id', '=', playerId)
    .where('merged_into', 'is', null)
    .where('membership', '!=', 'left')
    .orderBy('club_regulars.made_at')
    .execute();
  const others = records.filter(({ code }) => !offices.some((office) => office.code === code));
  const summaries = others.map((row): ClubSummary => {
    const { code, name, kind, place } = row;
    return { code, name, kind, place, role: isInsider(row) ? 'regular' : undefined };
  });
  return [...offices, ...summaries];
}

/** Every word must be in the name or the place. A club whose organisers are all banned is left out. */
export async function listedClubs(db: Kysely<Database>, sought: string, from: number): Promise<ListedClubs> {
  const organised = db
    .selectFrom('club_officials')
    .innerJoin('players', 'players.id', 'player_id')
    .select('club_code')
    .where('role', '=', 'organiser')
    .where('banned_at', 'is', null);
  let query = db.selectFrom('clubs').select(SUMMARY).where('listed', '=', 1).where('code', 'in', organised);
  for (const word of wordsIn(sought)) query = query.where('searched', 'like', `%${word}%`);
  const ordered = query.orderBy('searched').orderBy('code');
  const rows = await ordered
    .limit(CLUBS_A_PAGE + 1)
    .offset(from)
    .execute();
  return { clubs: rows.slice(0, CLUBS_A_PAGE), next: rows.length > CLUBS_A_PAGE ? from + CLUBS_A_PAGE : undefined };
}

export async function clubView(db: Kysely<Database>, club: ClubRow, playerId: string | undefined): Promise<ClubView> {
  const { code, name, kind, place, description, listed, barred } = club;
  const role = await roleInClub(db, code, playerId);
  const own = playerId === undefined ? undefined : await regularOf(db, code, playerId);
  return {
    code,
    name,
    kind,
    place,
    description,
    listed: listed === 1,
    role,
    ...(role === 'organiser' && barred === 1 && { isBarred: true }),
    ...(own?.membership && { you: { id: own.id, name: own.name, membership: own.membership } }),
  };
}

export async function officialsView(db: Kysely<Database>, club: ClubRow, playerId: string): Promise<OfficialsView> {
  const rows = await officialsOf(db, club.code);
  const officials = rows.map(({ id, name, role, player_id }) => ({ id, name, role, isYou: player_id === playerId }));
  const isOrganiser = officials.some(({ role, isYou }) => isYou && role === 'organiser');
  return { officials, ...(isOrganiser && { keys: { organiser: club.organiser_key, judge: club.judge_key } }) };
}
