// Records a finished game in its event, in the transaction that ends the game.

import type { Outcome, Reason } from '../../core/outcome.ts';
import { winsAfter } from '../../host/match.ts';
import { type Fact, matchAt } from '../../tournaments/facts.ts';
import { gamesWon, type How } from '../../tournaments/results.ts';
import { type EntrantId, entrantOf, type Match, type Round, type Tournament } from '../../tournaments/tournament.ts';
import type { Trx } from '../storage/database.ts';
import type { EndedGame } from '../tables/common/context.ts';
import type { Table } from '../tables/common/table.ts';
import type { EventsContext } from './context.ts';
import { linkOf } from './table-link.ts';

/** Undefined once the desk has settled that match, or moved it to another table. */
export function matchPlayedAt(tournament: Tournament, table: Table): { round: Round; match: Match } | undefined {
  const event = linkOf(table);
  const match = event?.place && matchAt(tournament, event.place);
  const round = tournament.rounds[(event?.place?.round ?? 0) - 1];
  const isOpen = tournament.stage === 'running' && match?.code === table.code && !match.outcome;
  return isOpen && round ? { round, match } : undefined;
}

const HOW: Partial<Record<Reason, How>> = { conceded: 'concession', left: 'left', claimed: 'claimed', clock: 'clock' };

function howOf({ seats }: Outcome): How {
  return seats.flatMap(({ reason }) => HOW[reason] ?? [])[0] ?? 'played';
}

export async function reportResult({ ledgers }: EventsContext, trx: Trx, { table, state }: EndedGame): Promise<void> {
  const { record, outcome } = state;
  const event = linkOf(table);
  if (!event) return;
  await ledgers.write(trx, event.code, ({ tournament }) => {
    if (!event.place) {
      return event.entrants.flatMap((entrant, seat): Fact[] => {
        const pool = table.seats[seat]?.pool;
        return pool && !entrantOf(tournament, entrant).pool ? [{ kind: 'pool', entrant, pool }] : [];
      });
    }
    const open = matchPlayedAt(tournament, table);
    if (!open || !outcome) return [];
    // A forfeit of the match wins as many games as were still needed.
    const wins = winsAfter(record, outcome).map((won, seat) => won - (record.wins?.[seat] ?? 0));
    const winners = event.entrants.flatMap((id, seat) => Array<EntrantId>(wins[seat] ?? 0).fill(id));
    return [gamesWon(open.round, open.match, winners, howOf(outcome))];
  });
}
