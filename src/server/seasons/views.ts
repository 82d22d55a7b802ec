// What each reader is told of a season. An event's code is its link, so an outsider gets only those that are listed.
import type { Kysely } from 'kysely';
import type { ClubRole } from '../../protocol/clubs.ts';
import type { EventSeasons, NightView, SeasonResults, SeasonSummary, SeasonView } from '../../protocol/seasons.ts';
import type { NightScore } from '../../seasons/table.ts';
import { dayIn } from '../../tournaments/schedule.ts';
import type { Tournament } from '../../tournaments/tournament.ts';
import { clubAt, roleInClub } from '../clubs/access.ts';
import { regularOf } from '../clubs/regulars.ts';
import type { Database } from '../storage/database.ts';
import { type Season, seasonOf, settingsOf } from './access.ts';
import { nightsIn } from './nights.ts';
import { rankSeason, rowFor } from './table.ts';

async function nightViews(db: Kysely<Database>, season: Season, isInsider: boolean): Promise<NightView[]> {
  let number = 0;
  return (await nightsIn(db, season.code).execute()).map(({ id, day, time, stage, event_code, left_out, listed }) => ({
    id,
    number: left_out || stage === 'cancelled' ? undefined : ++number,
    date: day,
    time: time ?? (event_code ? undefined : season.template.time),
    stage: stage ?? undefined,
    event: isInsider || listed ? (event_code ?? undefined) : undefined,
    isLeftOut: left_out === 1,
  }));
}

function summaryOf(season: Season, nights: NightView[]): SeasonSummary {
  const { code, name, isPublic, template } = season;
  const today = dayIn(template.zone, Date.now());
  const held = nights.filter(({ number }) => number !== undefined);
  const unfinished = held.filter(({ stage }) => stage !== 'finished');
  const next = unfinished.find(({ date, stage }) => date >= today || stage === 'running' || stage === 'building');
  return { code, name, isPublic, played: held.length - unfinished.length, planned: held.length, next };
}

export async function seasonView(
  db: Kysely<Database>,
  season: Season,
  { role, playerId }: { role: ClubRole | undefined; playerId: string | undefined },
): Promise<SeasonView> {
  const club = await clubAt(db, season.club);
  const nights = await nightViews(db, season, role !== undefined);
  return {
    ...summaryOf(season, nights),
    club: { code: role || club.listed ? club.code : undefined, name: club.name },
    rules: season.rules,
    zone: season.template.zone,
    nights,
    you: playerId && (await regularOf(db, club.code, playerId))?.id,
    settings: role === 'organiser' ? settingsOf(season) : undefined,
  };
}

/** Newest first. */
export async function clubSeasons(db: Kysely<Database>, club: string, isInsider: boolean): Promise<SeasonSummary[]> {
  const rows = await db
    .selectFrom('seasons')
    .selectAll()
    .where('club_code', '=', club)
    .orderBy('made_at', 'desc')
    .execute();
  const summaries = [];
  for (const season of rows.map(seasonOf).filter(({ isPublic }) => isPublic || isInsider)) {
    summaries.push(summaryOf(season, await nightViews(db, season, isInsider)));
  }
  return summaries;
}

export async function seasonResults(db: Kysely<Database>, season: Season, isInsider: boolean): Promise<SeasonResults> {
  const scores = new Map<string, NightScore[]>();
  const rows = await rankSeason(db, season, (regular, own) => scores.set(regular, own));
  return {
    shinobiSeason: 1,
    name: season.name,
    club: (await clubAt(db, season.club)).name,
    official: false,
    rules: season.rules,
    // A file is passed on, so it holds only the links that anyone may have.
    nights: await nightViews(db, season, false),
    table: rows.map((row) => ({ ...rowFor(row, isInsider), scores: scores.get(row.regular) ?? [] })),
  };
}

export async function eventSeasons(
  db: Kysely<Database>,
  code: string,
  { club, seeding }: Tournament,
  playerId: string | undefined,
): Promise<EventSeasons> {
  if (!club) return { nightOf: [] };
  const role = await roleInClub(db, club.code, playerId);
  const shown = (row: Database['seasons']): EventSeasons['nightOf'][number] => {
    const season = seasonOf(row);
    return { code: role || season.isPublic ? season.code : undefined, name: season.name, isPublic: season.isPublic };
  };
  const seasons = db.selectFrom('seasons').selectAll().orderBy('made_at');
  const counting = db.selectFrom('season_nights').select('season_code').where('event_code', '=', code);
  const source = seeding && (await seasons.where('code', '=', seeding.season).executeTakeFirst());
  return {
    nightOf: (await seasons.where('code', 'in', counting).execute()).map(shown),
    seededFrom: source && shown(source),
  };
}
