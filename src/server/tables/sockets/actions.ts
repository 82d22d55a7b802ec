import type { TableAction } from '../../../protocol/online.ts';
import { once } from '../../base/receipts.ts';
import { type Player, Refusal } from '../../base/services.ts';
import type { Trx } from '../../storage/database.ts';
import type { TablesContext } from '../common/context.ts';
import type { Table } from '../common/table.ts';
import { sitUnlessBlocked } from '../lobby/apart.ts';
import { startIfAllHere } from '../lobby/roll-call.ts';
import { endSearch } from '../lobby/searches.ts';
import { addBot, getReady, refuseUnless, remove, sitterOf, unready, vacate } from '../lobby/seating.ts';
import { openDuel, openRematch } from '../lobby/sequels.ts';
import { withdrawOffer } from '../lobby/unanswered.ts';
import { changeTable } from '../storage/table-store.ts';
import { say } from './chat.ts';
import { claim } from './claims.ts';
import type { Room } from './room.ts';

type Change = Exclude<TableAction, { type: 'say' | 'claim' }>;

async function stand(trx: Trx, table: Table, player: Player): Promise<void> {
  const { seat } = sitterOf(table, player);
  vacate(table, seat);
  if (table.quick) await endSearch(trx, player.id);
  await withdrawOffer(trx, table, seat);
}

async function change(
  context: TablesContext,
  trx: Trx,
  table: Table,
  player: Player,
  action: Change,
): Promise<string | undefined> {
  refuseUnless(!table.event || action.type === 'ready' || action.type === 'sit', 'eventTable');
  if (action.type === 'rematch') return openRematch(context, trx, table, player);
  if (action.type === 'duel') return openDuel(context, trx, table, player, action.seat);
  if (action.type === 'sit') await sitUnlessBlocked(context, trx, table, player);
  else if (action.type === 'ready') getReady(table, player, action.brings, action.nonce);
  else if (action.type === 'unready') unready(table, player);
  else if (action.type === 'stand') await stand(trx, table, player);
  else if (action.type === 'remove') remove(table, player, action.seat);
  else addBot(table, player, action.seat, action.bot, action.brings);
  await startIfAllHere(context, trx, table, player.id);
  return undefined;
}

/** Throws a Refusal, or returns the code of the table that the action leads to. */
export async function act(
  context: TablesContext,
  room: Room,
  player: Player,
  action: TableAction,
): Promise<string | undefined> {
  const sending = { playerId: player.id, id: action.id, at: context.now() };
  if (action.type === 'say') await say(context, room.table, player, action.text, sending);
  else if (action.type === 'claim') await claim(context, room, player, action);
  else {
    try {
      const { code } = await changeTable(context, room.table.code, (table, trx) =>
        once(trx, sending, () => change(context, trx, table, player, action)),
      );
      return code;
    } catch (error) {
      // The page may be behind, and should see why before it hears the refusal.
      if (error instanceof Refusal) await room.refresh();
      throw error;
    }
  }
  return undefined;
}
