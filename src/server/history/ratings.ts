import type { Kysely } from 'kysely';
import { rating as newcomer, ordinal, type Rating, rate } from 'openskill';
import { present } from '../../core/assert.ts';
import type { Standing, Verdict } from '../../protocol/history.ts';
import type { Database } from '../storage/database.ts';

const LEADERS = 100;

/** Skill less three standard deviations, so that a short lucky run does not top the board. A newcomer has 1000. */
function shown(rating: Rating): number {
  return Math.round(ordinal(rating, { alpha: 40, target: 1000 }));
}

interface Finisher {
  /** Null if the account is gone. The others are then rated as if against a newcomer. */
  player_id: string | null;
  place: number;
  verdict: Verdict;
}

/** Returns each seat's change. The caller holds the locks on these players. */
export async function rateGame(trx: Kysely<Database>, game: string, seats: Finisher[]): Promise<number[]> {
  const before = [];
  for (const { player_id } of seats) {
    const stored = trx.selectFrom('ratings').selectAll().where('game', '=', game).where('player_id', '=', player_id);
    before.push((await stored.executeTakeFirst()) ?? { ...newcomer(), games: 0, wins: 0 });
  }
  const after = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: seats.map(({ place }) => place) },
  );
  const changes = [];
  for (const [seat, { player_id, verdict }] of seats.entries()) {
    const old = present(before[seat], 'old rating');
    const { mu, sigma } = present(after[seat]?.[0], 'new rating');
    const wins = old.wins + Number(verdict === 'won');
    const row = { mu, sigma, rating: shown({ mu, sigma }), games: old.games + 1, wins };
    changes.push(row.rating - shown(old));
    if (player_id === null) continue;
    await trx
      .insertInto('ratings')
      .values({ player_id, game, ...row })
      .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet(row))
      .execute();
  }
  return changes;
}

export async function leaderboard(db: Kysely<Database>, game: string, asker: string | undefined): Promise<Standing[]> {
  const rated = db
    .selectFrom('ratings')
    .innerJoin('players', 'players.id', 'ratings.player_id')
    .where('game', '=', game)
    .where('banned_at', 'is', null);
  const rows = rated.select(['id', 'name', 'rating', 'games', 'wins']);
  const leaders = await rows.orderBy('rating', 'desc').orderBy('games', 'desc').orderBy('id').limit(LEADERS).execute();
  const standings = leaders.map(({ id, ...row }) => ({
    ...row,
    rank: leaders.findIndex(({ rating }) => rating === row.rating) + 1,
    you: id === asker,
  }));
  if (!asker || standings.some(({ you }) => you)) return standings;
  const own = await rows.where('id', '=', asker).executeTakeFirst();
  if (!own) return standings;
  const { id, ...row } = own;
  const { ahead } = await rated
    .select(({ fn }) => fn.countAll<number>().as('ahead'))
    .where('rating', '>', own.rating)
    .executeTakeFirstOrThrow();
  return [...standings, { ...row, rank: ahead + 1, you: true }];
}
