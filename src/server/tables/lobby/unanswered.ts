// Tables that one side set up for another, and that close by themselves if the other never answers: a quick match,
// a challenge, a rematch, and a game between two seats of a draft.

import type { Seat } from '../../../core/rules.ts';
import type { Trx } from '../../storage/database.ts';
import type { TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import type { Table } from '../common/table.ts';
import { isPresent, readSightings, type Sightings } from '../storage/presence.ts';
import { changeTable } from '../storage/table-store.ts';
import { settleChallenge } from './seating.ts';

const SEEN_TO_AT_ONCE = 8;

async function sightingsAt(trx: Trx, { code }: Table): Promise<Sightings | undefined> {
  return (await readSightings(trx, [code])).get(code);
}

/**
 * Whoever confirmed a quick match that is called off keeps their seat, and so goes back to their place in the queue.
 */
async function callOffQuickMatch({ now }: TablesContext, trx: Trx, table: Table): Promise<void> {
  const sightings = await sightingsAt(trx, table);
  table.seats = table.seats.map((sitter) =>
    sitter?.ready && isPresent(sightings, sitter.playerId, now()) ? sitter : null,
  );
  table.stage = 'closed';
}

function isTakenUp({ seats, offeredBy }: Table, sightings: Sightings | undefined): boolean {
  return seats.some((sitter, seat) => seat !== offeredBy && sightings?.has(sitter?.playerId ?? ''));
}

/**
 * An offer stays open while its maker waits, at its table or at their draft. Once accepted, it is an ordinary table.
 */
async function reviewOffer({ now }: TablesContext, trx: Trx, table: Table): Promise<void> {
  const maker = table.seats[table.offeredBy ?? -1]?.playerId ?? '';
  const sightings = await readSightings(trx, table.parent ? [table.code, table.parent.code] : [table.code]);
  const lapsesAt = Math.max(...[...sightings.values()].map((each) => each.get(maker) ?? 0)) + TIMES.offerKept;
  if (isTakenUp(table, sightings.get(table.code))) table.lapsesAt = undefined;
  else if (lapsesAt > now()) table.lapsesAt = lapsesAt;
  else table.stage = 'closed';
}

/** For a table that `by` has just opened, with others seated at it who have yet to come. */
export function offer({ now }: TablesContext, table: Table, by: Seat): void {
  if (!table.seats.some((sitter, seat) => seat !== by && sitter?.playerId !== undefined)) return;
  table.offeredBy = by;
  table.lapsesAt = now() + TIMES.offerKept;
}

/** For when `seat` has stood up. */
export async function withdrawOffer(trx: Trx, table: Table, seat: Seat): Promise<void> {
  if (table.offeredBy === seat && !isTakenUp(table, await sightingsAt(trx, table))) table.stage = 'closed';
}

export async function lapsingTables({ db, now }: TablesContext): Promise<string[]> {
  const due = await db
    .selectFrom('tables')
    .select('code')
    .where('start_by', '<=', now())
    .where('event_code', 'is', null)
    .limit(SEEN_TO_AT_ONCE)
    .execute();
  return due.map(({ code }) => code);
}

export function closeIfUnanswered(context: TablesContext, code: string): Promise<void> {
  return changeTable(context, code, async (table, trx) => {
    if (table.challenge) settleChallenge(table, 'lapsed');
    else if (table.stage === 'open') await (table.quick ? callOffQuickMatch : reviewOffer)(context, trx, table);
  });
}
