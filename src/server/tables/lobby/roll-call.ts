// A game starts only for people who are there. A socket can look open long after its phone has gone to sleep, so
// besides being connected, each person's page must have just answered a roll call.
import type { Trx } from '../../storage/database.ts';
import type { TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import { playerIdsAt, seatOf, type Table } from '../common/table.ts';
import { startIfReady } from '../hosting/dealing.ts';
import { isPresent, readSightings, type Sightings } from '../storage/presence.ts';
import { changeTable } from '../storage/table-store.ts';

export function isAllReady({ stage, seats }: Table): boolean {
  return stage === 'open' && seats.every((sitter) => sitter?.ready);
}

/** Whether everyone is ready and connected, so that only the roll call remains. */
export function isGathered({ now }: TablesContext, table: Table, sightings: Sightings | undefined): boolean {
  return isAllReady(table) && playerIdsAt(table).every((id) => isPresent(sightings, id, now()));
}

export function hasAnsweredWithin({ now }: TablesContext, table: Table, playerId: string, ms: number): boolean {
  const answeredAt = table.seats[seatOf(table, playerId) ?? -1]?.answeredAt;
  return answeredAt !== undefined && now() - answeredAt <= ms;
}

/** Leaves out whoever has not answered the roll call, so that the others are told whom they wait for. */
export function withoutSilent(context: TablesContext, table: Table, sightings: Sightings): Sightings {
  return new Map([...sightings].filter(([id]) => hasAnsweredWithin(context, table, id, TIMES.answerHolds)));
}

/** Notes that this player's page has just answered, and starts the game if it was the last one awaited. */
export async function startIfAllHere(context: TablesContext, trx: Trx, table: Table, playerId: string): Promise<void> {
  if (table.stage !== 'open') return;
  const sitter = table.seats[seatOf(table, playerId) ?? -1];
  if (sitter) sitter.answeredAt = context.now();
  const haveAnswered = playerIdsAt(table).every((id) => hasAnsweredWithin(context, table, id, TIMES.answerHolds));
  if (!haveAnswered || !isAllReady(table)) return;
  const sightings = (await readSightings(trx, [table.code])).get(table.code);
  if (isGathered(context, table, sightings)) await startIfReady(context, trx, table);
}

export function answerRollCall(context: TablesContext, code: string, playerId: string): Promise<void> {
  return changeTable(context, code, (table, trx) => startIfAllHere(context, trx, table, playerId));
}
