// A player takes away a copy of their data.
import type { Kysely } from 'kysely';
import type { Account } from '../../protocol/accounts.ts';
import { exportDecks } from '../decks/store.ts';
import { pastGames } from '../history/history.ts';
import type { Database } from '../storage/database.ts';
import { exportPlay } from '../tables/forget.ts';

const EXPORT_FORMAT = 1;

/** See docs/accounts.md. */
export async function exportAccount(db: Kysely<Database>, account: Account): Promise<object> {
  const { id, name, username } = account;
  const { joined } = await db
    .selectFrom('players')
    .select('created_at as joined')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const games = await pastGames(db, id);
  return {
    format: EXPORT_FORMAT,
    account: { id, name, username, joined },
    ratings: await db
      .selectFrom('ratings')
      .select(['game', 'rating', 'mu', 'sigma', 'games', 'wins'])
      .where('player_id', '=', id)
      .execute(),
    games: games.map((game) => ({ ...game, finishedAt: new Date(game.finishedAt).toISOString() })),
    decks: await exportDecks(db, id),
    ...(await exportPlay(db, id)),
  };
}
