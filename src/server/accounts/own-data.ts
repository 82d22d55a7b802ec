// A player takes away a copy of their data, or deletes it.
import type { Kysely } from 'kysely';
import type { Account } from '../../protocol/accounts.ts';
import { exportDecks } from '../decks/store.ts';
import { pastGames } from '../history/history.ts';
import { forgetOutcomes } from '../history/record-outcome.ts';
import type { Database } from '../storage/database.ts';
import { exportPlay, forgetPlayer } from '../tables/forget.ts';
import { forgiveAttempts } from './attempts.ts';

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

export function deleteAccount(db: Kysely<Database>, { id, username }: Account): Promise<void> {
  return db.transaction().execute(async (trx) => {
    // Tables before the player, which is the order in which a game's last move locks them.
    await forgetPlayer(trx, id);
    await forgetOutcomes(trx, id);
    if (username) await forgiveAttempts(trx, username);
    // Sessions, the password, ratings and decks go with it.
    await trx.deleteFrom('players').where('id', '=', id).execute();
  });
}
