// Records a finished game in its event, in the transaction that ends the game.

import type { Outcome, Reason } from '../../core/outcome.ts';
import { sameJson } from '../../core/same-json.ts';
import { concessionIn, winsAfter } from '../../host/match.ts';
import { Postponed } from '../../host/services.ts';
import { type Fact, matchAt } from '../../tournaments/facts.ts';
import type { How } from '../../tournaments/match-result.ts';
import { gamesWon } from '../../tournaments/results.ts';
import { type EntrantId, entrantOf, type Match, type Round, type Tournament } from '../../tournaments/tournament.ts';
import type { Trx } from '../storage/database.ts';
import type { EndedGame } from '../tables/common/context.ts';
import type { Table } from '../tables/common/table.ts';
import type { EventsContext } from './context.ts';
import { linkOf } from './table-link.ts';
import { winsIn } from './table-rulings.ts';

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

/** Not awaited, since the transaction that asks holds the event's lock, and is about to be rolled back. */
function askForTidying({ db, log }: EventsContext, code: string): void {
  db.updateTable('events')
    .set((row) => ({ busy: row.ref('seq') }))
    .where('code', '=', code)
    .execute()
    .catch((err) => log.error({ err }, 'an event could not be told that a table is behind it'));
}

/** A table that has yet to hear of a ruling may not end its game, or it would tell the players another result. */
export async function reportResult(context: EventsContext, trx: Trx, { table, state }: EndedGame): Promise<void> {
  const { record, outcome } = state;
  const event = linkOf(table);
  if (!event || concessionIn(record)?.wins) return;
  await context.ledgers.write(trx, event.code, ({ tournament }) => {
    if (!event.place) {
      return event.entrants.flatMap((entrant, seat): Fact[] => {
        const pool = table.seats[seat]?.pool;
        return pool && !entrantOf(tournament, entrant).pool ? [{ kind: 'pool', entrant, pool }] : [];
      });
    }
    const open = matchPlayedAt(tournament, table);
    const before = winsAfter(record, undefined);
    if (!open || !sameJson(before, winsIn(open.match, event.entrants))) {
      askForTidying(context, event.code);
      throw new Postponed();
    }
    if (!outcome) return [];
    // A forfeit of the match wins as many games as were still needed.
    const wins = winsAfter(record, outcome).map((won, seat) => won - (before[seat] ?? 0));
    const winners = event.entrants.flatMap((id, seat) => Array<EntrantId>(wins[seat] ?? 0).fill(id));
    return [gamesWon(open.round, open.match, winners, howOf(outcome))];
  });
}
