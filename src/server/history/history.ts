import { type Kysely, sql } from 'kysely';
import { present } from '../../core/assert.ts';
import { isForfeit, type Outcome, type Verdict, verdictOf } from '../../core/outcome.ts';
import type { HistoryPage, LabelCounts, PastGame, PastSeat, Results } from '../../protocol/history.ts';
import type { Database } from '../storage/database.ts';

const PAGE = 25;

type SeatRow = Database['outcome_seats'];

function pastSeat({ seat, name, bot, label, hints }: SeatRow, outcome: Outcome): PastSeat {
  const { place, reason } = present(outcome.seats[seat], 'placing');
  const verdict = verdictOf(outcome, seat);
  const forfeited = isForfeit(reason);
  return { seat, name, bot: bot ?? undefined, label, place, reason, verdict, forfeited, hints: hints ?? undefined };
}

/** Newest first. Without `part`, all that the player has finished. */
export async function pastGames(
  db: Kysely<Database>,
  playerId: string,
  part?: { game: string; from: number; count: number },
): Promise<PastGame[]> {
  const all = db
    .selectFrom('outcome_seats')
    .innerJoin('outcomes', 'outcomes.game_id', 'outcome_seats.game_id')
    .select(['outcomes.game_id', 'game', 'finished_at', 'outcome'])
    .where('player_id', '=', playerId)
    .orderBy('finished_at', 'desc')
    .orderBy('outcomes.game_id');
  const chosen = part ? all.where('game', '=', part.game).limit(part.count).offset(part.from) : all;
  const rows = await db
    .selectFrom(chosen.as('chosen'))
    .innerJoin('outcome_seats', 'outcome_seats.game_id', 'chosen.game_id')
    .selectAll('outcome_seats')
    .select(['game', 'finished_at', 'outcome'])
    .orderBy('finished_at', 'desc')
    .orderBy('chosen.game_id')
    .orderBy('place')
    .orderBy('seat')
    .execute();
  const byGame = new Map<string, typeof rows>();
  for (const row of rows) byGame.set(row.game_id, [...(byGame.get(row.game_id) ?? []), row]);
  return [...byGame].map(([id, seats]) => {
    const own = present(
      seats.find((seat) => seat.player_id === playerId),
      'own seat',
    );
    const outcome = JSON.parse(own.outcome) as Outcome;
    return {
      id,
      game: own.game,
      finishedAt: own.finished_at,
      ratingChange: own.rating_change ?? undefined,
      outcome,
      you: pastSeat(own, outcome),
      others: seats.filter((seat) => seat !== own).map((seat) => pastSeat(seat, outcome)),
    };
  });
}

export async function historyPage(db: Kysely<Database>, id: string, game: string, from: number): Promise<HistoryPage> {
  const games = await pastGames(db, id, { game, from, count: PAGE + 1 });
  return { games: games.slice(0, PAGE), next: games.length > PAGE ? from + PAGE : undefined };
}

/** By account, since names change and two players can have the same. */
export async function seatIn(db: Kysely<Database>, gameId: string, playerId: string): Promise<number | undefined> {
  const own = db.selectFrom('outcome_seats').select('seat').where('game_id', '=', gameId);
  return (await own.where('player_id', '=', playerId).executeTakeFirst())?.seat;
}

function tallies(rows: { label: string; verdict: Verdict; count: number }[]): LabelCounts[] {
  const byLabel = new Map<string, LabelCounts>();
  for (const { label, verdict, count } of rows) {
    const tally = byLabel.get(label) ?? { label, won: 0, drew: 0, lost: 0 };
    tally[verdict] += count;
    byLabel.set(label, tally);
  }
  const played = ({ won, drew, lost }: LabelCounts): number => won + drew + lost;
  return [...byLabel.values()].sort((a, b) => played(b) - played(a) || a.label.localeCompare(b.label));
}

/** With more than two seats, a match-up is won by placing above that opponent. A forfeit loses them all. */
export async function resultsOf(db: Kysely<Database>, playerId: string, game: string): Promise<Results> {
  const own = db
    .selectFrom('outcome_seats as own')
    .innerJoin('outcomes', 'outcomes.game_id', 'own.game_id')
    .where('own.player_id', '=', playerId)
    .where('game', '=', game)
    .select(({ fn }) => fn.countAll<number>().as('count'));
  const totals = await own.select(['label', 'verdict']).groupBy(['label', 'verdict']).execute();
  const headToHead = sql<Verdict>`case
    when own.place < foe.place then 'won'
    when own.place > foe.place or own.forfeited = 1 then 'lost'
    else 'drew' end`;
  const pairs = await own
    .innerJoin('outcome_seats as foe', 'foe.game_id', 'own.game_id')
    .whereRef('foe.seat', '!=', 'own.seat')
    .select(['own.label as deck', 'foe.label', headToHead.as('verdict')])
    .groupBy(['own.label', 'foe.label', headToHead])
    .execute();
  const byDeck = new Map(totals.map(({ label }): [string, typeof pairs] => [label, []]));
  for (const pair of pairs) byDeck.get(pair.deck)?.push(pair);
  return {
    decks: tallies(totals).map((tally) => ({
      ...tally,
      against: tallies(byDeck.get(tally.label) ?? []),
    })),
  };
}
