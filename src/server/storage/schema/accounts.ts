import type { CreateTableBuilder, Kysely } from 'kysely';
import { key, ownedByPlayer, required } from './columns.ts';

/** better-auth writes times as ISO 8601 text. */
interface Dated {
  id: string;
  created_at: string;
  updated_at: string;
}

/** The first three are better-auth's user, session and account. */
export interface AccountTables {
  players: Dated & {
    name: string;
    username: string | null;
    is_anonymous: number;
    email: string;
    email_verified: number;
    banned_at: number | null;
  };
  sessions: Dated & { user_id: string; token: string; expires_at: string };
  credentials: Dated & { user_id: string; account_id: string; provider_id: string; password: string };
  /** Password attempts, counted here so that every node sees them. */
  attempts: { key: string; count: number; until: number };
  secrets: { name: string; value: string };
  recovery_codes: { player_id: string; hash: string };
  /** Deletions under way. Once the player's rows are gone `player_id` is null, and only the files are left to wipe. */
  deletions: { id: string; player_id: string | null };
}

function dated(db: Kysely<unknown>, table: string): CreateTableBuilder<string, string> {
  return db.schema
    .createTable(table)
    .addColumn('id', 'text', key)
    .addColumn('created_at', 'text', required)
    .addColumn('updated_at', 'text', required);
}

export async function createAccounts(db: Kysely<unknown>): Promise<void> {
  await dated(db, 'players')
    .addColumn('name', 'text', required)
    .addColumn('username', 'text', (column) => column.unique())
    .addColumn('is_anonymous', 'integer', required)
    .addColumn('email', 'text', required)
    .addColumn('email_verified', 'integer', required)
    .addColumn('banned_at', 'bigint')
    .execute();
  await dated(db, 'sessions')
    .addColumn('user_id', 'text', ownedByPlayer)
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('expires_at', 'text', required)
    .addColumn('ip_address', 'text')
    .addColumn('user_agent', 'text')
    .execute();
  await db.schema.createIndex('sessions_by_player').on('sessions').column('user_id').execute();
  await dated(db, 'credentials')
    .addColumn('user_id', 'text', (column) => ownedByPlayer(column).unique())
    .addColumn('account_id', 'text', required)
    .addColumn('provider_id', 'text', required)
    .addColumn('password', 'text', required)
    .execute();
  await db.schema
    .createTable('attempts')
    .addColumn('key', 'text', key)
    .addColumn('count', 'integer', required)
    .addColumn('until', 'bigint', required)
    .execute();
  await db.schema.createTable('secrets').addColumn('name', 'text', key).addColumn('value', 'text', required).execute();
}

export async function addRecoveryAndDeletions({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('recovery_codes')
    .addColumn('player_id', 'text', (column) => ownedByPlayer(column).primaryKey())
    .addColumn('hash', 'text', required)
    .execute();
  await schema
    .createTable('deletions')
    .addColumn('id', 'text', key)
    .addColumn('player_id', 'text', (column) => column.unique().references('players.id').onDelete('set null'))
    .execute();
}
