// Finding a season, and who may see it.
import type { Kysely } from 'kysely';
import type { ClubRole } from '../../protocol/clubs.ts';
import { codeSchema } from '../../protocol/online.ts';
import type { SeasonSettings } from '../../seasons/commands.ts';
import { Refusal } from '../base/services.ts';
import { type ClubChange, roleInClub } from '../clubs/access.ts';
import type { Database } from '../storage/database.ts';

export interface Season extends SeasonSettings {
  code: string;
  club: string;
  isPublic: boolean;
}

/** A season changes under its club's lock. */
export interface SeasonChange extends ClubChange {
  season: Season;
  /** The server makes it when its time has come, and nobody asked. */
  isScheduled?: true;
}

export function seasonOf({ code, club_code, is_public, settings }: Database['seasons']): Season {
  return { ...(JSON.parse(settings) as SeasonSettings), code, club: club_code, isPublic: is_public === 1 };
}

export function settingsOf({ name, template, opensAhead, rules }: SeasonSettings): SeasonSettings {
  return { name, template, opensAhead, rules };
}

export async function seasonAt(db: Kysely<Database>, typed: string): Promise<Season> {
  const code = codeSchema.safeParse(typed).data ?? '';
  const row = await db.selectFrom('seasons').selectAll().where('code', '=', code).executeTakeFirst();
  if (!row) throw new Refusal(404, 'noSuchSeason');
  return seasonOf(row);
}

/** Until it is public, a season is for its club's officials and regulars. */
export async function seasonFor(
  db: Kysely<Database>,
  typed: string,
  playerId: string | undefined,
): Promise<{ season: Season; role: ClubRole | undefined }> {
  const season = await seasonAt(db, typed);
  const role = await roleInClub(db, season.club, playerId);
  if (!role && !season.isPublic) throw new Refusal(403, 'seasonNotPublic');
  return { season, role };
}
