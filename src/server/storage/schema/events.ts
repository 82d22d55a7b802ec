import type { Generated, Kysely } from 'kysely';
import { key, required } from './columns.ts';

export interface EventTables {
  events: {
    code: string;
    /** How many facts it has. */
    seq: number;
    /** Raised when stored facts are rewritten, which only a deleted account causes. */
    generation: number;
    /** The `seq` since which its online tables need opening or closing, or 0. */
    busy: number;
    ended: 0 | 1;
    made_at: number;
    club_code: string | null;
    /** As its settings say, even once it is over. */
    listed: Generated<0 | 1>;
    /** To sort by. With no date, it is `made_at`. */
    starts_at: Generated<number>;
  };
  /** `fact` is JSON: see tournaments/facts.ts. Without `by_name`, the server did it. */
  event_facts: {
    event_code: string;
    seq: number;
    at: number;
    by_id: string | null;
    by_name: string | null;
    fact: string;
  };
  /** Everyone who has had a part in it. */
  event_members: { event_code: string; player_id: string };
}

export async function createEvents({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('events')
    .addColumn('code', 'text', key)
    .addColumn('seq', 'integer', required)
    .addColumn('generation', 'integer', required)
    .addColumn('busy', 'integer', required)
    .addColumn('ended', 'integer', required)
    .addColumn('made_at', 'bigint', required)
    .execute();
  await schema.createIndex('events_by_busy').on('events').column('busy').execute();
  await schema
    .createTable('event_facts')
    .addColumn('event_code', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('at', 'bigint', required)
    .addColumn('by_id', 'text')
    .addColumn('by_name', 'text')
    .addColumn('fact', 'text', required)
    .addPrimaryKeyConstraint('event_facts_key', ['event_code', 'seq'])
    .execute();
  await schema
    .createTable('event_members')
    .addColumn('event_code', 'text', required)
    .addColumn('player_id', 'text', required)
    .addPrimaryKeyConstraint('event_members_key', ['player_id', 'event_code'])
    .execute();
}
