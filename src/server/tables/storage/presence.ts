// Who is at a table. Being there is a lease that only an open socket renews, so someone is soon seen to be away even
// if their node died, or could not store that they left.
import { sql } from 'kysely';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import { running } from '../../../host/clocks.ts';
import { type HostState, peopleIn } from '../../../host/host-state.ts';
import { StoreUnavailable } from '../../../host/services.ts';
import type { Pulse } from '../../../protocol/online.ts';
import { shareCommit } from '../../storage/batches.ts';
import { listIn, prepared, rowsIn, type Slots } from '../../storage/prepared.ts';
import type { TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import type { Table } from '../common/table.ts';

/** By player, the time until which they count as present. */
export type Sightings = Map<string, number>;

/** A seated player with a socket on this node. */
export interface Attendance {
  code: string;
  playerId: string;
}

const renewLeases = prepared((db, slot: Slots<{ present: Attendance[]; node: string; until: number }>) =>
  db
    .insertInto('presence')
    .columns(['table_code', 'player_id', 'node', 'seen_until'])
    .expression(
      db
        .selectFrom(rowsIn(db, slot('present'), { code: 'text', playerId: 'text' }))
        .select(['code', 'playerId', slot('node').as('node'), slot('until').as('until')])
        // Without a `where`, SQLite would read the `on` that follows as a join's.
        .where(sql.lit(true)),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['table_code', 'player_id', 'node'])
        .doUpdateSet(({ ref }) => ({ seen_until: ref('excluded.seen_until') })),
    ),
);

/** A database that takes no writes must not cost anyone their socket or their pulse. The next pulse tries again. */
function despiteOutage({ log }: TablesContext): (err: unknown) => void {
  return (err) => {
    if (!(err instanceof StoreUnavailable)) throw err;
    log.warn({ err }, 'presence could not be stored');
  };
}

/** In a batch, since everyone comes back at once after a restart. */
export async function markPresent(context: TablesContext, present: Attendance[]): Promise<void> {
  const { db, node, now } = context;
  const [first] = present;
  if (!first) return;
  const renew = (trx: TablesContext['db']) => renewLeases(trx, { present, node, until: now() + TIMES.presenceLease });
  await shareCommit(db, first.playerId, renew).catch(despiteOutage(context));
}

const endLease = prepared((db, slot: Slots<{ code: string; playerId: string; node: string; until: number }>) =>
  db
    .updateTable('presence')
    .set({ seen_until: slot('until') })
    .where('table_code', '=', slot('code'))
    .where('player_id', '=', slot('playerId'))
    .where('node', '=', slot('node')),
);

export async function markGone({ db, node, now }: TablesContext, gone: Attendance): Promise<void> {
  await shareCommit(db, gone.playerId, (trx) => endLease(trx, { ...gone, node, until: now() }));
}

/** Records that a player is on their way to a table, without making them present at it. */
export async function markExpected({ db, node, now }: TablesContext, { code, playerId }: Attendance): Promise<void> {
  await shareCommit(db, playerId, (trx) =>
    trx
      .insertInto('presence')
      .values({ table_code: code, player_id: playerId, node, seen_until: now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

export function isPresent(sightings: Sightings | undefined, playerId: string | undefined, now: number): boolean {
  return (sightings?.get(playerId ?? '') ?? 0) > now;
}

const selectSightings = prepared((db, slot: Slots<{ codes: string[] }>) =>
  db
    .selectFrom('presence')
    .select((row) => ['table_code', 'player_id', row.fn.max('seen_until').as('until')])
    .where('table_code', 'in', listIn(db, slot('codes')))
    .groupBy(['table_code', 'player_id']),
);

export async function readSightings(db: TablesContext['db'], codes: string[]): Promise<Map<string, Sightings>> {
  const rows = await selectSightings(db, { codes });
  const found = new Map(codes.map((code): [string, Sightings] => [code, new Map()]));
  for (const { table_code, player_id, until } of rows) found.get(table_code)?.set(player_id, until);
  return found;
}

function isIdle(hostState: HostState<GameTypes>, seat: Seat): boolean {
  // A player whose own clock is running is not idle: the clock limits them.
  const hasOwnClock = hostState.terms.clock?.kind !== 'game' && running(hostState).includes(seat);
  return hostState.waitingOn.includes(seat) && !hasOwnClock;
}

export function missingFrom(
  { now, waits }: TablesContext,
  table: Table,
  sightings: Sightings,
  game?: { hostState: HostState<GameTypes>; dealtAt: number },
): Pulse['missing'] {
  const time = now();
  // The wait starts no earlier than the table's first deal. A match's later deals do not start it again.
  const begunAt = game && table.games.length < 2 ? game.dealtAt : 0;
  const people = game && !game.hostState.result ? peopleIn(game.hostState) : undefined;
  return table.seats.flatMap((sitter, seat): Pulse['missing'] => {
    if (!sitter || sitter.bot !== undefined || people?.includes(seat) === false) return [];
    const seen = Math.max(sightings.get(sitter.playerId ?? '') ?? 0, begunAt);
    const idleAt = game && isIdle(game.hostState, seat) ? game.dealtAt + game.hostState.movedAt : Infinity;
    const idleIn = Math.max(0, idleAt + waits.idle * 1000 - time);
    if (seen <= time) {
      return [{ seat, why: 'away', claimIn: Math.min(idleIn, Math.max(0, seen + waits.away * 1000 - time)) }];
    }
    // Reported from halfway through the wait, as a warning to both players.
    return idleIn <= waits.idle * 500 ? [{ seat, why: 'idle', claimIn: idleIn }] : [];
  });
}
