import type { Kysely } from 'kysely';
import { UNTITLED } from '../../games/mythos/decks/notation.ts';
import { FORGOTTEN, SHARED_DECK_NAMES } from '../accounts/redact.ts';
import type { Pause } from '../pauses.ts';
import type { Player } from '../services.ts';
import type { Database } from '../storage/database.ts';
import { EVENT_DECK } from './record-outcome.ts';

const GAMES_AT_ONCE = 100;

/** The games stay in the other players' histories. A bot's deck was named by the player who brought it. */
export async function forgetOutcomes({ db }: { db: Kysely<Database> }, { id }: Player, pause: Pause): Promise<void> {
  const left = db
    .selectFrom('outcome_seats')
    .innerJoin('outcomes', 'outcomes.game_id', 'outcome_seats.game_id')
    .select(['outcomes.game_id', 'game'])
    .where('player_id', '=', id)
    .limit(GAMES_AT_ONCE);
  for (let games = await left.execute(); games.length > 0; games = await left.execute()) {
    const withDecks = games.flatMap(({ game, game_id }) => (game === 'mythos' ? game_id : []));
    if (withDecks.length > 0) {
      await db
        .updateTable('outcome_seats')
        .set({ label: UNTITLED })
        .where('game_id', 'in', withDecks)
        .where((row) => row.or([row('player_id', '=', id), row('bot', 'is not', null)]))
        .where('label', 'not in', [EVENT_DECK, ...SHARED_DECK_NAMES])
        .execute();
    }
    const all = games.map(({ game_id }) => game_id);
    await db
      .updateTable('outcome_seats')
      .set({ player_id: null, name: FORGOTTEN, rating_change: null })
      .where('game_id', 'in', all)
      .where('player_id', '=', id)
      .execute();
    await pause();
  }
}
