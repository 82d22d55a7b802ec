import type { Kysely } from 'kysely';
import type { Tournament } from '../../../tournaments/tournament.ts';
import { ownedByClub } from './clubs.ts';
import { key, ownedByPlayer, required } from './columns.ts';

export interface SeasonTables {
  seasons: {
    code: string;
    club_code: string;
    /** JSON: see seasons/commands.ts. */
    settings: string;
    is_public: 0 | 1;
    /** The last night's id. None is used twice, so a page that is out of date cannot name the wrong night. */
    nights_made: number;
    made_at: number;
  };
  /** Once a night has its event, `day`, `time`, `stage`, `listed` and `results` follow that event's facts. */
  season_nights: {
    season_code: string;
    id: number;
    day: string;
    /** Until it is opened, null stands for the template's. */
    time: string | null;
    left_out: 0 | 1;
    /** When it is to open by itself. */
    opens_at: number | null;
    event_code: string | null;
    stage: Tournament['stage'] | null;
    listed: 0 | 1;
    /** The first entrant to have entered while the event was a night of this season, and so to have been told. */
    told_from: number;
    /** JSON: see seasons/night-results.ts. Only while the event is finished. */
    results: string | null;
    /** How often `results` has been written. */
    revision: number;
  };
  /** Whoever has written a season's texts, from which their name must go with their account. */
  season_authors: { season_code: string; player_id: string };
  /** The same for texts that an event took from a template, or from the event that it duplicates. */
  event_authors: { event_code: string; player_id: string };
}

export async function createSeasons({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('seasons')
    .addColumn('code', 'text', key)
    .addColumn('club_code', 'text', ownedByClub)
    .addColumn('settings', 'text', required)
    .addColumn('is_public', 'integer', required)
    .addColumn('nights_made', 'integer', required)
    .addColumn('made_at', 'bigint', required)
    .execute();
  await schema.createIndex('seasons_by_club').on('seasons').column('club_code').execute();
  await schema
    .createTable('season_nights')
    .addColumn('season_code', 'text', (column) => column.notNull().references('seasons.code').onDelete('cascade'))
    .addColumn('id', 'integer', required)
    .addColumn('day', 'text', required)
    .addColumn('time', 'text')
    .addColumn('left_out', 'integer', required)
    .addColumn('opens_at', 'bigint')
    .addColumn('event_code', 'text')
    .addColumn('stage', 'text')
    .addColumn('listed', 'integer', required)
    .addColumn('told_from', 'integer', required)
    .addColumn('revision', 'integer', required)
    .addColumn('results', 'text')
    .addPrimaryKeyConstraint('season_nights_key', ['season_code', 'id'])
    .addUniqueConstraint('season_nights_by_event', ['event_code', 'season_code'])
    .execute();
  await schema.createIndex('season_nights_by_opening').on('season_nights').column('opens_at').execute();
  await schema
    .createTable('season_authors')
    .addColumn('season_code', 'text', (column) => column.notNull().references('seasons.code').onDelete('cascade'))
    .addColumn('player_id', 'text', ownedByPlayer)
    .addPrimaryKeyConstraint('season_authors_key', ['player_id', 'season_code'])
    .execute();
  await schema
    .createTable('event_authors')
    .addColumn('event_code', 'text', required)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addPrimaryKeyConstraint('event_authors_key', ['player_id', 'event_code'])
    .execute();
  await schema.createIndex('event_authors_by_event').on('event_authors').column('event_code').execute();
}
