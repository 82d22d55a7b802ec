import type { ChatLine } from '../../../protocol/online.ts';
import { once, type Sending } from '../../base/receipts.ts';
import { type Player, Refusal } from '../../base/services.ts';
import type { Trx } from '../../storage/database.ts';
import { lockingTransaction } from '../../storage/locking.ts';
import type { TablesContext } from '../common/context.ts';
import { LIMITS } from '../common/limits.ts';
import { aliasAt, seatOf, type Table } from '../common/table.ts';

const LINES_RECALLED = 200;

/** Control characters, which PostgreSQL may refuse, and those that turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/gu;

export async function say(
  { db, announce }: TablesContext,
  table: Table,
  player: Player,
  typed: string,
  sending: Sending,
): Promise<void> {
  const { code } = table;
  const text = typed.replaceAll(UNPRINTABLE, ' ').trim();
  if (text === '') throw new Refusal(400, 'emptyChatLine');
  const store = async (trx: Trx): Promise<undefined> => {
    const { said } = await trx
      .updateTable('tables')
      .set((row) => ({ said: row('said', '+', 1) }))
      .where('code', '=', code)
      .returning('said')
      .executeTakeFirstOrThrow();
    if (said > LIMITS.chatLinesPerTable) throw new Refusal(429, 'chatFull');
    const seat = seatOf(table, player.id) ?? null;
    await trx
      .insertInto('chat')
      .values({ table_code: code, number: said, player_id: player.id, name: player.name, seat, text })
      .execute();
  };
  await lockingTransaction(db, code, (trx) => once(trx, sending, () => store(trx)));
  announce({ code, of: 'table' });
}

/** A stretch of the chat, oldest first, as each of these listeners gets it: without anyone whom they have blocked. */
export async function linesBetween(
  { db, blocks }: TablesContext,
  table: Table,
  after: number,
  last: number,
  listeners: { player: Player | undefined }[],
): Promise<(listener: Player | undefined) => ChatLine[]> {
  if (last <= after) return () => [];
  const rows = await db
    .selectFrom('chat')
    .selectAll()
    .where('table_code', '=', table.code)
    .where('number', '>', after)
    .where('number', '<=', last)
    .orderBy('number', 'desc')
    .limit(LINES_RECALLED)
    .execute();
  const said = rows.reverse().map(({ number, player_id, name, seat, text }) => {
    const speaker = aliasAt(table, player_id);
    return { by: player_id, line: { id: String(number), speaker, name, seat: seat ?? undefined, text } };
  });
  const listenerIds = listeners.flatMap(({ player }) => player?.id ?? []);
  const hasBlocked = await blocks.madeBy(db, listenerIds);
  return (listener) => said.flatMap(({ by, line }) => (hasBlocked(listener?.id, by) ? [] : line));
}
