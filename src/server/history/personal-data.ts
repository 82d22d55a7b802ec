import type { Kysely } from 'kysely';
import { DELETED_PLAYER, EVENT_DECK } from '../../text/placeholder-names.ts';
import type { PersonalData } from '../base/personal-data.ts';
import type { Player } from '../base/services.ts';
import { TABLE_KINDS } from '../games/registry.ts';
import type { Database } from '../storage/database.ts';
import type { Pause } from '../storage/pauses.ts';
import { pastGames } from './history.ts';

const GAMES_AT_ONCE = 100;

/** The games stay in the other players' histories. A bot's deck was named by the player who brought it. */
async function forgetOutcomes(db: Kysely<Database>, { id }: Player, pause: Pause): Promise<void> {
  const left = db
    .selectFrom('outcome_seats')
    .innerJoin('outcomes', 'outcomes.game_id', 'outcome_seats.game_id')
    .select(['outcomes.game_id', 'game'])
    .where('player_id', '=', id)
    .limit(GAMES_AT_ONCE);
  for (let games = await left.execute(); games.length > 0; games = await left.execute()) {
    for (const { game, naming } of TABLE_KINDS) {
      const ids = games.flatMap((each) => (each.game === game.id ? each.game_id : []));
      if (!naming || ids.length === 0) continue;
      await db
        .updateTable('outcome_seats')
        .set({ label: naming.blankLabel })
        .where('game_id', 'in', ids)
        .where((row) => row.or([row('player_id', '=', id), row('bot', 'is not', null)]))
        .where('label', 'not in', [EVENT_DECK, ...naming.sharedLabels])
        .execute();
    }
    const all = games.map(({ game_id }) => game_id);
    await db
      .updateTable('outcome_seats')
      .set({ player_id: null, name: DELETED_PLAYER, rating_change: null })
      .where('game_id', 'in', all)
      .where('player_id', '=', id)
      .execute();
    await pause();
  }
}

async function exportHistory(db: Kysely<Database>, playerId: string): Promise<object> {
  const ratings = await db
    .selectFrom('ratings')
    .select(['game', 'rating', 'mu', 'sigma', 'games', 'wins'])
    .where('player_id', '=', playerId)
    .execute();
  const games = await pastGames(db, playerId);
  return { ratings, games: games.map((game) => ({ ...game, finishedAt: new Date(game.finishedAt).toISOString() })) };
}

export function historyPersonalData(db: Kysely<Database>): PersonalData {
  return {
    export: (playerId) => exportHistory(db, playerId),
    forget: (player, pause) => forgetOutcomes(db, player, pause),
  };
}
