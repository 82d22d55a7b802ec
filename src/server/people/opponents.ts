// Each two people's last game is noted as it ends, so that listing recent opponents reads no history.
import { sql } from 'kysely';
import type { Outcome } from '../../core/outcome.ts';
import type { TableGame } from '../../games/registry.ts';
import type { LastGame } from '../../protocol/people.ts';
import { prepared, type Slots } from '../storage/prepared.ts';
import { LIMITS, TIMES } from './limits.ts';
import type { Db } from './pairs.ts';

const COLUMNS = ['player_id', 'other_id', 'game_id', 'at'] as const;

function meetings(db: Db) {
  return db
    .selectFrom('outcomes')
    .innerJoin('outcome_seats as own', 'own.game_id', 'outcomes.game_id')
    .innerJoin('outcome_seats as foe', 'foe.game_id', 'outcomes.game_id')
    .select(['own.player_id', 'foe.player_id as other_id', 'outcomes.game_id', 'finished_at as at'])
    .whereRef('own.player_id', '!=', 'foe.player_id');
}

const upsertOpponents = prepared((db, slot: Slots<{ gameId: string }>) =>
  db
    .insertInto('opponents')
    .columns(COLUMNS)
    .expression(meetings(db).where('outcomes.game_id', '=', slot('gameId')))
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'other_id'])
        .doUpdateSet(({ ref }) => ({ game_id: ref('excluded.game_id'), at: ref('excluded.at') })),
    ),
);

/** In the transaction in which history has stored the game. */
export async function noteOpponents(trx: Db, gameId: string): Promise<void> {
  await upsertOpponents(trx, { gameId });
}

/** The migration, for the games that were finished before there was this list. */
export async function noteEarlierOpponents(untyped: unknown): Promise<void> {
  const db = untyped as Db;
  const age = sql<number>`row_number() over (partition by own.player_id, foe.player_id order by finished_at desc)`;
  const latest = db.selectFrom(meetings(db).select(age.as('age')).as('met')).select(COLUMNS);
  await db
    .insertInto('opponents')
    .columns(COLUMNS)
    .expression(latest.where('age', '=', 1))
    .execute();
}

export interface Opponent {
  id: string;
  /** As in that game. */
  name: string;
  lastGame: LastGame;
}

/** Newest first. Whoever has just challenged the player is among them, however many have come since. */
export async function recentOpponents(db: Db, playerId: string): Promise<Opponent[]> {
  const since = Date.now() - TIMES.recent;
  const own = db.selectFrom('opponents').select(['other_id', 'game_id']).where('player_id', '=', playerId);
  const challengers = db.selectFrom('challenges').select('player_id').where('other_id', '=', playerId);
  const chosen = db
    .selectFrom(own.where('at', '>', since).orderBy('at', 'desc').limit(LIMITS.recentOpponents).as('latest'))
    .selectAll()
    // The `+ 0` has it look each challenger up, and not read every opponent since then.
    .union(own.where('other_id', 'in', challengers).where(sql`at + 0`, '>', since));
  const rows = await db
    .selectFrom(chosen.as('chosen'))
    .innerJoin('outcomes', 'outcomes.game_id', 'chosen.game_id')
    .innerJoin('outcome_seats as seats', 'seats.game_id', 'chosen.game_id')
    .select(['other_id', 'chosen.game_id', 'game', 'finished_at', 'outcome', 'seats.player_id', 'seat', 'name'])
    .orderBy('finished_at', 'desc')
    .orderBy('seat')
    .execute();
  const ownSeats = new Map(rows.flatMap((row) => (row.player_id === playerId ? [[row.game_id, row.seat]] : [])));
  return rows.flatMap(({ other_id, player_id, name, game_id, game, finished_at, outcome }) => {
    const seat = ownSeats.get(game_id);
    if (player_id !== other_id || seat === undefined) return [];
    const played = { id: game_id, game: game as TableGame, finishedAt: finished_at, seat };
    return { id: other_id, name, lastGame: { ...played, outcome: JSON.parse(outcome) as Outcome } };
  });
}
