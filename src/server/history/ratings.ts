import type { Kysely } from 'kysely';
import { rating as newcomer, ordinal, type Rating, rate } from 'openskill';
import { present } from '../../core/assert.ts';
import { isForfeit, type Outcome, verdictOf } from '../../core/outcome.ts';
import type { LeaderboardRow } from '../../protocol/history.ts';
import type { Database } from '../storage/database.ts';

const LEADERS = 100;

/** Skill less three standard deviations, so that a short lucky run does not top the board. A newcomer has 1000. */
export function shown(rating: Rating): number {
  return Math.round(ordinal(rating, { alpha: 40, target: 1000 }));
}

/**
 * Each seat's new rating. Seats that share the last place by forfeit would be rated as drawing with each other, which
 * can raise a rating. So each is rated as if it had come last alone.
 */
export function ratingsAfter(before: Rating[], outcome: Outcome): Rating[] {
  const teams = before.map(({ mu, sigma }) => [{ mu, sigma }]);
  const places = outcome.seats.map(({ place }) => place);
  return outcome.seats.map(({ place, reason }, seat) => {
    const rank = isForfeit(reason) ? places.with(seat, place + 1) : places;
    return present(rate(teams, { rank })[seat]?.[0], 'new rating');
  });
}

/**
 * Returns each seat's change. The caller holds the locks on these players. One is null if the account is gone, and the
 * others are then rated as if against a newcomer.
 */
export async function rateGame(
  trx: Kysely<Database>,
  game: string,
  players: (string | null)[],
  outcome: Outcome,
): Promise<number[]> {
  const before: (Rating & { games: number; wins: number })[] = [];
  for (const player_id of players) {
    const stored = trx.selectFrom('ratings').selectAll().where('game', '=', game).where('player_id', '=', player_id);
    before.push((await stored.executeTakeFirst()) ?? { ...newcomer(), games: 0, wins: 0 });
  }
  const after = ratingsAfter(before, outcome);
  const changes = [];
  for (const [seat, player_id] of players.entries()) {
    const old = present(before[seat], 'old rating');
    const { mu, sigma } = present(after[seat], 'new rating');
    const wins = old.wins + Number(verdictOf(outcome, seat) === 'won');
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

export async function leaderboard(
  db: Kysely<Database>,
  game: string,
  asker: string | undefined,
): Promise<LeaderboardRow[]> {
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
