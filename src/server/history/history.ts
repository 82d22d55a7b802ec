import { type Kysely, sql } from 'kysely';
import { present } from '../../core/assert.ts';
import type { HistoryPage, LabelTally, PastGame, PastSeat, Results, Verdict } from '../../protocol/history.ts';
import type { Database } from '../storage/database.ts';

const PAGE = 25;

type SeatRow = Database['outcome_seats'];

function pastSeat({ name, bot, label, place, verdict, forfeited }: SeatRow): PastSeat {
  return { name, bot: bot ?? undefined, label, place, verdict, forfeited: forfeited === 1 };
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
    .select(['outcomes.game_id', 'game', 'finished_at'])
    .where('player_id', '=', playerId)
    .orderBy('finished_at', 'desc')
    .orderBy('outcomes.game_id');
  const chosen = part ? all.where('game', '=', part.game).limit(part.count).offset(part.from) : all;
  const rows = await db
    .selectFrom(chosen.as('chosen'))
    .innerJoin('outcome_seats', 'outcome_seats.game_id', 'chosen.game_id')
    .selectAll('outcome_seats')
    .select(['game', 'finished_at'])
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
    return {
      id,
      game: own.game,
      finishedAt: own.finished_at,
      ratingChange: own.rating_change ?? undefined,
      you: pastSeat(own),
      others: seats.filter((seat) => seat !== own).map(pastSeat),
    };
  });
}

export async function historyPage(db: Kysely<Database>, id: string, game: string, from: number): Promise<HistoryPage> {
  const games = await pastGames(db, id, { game, from, count: PAGE + 1 });
  return { games: games.slice(0, PAGE), next: games.length > PAGE ? from + PAGE : undefined };
}

function tallies(rows: { label: string; verdict: Verdict; count: number }[]): LabelTally[] {
  const byLabel = new Map<string, LabelTally>();
  for (const { label, verdict, count } of rows) {
    const tally = byLabel.get(label) ?? { label, won: 0, drew: 0, lost: 0 };
    tally[verdict] += count;
    byLabel.set(label, tally);
  }
  const played = ({ won, drew, lost }: LabelTally): number => won + drew + lost;
  return [...byLabel.values()].sort((a, b) => played(b) - played(a) || a.label.localeCompare(b.label));
}

/** With more than two seats, a match-up is won by placing above that opponent. */
export async function resultsOf(db: Kysely<Database>, playerId: string, game: string): Promise<Results> {
  const own = db
    .selectFrom('outcome_seats as own')
    .innerJoin('outcomes', 'outcomes.game_id', 'own.game_id')
    .where('own.player_id', '=', playerId)
    .where('game', '=', game)
    .select(({ fn }) => fn.countAll<number>().as('count'));
  const totals = await own.select(['label', 'verdict']).groupBy(['label', 'verdict']).execute();
  const headToHead = sql<Verdict>`case when own.place < foe.place then 'won' when own.place > foe.place then 'lost' else 'drew' end`;
  const pairs = await own
    .innerJoin('outcome_seats as foe', 'foe.game_id', 'own.game_id')
    .whereRef('foe.seat', '!=', 'own.seat')
    .select(['own.label as deck', 'foe.label', headToHead.as('verdict')])
    .groupBy(['own.label', 'foe.label', headToHead])
    .execute();
  return {
    decks: tallies(totals).map((tally) => ({
      ...tally,
      against: tallies(pairs.filter(({ deck }) => deck === tally.label)),
    })),
  };
}
