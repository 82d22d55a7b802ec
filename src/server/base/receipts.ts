// A command that would count twice comes with an id, which the client keeps when it tries again.

import type { FastifyRequest } from 'fastify';
import type { Kysely, Transaction } from 'kysely';
import { commandIdSchema, type Done } from '../../protocol/commands.ts';
import { COMMAND_ID_HEADER } from '../../protocol/routes.ts';
import type { Database } from '../storage/database.ts';

/** Far longer than a client goes on trying. */
const KEPT_MS = 24 * 3_600_000;

export interface Sending {
  playerId: string;
  id: string | undefined;
  at: number;
}

export function commandIdOf({ headers }: FastifyRequest): string | undefined {
  return commandIdSchema.optional().parse(headers[COMMAND_ID_HEADER]);
}

export function sendingOf(request: FastifyRequest, playerId: string, at: number): Sending {
  return { playerId, id: commandIdOf(request), at };
}

/** Does the work unless this sending has been carried out already. The receipt commits with the work, or not at all. */
export async function once(
  trx: Transaction<Database>,
  { playerId, id, at }: Sending,
  work: () => Promise<string | undefined>,
): Promise<Done> {
  if (id === undefined) return { code: await work() };
  const isNew = await trx
    .insertInto('receipts')
    .values({ player_id: playerId, id, code: null, at })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!isNew) {
    const first = trx.selectFrom('receipts').select('code').where('player_id', '=', playerId).where('id', '=', id);
    return { code: (await first.executeTakeFirstOrThrow()).code ?? undefined, repeated: true };
  }
  const code = await work();
  if (code !== undefined) {
    await trx.updateTable('receipts').set({ code }).where('player_id', '=', playerId).where('id', '=', id).execute();
  }
  return { code };
}

export async function sweepReceipts(db: Kysely<Database>, now: number): Promise<void> {
  await db
    .deleteFrom('receipts')
    .where('at', '<', now - KEPT_MS)
    .execute();
}
