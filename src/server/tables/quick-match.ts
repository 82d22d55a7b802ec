import type { MythosVariant } from '../../games/mythos/table-variant.ts';
import type { TableSettings } from '../../protocol/online.ts';
import type { Player } from '../services.ts';
import type { Context, Trx } from './context.ts';
import { TIMES } from './limits.ts';
import { markPresence, readSightings } from './presence.ts';
import { sit, vacate } from './seating.ts';
import { seatOf, type Table } from './table.ts';
import { changeTable, editTable, insertTable, newTable } from './table-store.ts';

const VARIANT: MythosVariant = { layout: 'slots', cards: { format: 'constructed' } };

/** The chess clock, since between strangers one player's delay should cost only that player. */
const SETTINGS: TableSettings = {
  game: 'mythos',
  seats: 2,
  listed: true,
  rated: true,
  terms: { clock: { kind: 'chess', seconds: 15 * 60 }, bestOf: 1, takeBacks: 'never' },
  variant: VARIANT,
};

/** The oldest first, each with the players who have been away too long to keep their seats. */
async function openQuickTables(context: Context, db: Context['db']): Promise<{ table: Table; gone: string[] }[]> {
  const rows = await db
    .selectFrom('tables')
    .select('contents')
    .where('stage', '=', 'open')
    .where('quick', '=', 1)
    .orderBy('made_at')
    .execute();
  const tables = rows.map(({ contents }) => JSON.parse(contents) as Table);
  const codes = tables.map(({ code }) => code);
  const sightings = codes.length > 0 ? await readSightings(db, codes) : undefined;
  return tables.map((table) => {
    const seen = [...(sightings?.get(table.code) ?? [])];
    const away = seen.flatMap(([id, until]) => (until + TIMES.quickMatchSeat < context.now() ? [id] : []));
    return { table, gone: away.filter((id) => seatOf(table, id) !== undefined) };
  });
}

async function findSeat(context: Context, trx: Trx, player: Player): Promise<string> {
  const open = await openQuickTables(context, trx);
  const own = open.find(({ table }) => seatOf(table, player.id) !== undefined);
  if (own) return own.table.code;
  for (const { table, gone } of open) {
    if (gone.length > 0 || !table.seats.includes(null)) continue;
    const seated = await editTable(trx, table.code, (locked) => {
      const isFree = locked.stage === 'open' && locked.seats.includes(null);
      if (isFree) sit(locked, player);
      return isFree;
    });
    if (seated) return table.code;
  }
  const table = { ...newTable(SETTINGS), quick: true };
  sit(table, player);
  await insertTable(trx, table, player.id, context.now());
  return table.code;
}

/** One at a time across all nodes, or two who arrive together would each wait alone. */
function inTurn<T>({ db }: Context, work: (trx: Trx) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (trx) => {
    await trx.updateTable('uptime').set({ id: 1 }).execute();
    return work(trx);
  });
}

/** Seats the player opposite whoever has waited longest, or at a new table. Returns its code. */
export async function quickMatch(context: Context, player: Player): Promise<string> {
  const code = await inTurn(context, async (trx) => {
    const found = await findSeat(context, trx, player);
    await markPresence(context, found, player.id, 'expected', trx);
    return found;
  });
  context.announce({ code, of: 'table' });
  return code;
}

function loneWaiterAt({ stage, seats }: Table): Pick<Player, 'id' | 'name'> | undefined {
  const [sitter, ...others] = seats.filter((seat) => seat !== null);
  if (stage !== 'open' || others.length > 0 || sitter?.playerId === undefined) return undefined;
  return { id: sitter.playerId, name: sitter.name };
}

/** The closed table keeps its sitter, which tells their page to ask for its quick match again. */
async function merge(context: Context, from: string, to: string): Promise<void> {
  await inTurn(context, (trx) =>
    editTable(trx, to, (older) =>
      editTable(trx, from, async (newer) => {
        const waiter = loneWaiterAt(newer);
        if (!waiter || !loneWaiterAt(older)) return;
        sit(older, waiter);
        newer.stage = 'closed';
        await markPresence(context, to, waiter.id, 'expected', trx);
      }),
    ),
  );
  for (const code of [from, to]) context.announce({ code, of: 'table' });
}

/** Frees the seats of those who have gone, then brings together any who are left waiting at separate tables. */
export async function tendQuickTables(context: Context): Promise<void> {
  const open = await openQuickTables(context, context.db);
  for (const { table, gone } of open) {
    for (const id of gone) {
      await changeTable(context, table.code, (locked) => {
        const seat = seatOf(locked, id);
        if (seat !== undefined && locked.stage === 'open') vacate(locked, seat);
      });
    }
  }
  const lone = open.filter(({ table, gone }) => gone.length === 0 && loneWaiterAt(table));
  for (const [place, { table }] of lone.entries()) {
    const older = place % 2 === 1 && lone[place - 1];
    if (older) await merge(context, table.code, older.table.code);
  }
}
