import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import type { ClubDetails, Membership, OfficialRole } from '../../../protocol/clubs.ts';
import { key, ownedByPlayer, required } from './columns.ts';

export interface ClubTables {
  clubs: Omit<ClubDetails, 'listed'> & {
    code: string;
    listed: 0 | 1;
    /** The operator has unlisted it. */
    barred: 0 | 1;
    /** Its name and place, as a search reads them. */
    searched: string;
    /** New after every change to the club, its officials or its roster. Random, so that no rollback repeats one. */
    stamp: string;
    /** Secret: whoever shows one takes that office. */
    organiser_key: string;
    judge_key: string;
    /** Secret: the end of the judges' link of each of its events. */
    event_key: string;
    made_at: number;
  };
  /** `id` stands for the account, whose own id nobody else is told. */
  club_officials: { id: string; club_code: string; player_id: string; role: OfficialRole; since: number };
  /** Its former organisers, whose names must go from its texts with their accounts. */
  club_authors: { club_code: string; player_id: string };
  club_regulars: {
    id: string;
    club_code: string;
    name: string;
    /** The name's `likeness`. */
    spelling: string;
    /** A merged record keeps its account only for an undo. */
    player_id: string | null;
    membership: Membership | null;
    retired: 0 | 1;
    /** The desk has entered or paired them. Anyone can get a record, by joining a listed event. */
    known: 0 | 1;
    /** Secret: whoever shows it takes the record up. */
    key: string | null;
    /** A record that may be the same person's, until the desk says. */
    same_as: string | null;
    merged_into: string | null;
    merged_at: number | null;
    made_at: number;
  };
  /** `regular_id` follows merges. `entered_as` does not, so that one can be undone. */
  club_entries: {
    event_code: string;
    entrant_id: number;
    regular_id: string;
    entered_as: string;
    withdrawn: 0 | 1;
    /** The club's links have been renewed since, so someone who is no longer an official may have the entry's. */
    before_renewal: 0 | 1;
    at: number;
  };
}

/** The row goes when its club is deleted. */
export function ownedByClub(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().references('clubs.code').onDelete('cascade');
}

export async function createClubs({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('clubs')
    .addColumn('code', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('listed', 'integer', required)
    .addColumn('barred', 'integer', required)
    .addColumn('searched', 'text', required)
    .addColumn('stamp', 'text', required)
    .addColumn('organiser_key', 'text', required)
    .addColumn('judge_key', 'text', required)
    .addColumn('event_key', 'text', required)
    .addColumn('made_at', 'bigint', required)
    .execute();
  await schema.createIndex('clubs_listed').on('clubs').columns(['listed', 'searched']).execute();
  await schema
    .createTable('club_officials')
    .addColumn('id', 'text', key)
    .addColumn('club_code', 'text', ownedByClub)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('role', 'text', required)
    .addColumn('since', 'bigint', required)
    .addUniqueConstraint('club_officials_once', ['club_code', 'player_id'])
    .execute();
  await schema.createIndex('club_officials_by_player').on('club_officials').column('player_id').execute();
  await schema
    .createTable('club_authors')
    .addColumn('club_code', 'text', ownedByClub)
    .addColumn('player_id', 'text', ownedByPlayer)
    .addPrimaryKeyConstraint('club_authors_key', ['player_id', 'club_code'])
    .execute();
  await schema
    .createTable('club_regulars')
    .addColumn('id', 'text', key)
    .addColumn('club_code', 'text', ownedByClub)
    .addColumn('name', 'text', required)
    .addColumn('spelling', 'text', required)
    .addColumn('player_id', 'text')
    .addColumn('membership', 'text')
    .addColumn('retired', 'integer', required)
    .addColumn('known', 'integer', (column) => column.notNull().defaultTo(1))
    .addColumn('key', 'text')
    .addColumn('same_as', 'text')
    .addColumn('merged_into', 'text')
    .addColumn('merged_at', 'bigint')
    .addColumn('made_at', 'bigint', required)
    .execute();
  await schema.createIndex('club_regulars_by_name').on('club_regulars').columns(['club_code', 'spelling']).execute();
  await schema.createIndex('club_regulars_by_player').on('club_regulars').columns(['player_id', 'club_code']).execute();
  await schema
    .createTable('club_entries')
    .addColumn('event_code', 'text', required)
    .addColumn('entrant_id', 'integer', required)
    .addColumn('regular_id', 'text', (column) => column.notNull().references('club_regulars.id').onDelete('cascade'))
    .addColumn('entered_as', 'text', required)
    .addColumn('withdrawn', 'integer', required)
    .addColumn('before_renewal', 'integer', required)
    .addColumn('at', 'bigint', required)
    .addPrimaryKeyConstraint('club_entries_key', ['event_code', 'entrant_id'])
    .execute();
  await schema.createIndex('club_entries_by_regular').on('club_entries').column('regular_id').execute();
  await schema.alterTable('events').addColumn('club_code', 'text').execute();
  await schema
    .alterTable('events')
    .addColumn('listed', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.createIndex('events_by_club').on('events').columns(['club_code', 'ended']).execute();
}
