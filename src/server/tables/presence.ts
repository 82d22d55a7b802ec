// Who is at a table. Being there is a lease, so the players of a node that died are soon seen to be away.
import type { GameTypes, Seat } from '../../core/rules.ts';
import { running } from '../../host/clocks.ts';
import { peopleIn, type Standing } from '../../host/standing.ts';
import type { Pulse } from '../../protocol/online.ts';
import type { Context, Trx } from './context.ts';
import { TIMES } from './limits.ts';
import type { Table } from './table.ts';

/** By player, the moment until which they are known to have been there. */
export type Sightings = Map<string, number>;

/** `expected` is someone who has just been given a seat, and whose page is on its way. */
export async function markPresence(
  { db, node, now }: Context,
  code: string,
  playerId: string,
  state: 'connected' | 'gone' | 'expected',
  trx?: Trx,
): Promise<void> {
  const mark = {
    connected: state === 'connected' ? 1 : 0,
    seen_until: now() + (state === 'gone' ? 0 : TIMES.presenceLease),
  } as const;
  // Whoever is expected may be connected already, in another tab.
  const update = state === 'expected' ? { seen_until: mark.seen_until } : mark;
  await (trx ?? db)
    .insertInto('presence')
    .values({ table_code: code, player_id: playerId, node, ...mark })
    .onConflict((conflict) => conflict.columns(['table_code', 'player_id', 'node']).doUpdateSet(update))
    .execute();
}

export async function renewPresence({ db, node, now }: Context, codes: string[]): Promise<void> {
  await db
    .updateTable('presence')
    .set({ seen_until: now() + TIMES.presenceLease })
    .where('table_code', 'in', codes)
    .where('node', '=', node)
    .where('connected', '=', 1)
    .execute();
}

export async function readSightings(db: Context['db'], codes: string[]): Promise<Map<string, Sightings>> {
  const rows = await db
    .selectFrom('presence')
    .select((row) => ['table_code', 'player_id', row.fn.max('seen_until').as('until')])
    .where('table_code', 'in', codes)
    .groupBy(['table_code', 'player_id'])
    .execute();
  const found = new Map(codes.map((code): [string, Sightings] => [code, new Map()]));
  for (const { table_code, player_id, until } of rows) found.get(table_code)?.set(player_id, until);
  return found;
}

function isIdle(standing: Standing<GameTypes>, seat: Seat): boolean {
  // A clock of one's own is there to be used.
  const hasOwnClock = standing.terms.clock?.kind !== 'game' && running(standing).includes(seat);
  return standing.waitingOn.includes(seat) && !hasOwnClock;
}

export function missingFrom(
  { now, waits }: Context,
  table: Table,
  sightings: Sightings,
  game?: { standing: Standing<GameTypes>; dealtAt: number },
): Pulse['missing'] {
  const time = now();
  const people = game && !game.standing.result ? peopleIn(game.standing) : undefined;
  return table.seats.flatMap((sitter, seat): Pulse['missing'] => {
    if (!sitter || sitter.bot !== undefined || people?.includes(seat) === false) return [];
    const seen = Math.max(sightings.get(sitter.playerId ?? '') ?? 0, game?.dealtAt ?? 0);
    const idleAt = game && isIdle(game.standing, seat) ? game.dealtAt + game.standing.movedAt : Infinity;
    const idleIn = Math.max(0, idleAt + waits.idle * 1000 - time);
    if (seen <= time) {
      return [{ seat, why: 'away', claimIn: Math.min(idleIn, Math.max(0, seen + waits.away * 1000 - time)) }];
    }
    // Said from half the wait, as a warning to both.
    return idleIn <= waits.idle * 500 ? [{ seat, why: 'idle', claimIn: idleIn }] : [];
  });
}
