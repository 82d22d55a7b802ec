import type { Kysely } from 'kysely';
import type { Result } from '../../core/rules.ts';
import type { Verdict } from '../../protocol/history.ts';
import type { Database } from '../storage/database.ts';
import { isPostgres } from '../storage/postgres.ts';
import { rateGame } from './ratings.ts';

export interface FinishedSeat {
  playerId?: string;
  name: string;
  bot?: string;
  /** The deck's name, or the Character. */
  label: string;
  /** Gave the seat up or was claimed against. It ranks last, however its stand-in played. */
  forfeited: boolean;
}

export interface FinishedGame {
  gameId: string;
  tableCode: string;
  game: string;
  rated: boolean;
  /** By the calendar, in milliseconds. */
  finishedAt: number;
  result: Result;
  seats: FinishedSeat[];
}

export const FORGOTTEN = 'Deleted player';

/** Winners first, then the others by score, then those who forfeited. */
function placesIn({ result: { winners, scores }, seats }: FinishedGame): number[] {
  const merits = seats.map(({ forfeited }, seat) => {
    if (forfeited) return Number.NEGATIVE_INFINITY;
    return winners.length === 0 || winners.includes(seat) ? Number.POSITIVE_INFINITY : (scores[seat] ?? 0);
  });
  return merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
}

function verdictOf(place: number, places: number[]): Verdict {
  if (place > 1) return 'lost';
  return places.every((other) => other === 1) ? 'drew' : 'won';
}

/**
 * Those of these accounts that still exist. Until the transaction ends, no other can rate or delete them. They are
 * locked in one order, so two games that share players wait for each other and never deadlock.
 */
async function lockPlayers(trx: Kysely<Database>, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const found = trx.selectFrom('players').select('id').where('id', 'in', ids).orderBy('id');
  return (await (isPostgres(trx) ? found.forNoKeyUpdate() : found).execute()).map(({ id }) => id);
}

/** Call it inside the transaction that stores the game's last move. A second call for a game changes nothing. */
export async function recordOutcome(trx: Kysely<Database>, finished: FinishedGame): Promise<void> {
  const { gameId: game_id, tableCode, game, rated, finishedAt, seats } = finished;
  const isNew = await trx
    .insertInto('outcomes')
    .values({ game_id, table_code: tableCode, game, rated: Number(rated), finished_at: finishedAt })
    .onConflict((conflict) => conflict.column('game_id').doNothing())
    .returning('game_id')
    .executeTakeFirst();
  if (!isNew) return;
  const living = await lockPlayers(
    trx,
    seats.flatMap(({ playerId }) => playerId ?? []),
  );
  const places = placesIn(finished);
  const rows = seats.map(({ playerId, name, bot, label, forfeited }, seat) => {
    const place = places[seat] ?? seats.length;
    const isGone = playerId !== undefined && !living.includes(playerId);
    return {
      game_id,
      seat,
      player_id: isGone ? null : (playerId ?? null),
      name: isGone ? FORGOTTEN : name,
      bot: bot ?? null,
      // PostgreSQL refuses this character, and would take the last move down with it.
      label: label.replaceAll('\0', ''),
      place,
      verdict: verdictOf(place, places),
      forfeited: Number(forfeited),
    };
  });
  const changes = rated ? await rateGame(trx, game, rows) : [];
  await trx
    .insertInto('outcome_seats')
    .values(rows.map((row) => ({ ...row, rating_change: changes[row.seat] ?? null })))
    .execute();
}

/** The games stay in the other players' histories, without this one's name. */
export async function forgetOutcomes(trx: Kysely<Database>, playerId: string): Promise<void> {
  await lockPlayers(trx, [playerId]);
  await trx
    .updateTable('outcome_seats')
    .set({ player_id: null, name: FORGOTTEN, rating_change: null })
    .where('player_id', '=', playerId)
    .execute();
}
