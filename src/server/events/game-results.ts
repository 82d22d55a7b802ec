// What an event hears from its tables, in the transaction that ends each game.
import type { Seat } from '../../core/rules.ts';
import { type Fact, matchAt } from '../../tournaments/facts.ts';
import { gamesWon } from '../../tournaments/results.ts';
import { entrantOf, type Match, type Round, type Tournament } from '../../tournaments/tournament.ts';
import type { Context, Trx } from '../tables/context.ts';
import type { Table } from '../tables/table.ts';

/** Undefined once the desk has settled that match, or moved it to another table. */
export function matchPlayedAt(
  tournament: Tournament,
  { code, event }: Table,
): { round: Round; match: Match } | undefined {
  const match = event?.place && matchAt(tournament, event.place);
  const round = tournament.rounds[(event?.place?.round ?? 0) - 1];
  const isOpen = tournament.stage === 'running' && match?.code === code && !match.outcome;
  return isOpen && round ? { round, match } : undefined;
}

export async function tellEvent({ ledgers }: Context, trx: Trx, table: Table, winner: Seat | undefined): Promise<void> {
  const { event, seats } = table;
  if (!event) return;
  await ledgers.write(trx, event.code, ({ tournament }) => {
    if (!event.place) {
      return event.entrants.flatMap((entrant, seat): Fact[] => {
        const pool = seats[seat]?.pool;
        return pool && !entrantOf(tournament, entrant).pool ? [{ kind: 'pool', entrant, pool }] : [];
      });
    }
    const open = matchPlayedAt(tournament, table);
    const id = event.entrants[winner ?? -1];
    return open && id !== undefined ? [gamesWon(open.round, open.match, [id])] : [];
  });
}
