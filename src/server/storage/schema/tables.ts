import type { Kysely } from 'kysely';
import type { Stage } from '../../../protocol/online.ts';
import { key, ownedByPlayer, required } from './columns.ts';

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
    /** When a table that waits only so long for its players stops waiting. Null once it has started or closed. */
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
    /** How many entries it had when `due_at` was stored. */
    seq: number;
    dealt_at: number;
    /** No later than when a bot must next move or a deadline falls. Null once nothing more can happen. */
    due_at: number | null;
    /** Until then, one node has claimed that work. */
    lease_until: number;
  };
  /** JSON: each record without its entries. Apart from `games`, whose row a move may rewrite. */
  headers: { game_id: string; header: string };
  entries: { game_id: string; seq: number; entry: string };
  chat: { table_code: string; number: number; player_id: string; name: string; seat: number | null; text: string };
  presence: { table_code: string; player_id: string; node: string; seen_until: number };
  /** The quick-match queue. */
  searches: {
    player_id: string;
    /** JSON: a Deck. */
    deck: string;
    /** The place in the queue. */
    since: number;
    seen_until: number;
    /** Where it has been paired. */
    table_code: string | null;
    let_down: 0 | 1;
  };
  /** The two clocks of uptime.ts read `beat_at - downtime` and `beat_at - stepped`. One node is on duty. */
  uptime: { id: 1; beat_at: number; downtime: number; stepped: number; on_duty: string; duty_until: number };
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

/**
 * Adds the quick-match queue. The first release's waiting quick-match tables close, and their pages lead to a new
 * search.
 */
export async function createSearches(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('searches')
    .addColumn('player_id', 'text', (column) => ownedByPlayer(column).primaryKey())
    .addColumn('deck', 'text', required)
    .addColumn('since', 'bigint', required)
    .addColumn('seen_until', 'bigint', required)
    .addColumn('table_code', 'text')
    .addColumn('let_down', 'integer', required)
    .execute();
  await db.schema.createIndex('searches_by_lease').on('searches').columns(['table_code', 'seen_until']).execute();
  await db.schema.alterTable('presence').dropColumn('connected').execute();
  const play = db as Kysely<PlayTables>;
  const waiting = await play
    .selectFrom('tables')
    .select(['code', 'version', 'summary', 'contents'])
    .where('stage', '=', 'open')
    .where('quick', '=', 1)
    .execute();
  const closed = (json: string): string => JSON.stringify({ ...JSON.parse(json), stage: 'closed' });
  for (const { code, version, summary, contents } of waiting) {
    await play
      .updateTable('tables')
      .set({ stage: 'closed', version: version + 1, summary: closed(summary), contents: closed(contents) })
      .where('code', '=', code)
      .execute();
  }
}

export async function addRoomTime({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('uptime')
    .addColumn('stepped', 'bigint', (column) => required(column).defaultTo(0))
    .execute();
}

export async function addDuty({ schema }: Kysely<unknown>): Promise<void> {
  const uptime = schema.alterTable('uptime');
  await uptime.addColumn('on_duty', 'text', (column) => required(column).defaultTo('')).execute();
  await uptime.addColumn('duty_until', 'bigint', (column) => required(column).defaultTo(0)).execute();
}

/** So that neither the lobby nor a look for tables that have waited too long reads more rows than it returns. */
export async function narrowTableIndexes({ schema }: Kysely<unknown>): Promise<void> {
  await schema.dropIndex('tables_by_event').execute();
  await schema
    .createIndex('tables_by_event')
    .on('tables')
    .columns(['event_code', 'stage'])
    .where('event_code', 'is not', null)
    .execute();
  await schema.createIndex('tables_in_lobby').on('tables').columns(['listed', 'stage', 'made_at desc']).execute();
}
