import type { Kysely } from 'kysely';
import { key, ownedByPlayer, required } from './columns.ts';

/** Times are on the clock of uptime.ts. */
export interface AlertTables {
  /** Kept for a few seconds, so that every node reads it. `subject` is a player's id, or what `topic` says. */
  nudges: { id: string; topic: string; subject: string };
  dismissals: { player_id: string; key: string; at: number };
  /** A player is about while they have a row here whose node's lease holds. */
  connections: { player_id: string; node: string };
  nodes: { id: string; seen_until: number };
}

export async function createAlerts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('nudges')
    .addColumn('id', 'text', required)
    .addColumn('topic', 'text', required)
    .addColumn('subject', 'text', required)
    .addPrimaryKeyConstraint('nudges_key', ['id', 'subject'])
    .execute();
  await schema
    .createTable('dismissals')
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('key', 'text', required)
    .addColumn('at', 'bigint', required)
    .addPrimaryKeyConstraint('dismissals_key', ['player_id', 'key'])
    .execute();
  await schema
    .createTable('connections')
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('node', 'text', required)
    .addPrimaryKeyConstraint('connections_key', ['player_id', 'node'])
    .execute();
  await schema.createTable('nodes').addColumn('id', 'text', key).addColumn('seen_until', 'bigint', required).execute();
}
