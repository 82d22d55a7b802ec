import type { Kysely } from 'kysely';
import { present } from '../../core/assert.ts';
import { isForfeit, type Outcome, verdictOf } from '../../core/outcome.ts';
import type { Seat } from '../../core/rules.ts';
import { DELETED_PLAYER } from '../../text/placeholder-names.ts';
import type { Database } from '../storage/database.ts';
import { lockPlayers } from '../storage/locking.ts';
import { rateGame } from './ratings.ts';

export interface FinishedSeat {
  playerId?: string;
  name: string;
  bot?: string;
  /** The deck's name, or the Character. */
  label: string;
  hints?: number;
}

export interface FinishedGame {
  gameId: string;
  tableCode: string;
  game: string;
  rated: boolean;
  /** By the calendar, in milliseconds. */
  finishedAt: number;
  outcome: Outcome;
  seats: FinishedSeat[];
}

type PlacingColumns = Pick<Database['outcome_seats'], 'place' | 'verdict' | 'forfeited'>;

export function placingColumns(outcome: Outcome, seat: Seat): PlacingColumns {
  const { place, reason } = present(outcome.seats[seat], 'placing');
  return { place, verdict: verdictOf(outcome, seat), forfeited: Number(isForfeit(reason)) };
}

/** Call it inside the transaction that stores the game's last move. A second call for a game changes nothing. */
export async function recordOutcome(trx: Kysely<Database>, finished: FinishedGame): Promise<void> {
  const { gameId: game_id, tableCode, game, rated, finishedAt, outcome, seats } = finished;
  const isNew = await trx
    .insertInto('outcomes')
    .values({
      game_id,
      table_code: tableCode,
      game,
      rated: Number(rated),
      finished_at: finishedAt,
      outcome: JSON.stringify(outcome),
    })
    .onConflict((conflict) => conflict.column('game_id').doNothing())
    .returning('game_id')
    .executeTakeFirst();
  if (!isNew) return;
  const living = await lockPlayers(
    trx,
    seats.flatMap(({ playerId }) => playerId ?? []),
  );
  const rows = seats.map(({ playerId, name, bot, label, hints }, seat) => {
    const isGone = playerId !== undefined && !living.includes(playerId);
    return {
      game_id,
      seat,
      player_id: isGone ? null : (playerId ?? null),
      name: isGone ? DELETED_PLAYER : name,
      bot: bot ?? null,
      // PostgreSQL refuses this character, and the failure would roll back the game's last move.
      label: label.replaceAll('\0', ''),
      hints: hints ?? null,
      ...placingColumns(outcome, seat),
    };
  });
  const players = rows.map(({ player_id }) => player_id);
  const changes = rated ? await rateGame(trx, game, players, outcome) : [];
  await trx
    .insertInto('outcome_seats')
    .values(rows.map((row) => ({ ...row, rating_change: changes[row.seat] ?? null })))
    .execute();
}
