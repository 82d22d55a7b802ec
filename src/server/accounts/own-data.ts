// Exports a player's data.

import type { Kysely } from 'kysely';
import type { Account } from '../../protocol/accounts.ts';
import type { PersonalData } from '../base/personal-data.ts';
import type { Database } from '../storage/database.ts';

const EXPORT_FORMAT = 1;

/** See docs/accounts.md. */
export async function exportAccount(db: Kysely<Database>, features: PersonalData[], account: Account): Promise<object> {
  const { id, name, username } = account;
  const { joined } = await db
    .selectFrom('players')
    .select('created_at as joined')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const exported = { format: EXPORT_FORMAT, account: { id, name, username, joined } };
  for (const feature of features) Object.assign(exported, await feature.export(id));
  return exported;
}
