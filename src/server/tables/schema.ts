import type { Kysely } from 'kysely';
import type { Stage } from '../../protocol/online.ts';
import { key, required } from '../storage/columns.ts';

/** Times are in milliseconds on the clock of uptime.ts, except `beat_at`. See docs/online.md. */
export interface PlayTables {
  tables: {
    code: string;
    /** Raised by every change to `contents`. */
    version: number;
    stage: Stage;
    listed: 0 | 1;
    quick: 0 | 1;
    made_by: string | null;
    made_at: number;
    /** The game being played, or the last. */
    game_id: string | null;
    event_code: string | null;
    /** When an event's table stops waiting for its players. Null once it has started or closed. */
    start_by: number | null;
    /** The number of the last line of chat. */
    said: number;
    /** JSON: a TableSummary, so that the lobby need not read any deck or pack. */
    summary: string;
    /** JSON: a Table. */
    contents: string;
  };
  sitters: { table_code: string; player_id: string };
  games: {
    id: string;
    table_code: string;
    /** How many entries it has. */
    seq: number;
    dealt_at: number;
    /** When a bot must next move or a deadline falls. Null once nothing more can happen. */
    due_at: number | null;
    /** Until then, one node has claimed that work. */
    lease_until: number;
  };
  /** JSON: each record without its entries. Apart from `games`, whose row is rewritten by every move. */
  headers: { game_id: string; header: string };
  entries: { game_id: string; seq: number; entry: string };
  chat: { table_code: string; number: number; player_id: string; name: string; seat: number | null; text: string };
  presence: { table_code: string; player_id: string; node: string; connected: 0 | 1; seen_until: number };
  uptime: { id: 1; beat_at: number; downtime: number };
}

export async function createPlay({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('tables')
    .addColumn('code', 'text', key)
    .addColumn('version', 'integer', required)
    .addColumn('stage', 'text', required)
    .addColumn('listed', 'integer', required)
    .addColumn('quick', 'integer', required)
    .addColumn('made_by', 'text')
    .addColumn('made_at', 'bigint', required)
    .addColumn('game_id', 'text')
    .addColumn('event_code', 'text')
    .addColumn('start_by', 'bigint')
    .addColumn('said', 'integer', required)
    .addColumn('summary', 'text', required)
    .addColumn('contents', 'text', required)
    .execute();
  await schema.createIndex('tables_by_stage').on('tables').columns(['stage', 'made_at']).execute();
  await schema.createIndex('tables_by_event').on('tables').columns(['event_code', 'stage']).execute();
  await schema.createIndex('tables_by_start').on('tables').column('start_by').execute();
  await schema.createIndex('tables_by_maker').on('tables').columns(['made_by', 'stage']).execute();
  await schema
    .createTable('sitters')
    .addColumn('table_code', 'text', required)
    .addColumn('player_id', 'text', required)
    .addPrimaryKeyConstraint('sitters_key', ['table_code', 'player_id'])
    .execute();
  await schema.createIndex('sitters_by_player').on('sitters').column('player_id').execute();
  await schema
    .createTable('games')
    .addColumn('id', 'text', key)
    .addColumn('table_code', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('dealt_at', 'bigint', required)
    .addColumn('due_at', 'bigint')
    .addColumn('lease_until', 'bigint', required)
    .execute();
  await schema.createTable('headers').addColumn('game_id', 'text', key).addColumn('header', 'text', required).execute();
  await schema.createIndex('games_by_due').on('games').column('due_at').execute();
  await schema
    .createTable('entries')
    .addColumn('game_id', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('entry', 'text', required)
    .addPrimaryKeyConstraint('entries_key', ['game_id', 'seq'])
    .execute();
  await schema
    .createTable('chat')
    .addColumn('table_code', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('player_id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('seat', 'integer')
    .addColumn('text', 'text', required)
    .addPrimaryKeyConstraint('chat_key', ['table_code', 'number'])
    .execute();
  await schema.createIndex('chat_by_player').on('chat').column('player_id').execute();
  await schema
    .createTable('presence')
    .addColumn('table_code', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('node', 'text', required)
    .addColumn('connected', 'integer', required)
    .addColumn('seen_until', 'bigint', required)
    .addPrimaryKeyConstraint('presence_key', ['table_code', 'player_id', 'node'])
    .execute();
  await schema
    .createTable('uptime')
    .addColumn('id', 'integer', key)
    .addColumn('beat_at', 'bigint', required)
    .addColumn('downtime', 'bigint', required)
    .execute();
}
