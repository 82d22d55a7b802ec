import type { Kysely } from 'kysely';
import { ownedByPlayer, required } from './columns.ts';

export interface ReceiptTables {
  /** `code` is that of the table or event which the command made. `at` is on the clock of storage/uptime.ts. */
  receipts: { player_id: string; id: string; code: string | null; at: number };
}

export async function createReceipts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('receipts')
    .addColumn('player_id', 'text', ownedByPlayer)
    .addColumn('id', 'text', required)
    .addColumn('code', 'text')
    .addColumn('at', 'bigint', required)
    .addPrimaryKeyConstraint('receipts_key', ['player_id', 'id'])
    .execute();
}
