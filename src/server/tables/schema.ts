import type { Kysely } from 'kysely';
import type { Stage } from '../../protocol/online.ts';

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
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('stage', 'text', (column) => column.notNull())
    .addColumn('listed', 'integer', (column) => column.notNull())
    .addColumn('quick', 'integer', (column) => column.notNull())
    .addColumn('made_by', 'text')
    .addColumn('made_at', 'bigint', (column) => column.notNull())
    .addColumn('game_id', 'text')
    .addColumn('said', 'integer', (column) => column.notNull())
    .addColumn('summary', 'text', (column) => column.notNull())
    .addColumn('contents', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('tables_by_stage').on('tables').columns(['stage', 'made_at']).execute();
  await schema.createIndex('tables_by_maker').on('tables').columns(['made_by', 'stage']).execute();
  await schema
    .createTable('sitters')
    .addColumn('table_code', 'text', (column) => column.notNull())
    .addColumn('player_id', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('sitters_key', ['table_code', 'player_id'])
    .execute();
  await schema.createIndex('sitters_by_player').on('sitters').column('player_id').execute();
  await schema
    .createTable('games')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('table_code', 'text', (column) => column.notNull())
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('dealt_at', 'bigint', (column) => column.notNull())
    .addColumn('due_at', 'bigint')
    .addColumn('lease_until', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('headers')
    .addColumn('game_id', 'text', (column) => column.primaryKey())
    .addColumn('header', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('games_by_due').on('games').column('due_at').execute();
  await schema
    .createTable('entries')
    .addColumn('game_id', 'text', (column) => column.notNull())
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('entry', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('entries_key', ['game_id', 'seq'])
    .execute();
  await schema
    .createTable('chat')
    .addColumn('table_code', 'text', (column) => column.notNull())
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('player_id', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('seat', 'integer')
    .addColumn('text', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('chat_key', ['table_code', 'number'])
    .execute();
  await schema.createIndex('chat_by_player').on('chat').column('player_id').execute();
  await schema
    .createTable('presence')
    .addColumn('table_code', 'text', (column) => column.notNull())
    .addColumn('player_id', 'text', (column) => column.notNull())
    .addColumn('node', 'text', (column) => column.notNull())
    .addColumn('connected', 'integer', (column) => column.notNull())
    .addColumn('seen_until', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('presence_key', ['table_code', 'player_id', 'node'])
    .execute();
  await schema
    .createTable('uptime')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('beat_at', 'bigint', (column) => column.notNull())
    .addColumn('downtime', 'bigint', (column) => column.notNull())
    .execute();
}
