import type { Kysely } from 'kysely';
import type { Verdict } from '../../../core/outcome.ts';
import { key, ownedByPlayer, required } from './columns.ts';

export interface HistoryTables {
  /** A finished game. `outcome` is its record's, as JSON. */
  outcomes: { game_id: string; table_code: string; game: string; rated: number; finished_at: number; outcome: string };
  outcome_seats: {
    game_id: string;
    seat: number;
    /** Null for a bot, and for a player who deleted their account. */
    player_id: string | null;
    name: string;
    bot: string | null;
    label: string;
    /** These three repeat the outcome, so that the database can count them. */
    place: number;
    verdict: Verdict;
    forfeited: number;
    rating_change: number | null;
    /** How many they asked for. Null unless the table allowed hints. */
    hints: number | null;
  };
  /** `mu` and `sigma` are openskill's, and `rating` is the figure shown. */
  ratings: { player_id: string; game: string; mu: number; sigma: number; rating: number; games: number; wins: number };
}

export async function createHistory(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('outcomes')
    .addColumn('game_id', 'text', key)
    .addColumn('table_code', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('rated', 'integer', required)
    .addColumn('finished_at', 'bigint', required)
    .execute();
  await db.schema
    .createTable('outcome_seats')
    .addColumn('game_id', 'text', (column) => column.notNull().references('outcomes.game_id'))
    .addColumn('seat', 'integer', required)
    .addColumn('player_id', 'text', (column) => column.references('players.id').onDelete('set null'))
    .addColumn('name', 'text', required)
    .addColumn('bot', 'text')
    .addColumn('label', 'text', required)
    .addColumn('place', 'integer', required)
    .addColumn('verdict', 'text', required)
    .addColumn('forfeited', 'integer', required)
    .addColumn('rating_change', 'integer')
    .addPrimaryKeyConstraint('outcome_seats_key', ['game_id', 'seat'])
    .execute();
  await db.schema.createIndex('outcome_seats_by_player').on('outcome_seats').column('player_id').execute();
  await db.schema
    .createTable('ratings')
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('game', 'text', required)
    .addColumn('mu', 'double precision', required)
    .addColumn('sigma', 'double precision', required)
    .addColumn('rating', 'integer', required)
    .addColumn('games', 'integer', required)
    .addColumn('wins', 'integer', required)
    .addPrimaryKeyConstraint('ratings_key', ['player_id', 'game'])
    .execute();
  await db.schema.createIndex('ratings_by_game').on('ratings').columns(['game', 'rating']).execute();
}

export async function addHints(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('outcome_seats').addColumn('hints', 'integer').execute();
}
