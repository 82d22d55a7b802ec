// Exports and deletes a player's data in seasons. A table holds no names: it reads the roster, which clubs erase.
import type { Kysely } from 'kysely';
import { scoreNights } from '../../seasons/table.ts';
import { withTexts } from '../../tournaments/setting-texts.ts';
import type { PersonalData } from '../base/personal-data.ts';
import { redactor } from '../base/redact.ts';
import type { Player } from '../base/services.ts';
import { addAuthors } from '../events/authors.ts';
import type { Database } from '../storage/database.ts';
import { seasonOf, settingsOf } from './access.ts';
import { attendanceAt, countedNights } from './table.ts';

function writtenBy(db: Kysely<Database>, playerId: string) {
  const codes = db.selectFrom('season_authors').select('season_code').where('player_id', '=', playerId);
  return db.selectFrom('seasons').selectAll().where('code', 'in', codes).orderBy('made_at');
}

async function exportSeasons(db: Kysely<Database>, playerId: string): Promise<object[]> {
  const seasons = new Map<string, object>();
  for (const season of (await writtenBy(db, playerId).execute()).map(seasonOf)) {
    seasons.set(season.code, { code: season.code, club: season.club, name: season.name, settings: settingsOf(season) });
  }
  const ofClubs = await db
    .selectFrom('seasons')
    .innerJoin('club_regulars', 'club_regulars.club_code', 'seasons.club_code')
    .selectAll('seasons')
    .select('club_regulars.id as regular')
    .where('player_id', '=', playerId)
    .where('merged_into', 'is', null)
    .execute();
  for (const { regular, ...row } of ofClubs) {
    const season = seasonOf(row);
    const own = (await attendanceAt(db, season, regular)).get(regular);
    if (!own) continue;
    const events = new Map((await countedNights(db, season)).map(({ id, event_code }) => [id, event_code]));
    const scores = scoreNights(own.appearances, season.rules).map((score) => ({
      event: events.get(score.night),
      ...score,
    }));
    const { code, club, name } = season;
    seasons.set(code, { code, club, name, ...seasons.get(code), scores });
  }
  return [...seasons.values()];
}

/** Events then take the name out of these nights, even of those that opened before they wrote. */
async function claimNights(db: Kysely<Database>, playerId: string): Promise<void> {
  const nights = await db
    .selectFrom('season_nights')
    .innerJoin('season_authors', 'season_authors.season_code', 'season_nights.season_code')
    .select('event_code')
    .where('player_id', '=', playerId)
    .execute();
  for (const { event_code } of nights) if (event_code) await addAuthors(db, event_code, [playerId]);
}

/** Each row is changed only if it still is as it was read. */
async function forgetAuthor(db: Kysely<Database>, player: Player): Promise<void> {
  const redact = redactor([player.name]);
  for (const row of await writtenBy(db, player.id).execute()) {
    const season = settingsOf(seasonOf(row));
    const settings = JSON.stringify({ ...withTexts(season, redact), template: withTexts(season.template, redact) });
    const unchanged = db.updateTable('seasons').where('code', '=', row.code).where('settings', '=', row.settings);
    if (!(await unchanged.set({ settings }).returning('code').executeTakeFirst())) return forgetAuthor(db, player);
  }
  await claimNights(db, player.id);
}

export function seasonsPersonalData(db: Kysely<Database>): PersonalData {
  return {
    export: async (playerId) => ({ seasons: await exportSeasons(db, playerId) }),
    forget: (player) => forgetAuthor(db, player),
  };
}
