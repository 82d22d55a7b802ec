import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export interface ListingTables {
  /** Follows from the facts of each event that is listed, and neither finished nor cancelled. */
  listed_events: {
    code: string;
    /** At the venue. */
    day: string;
    starts_at: number;
    ends_at: number;
    play: 'paper' | 'online';
    /** The words that find it, each after a space: see events/places.ts. */
    place: string;
    /** JSON: a `Listing`. */
    listing: string;
    seats_left: number | null;
    has_started: 0 | 1;
    organiser_id: string;
  };
}

export async function createListings({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('listed_events')
    .addColumn('code', 'text', key)
    .addColumn('day', 'text', required)
    .addColumn('starts_at', 'bigint', required)
    .addColumn('ends_at', 'bigint', required)
    .addColumn('play', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('listing', 'text', required)
    .addColumn('seats_left', 'integer')
    .addColumn('has_started', 'integer', required)
    .addColumn('organiser_id', 'text', required)
    .execute();
  await schema.createIndex('listed_events_by_day').on('listed_events').columns(['day', 'starts_at', 'code']).execute();
}
