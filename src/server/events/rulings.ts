// Ends a running game when the desk has settled its match.

import type { Concession } from '../../core/rules.ts';
import { forfeitOfMatch } from '../../host/requests.ts';
import { matchAt } from '../../tournaments/facts.ts';
import type { Tournament } from '../../tournaments/tournament.ts';
import { currentGame, type Table } from '../tables/common/table.ts';
import { hostGame } from '../tables/hosting/hosting.ts';
import { readTable } from '../tables/storage/table-store.ts';
import type { EventsContext } from './context.ts';
import { linkOf } from './table-link.ts';

/** Undefined if the match has no result, or is no longer this table's. */
function rulingFor(tournament: Tournament, table: Table): Concession | undefined {
  const event = linkOf(table);
  const match = event?.place && matchAt(tournament, event.place);
  if (!event || match?.code !== table.code || !match.outcome) return undefined;
  const { outcome } = match;
  if (outcome.kind !== 'win') return { kind: 'concede', seat: 0, ruling: outcome.kind === 'draw' ? 'draw' : 'allLose' };
  const seat = event.entrants.findIndex((id) => id !== outcome.winner);
  return outcome.how === 'concession' ? { kind: 'concede', seat } : { kind: 'concede', seat, ruling: 'loss' };
}

/** Ends the table's game as the desk ruled, so that it has an outcome like any other. False if there is no ruling. */
export async function passOnRuling(context: EventsContext, tournament: Tournament, table: Table): Promise<boolean> {
  const ruling = rulingFor(tournament, table);
  const id = currentGame(table);
  if (!ruling || table.stage !== 'playing' || id === undefined) return false;
  const { host } = await hostGame(context, table, id, () => {});
  try {
    await host.intervene((hostState) => forfeitOfMatch(hostState, ruling));
  } finally {
    await host.close();
  }
  const after = (await readTable(context.db, table.code))?.table;
  if (after?.stage !== 'playing') return true;
  // The match's next game was dealt meanwhile.
  if (currentGame(after) !== id) return passOnRuling(context, tournament, after);
  throw new Error(`The ruling could not be stored at table ${table.code}`);
}
