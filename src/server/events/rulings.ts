// Passes an event's rulings on to a table. Each step compares the two afresh, so any node can repeat it or take it up.

import type { Concession } from '../../core/rules.ts';
import { sameJson } from '../../core/same-json.ts';
import { actOnRuling, type Ruled } from '../../host/rulings.ts';
import { matchAt } from '../../tournaments/facts.ts';
import type { EntrantId, MatchOutcome, Tournament } from '../../tournaments/tournament.ts';
import { clockSecondsAt, currentGame, type Table } from '../tables/common/table.ts';
import { hostGame } from '../tables/hosting/hosting.ts';
import { changeTable, readTable } from '../tables/storage/table-store.ts';
import type { EventsContext } from './context.ts';
import { linkOf } from './table-link.ts';
import { rulingsFor, winsIn } from './table-rulings.ts';

function callFor(outcome: MatchOutcome, entrants: EntrantId[]): Concession {
  if (outcome.kind !== 'win') return { kind: 'concede', seat: 0, ruling: outcome.kind === 'draw' ? 'draw' : 'allLose' };
  const seat = entrants.findIndex((id) => id !== outcome.winner);
  return outcome.how === 'concession' ? { kind: 'concede', seat } : { kind: 'concede', seat, ruling: 'loss' };
}

/** Undefined if the match is no longer this table's. */
function ruledAt(tournament: Tournament, table: Table): Ruled | undefined {
  const { place, entrants = [] } = linkOf(table) ?? {};
  const match = place && matchAt(tournament, place);
  if (match?.code !== table.code) return undefined;
  return {
    wins: winsIn(match, entrants),
    ending: match.outcome && callFor(match.outcome, entrants),
    seconds: clockSecondsAt(table, rulingsFor(tournament, table)),
  };
}

export function isSettledAt(tournament: Tournament, table: Table): boolean {
  return ruledAt(tournament, table)?.ending !== undefined;
}

/** Spares a large Swiss round the loading of every game. */
function mayBeBehind(tournament: Tournament, table: Table): boolean {
  const ruled = ruledAt(tournament, table);
  if (!ruled || table.stage !== 'playing') return false;
  const hasNews = !sameJson(rulingsFor(tournament, table), table.event?.ruled);
  return table.settings.terms.bestOf > 1 || ruled.ending !== undefined || hasNews;
}

/** Resolves with the table as it is once its game agrees with the event. */
async function tellGame(context: EventsContext, tournament: Tournament, table: Table): Promise<Table> {
  const id = currentGame(table);
  if (id === undefined || !mayBeBehind(tournament, table)) return table;
  const { host } = await hostGame(context, table, id, () => context.announce({ code: table.code, of: 'game' }));
  const next = (hostState: typeof host.hostState) => {
    const ruled = ruledAt(tournament, table);
    return ruled && actOnRuling(hostState, ruled);
  };
  try {
    while (next(host.hostState)) {
      const isStored = await host.intervene(next);
      if (!isStored && next(host.hostState)) throw new Error(`A ruling could not be stored at table ${table.code}`);
    }
  } finally {
    await host.close();
  }
  const after = (await readTable(context.db, table.code))?.table ?? table;
  return currentGame(after) === id ? after : tellGame(context, tournament, after);
}

/** Tells the game, and then the players. Resolves with the table as it then is. */
export async function passOnRulings(context: EventsContext, tournament: Tournament, seen: Table): Promise<Table> {
  const seconds = ruledAt(tournament, seen)?.seconds;
  const told = await tellGame(context, tournament, seen);
  // What the players are told is also the mark of what the game has had, so it must not run ahead.
  if (ruledAt(tournament, told)?.seconds !== seconds) return passOnRulings(context, tournament, told);
  const ruled = rulingsFor(tournament, told);
  if (sameJson(ruled, told.event?.ruled)) return told;
  const after = await changeTable(context, told.code, (table) => {
    if (table.event && table.stage === told.stage) table.event.ruled = ruled;
    return table;
  });
  return after.stage === told.stage ? after : passOnRulings(context, tournament, after);
}
