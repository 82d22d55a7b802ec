import type { Settings } from '../../tournaments/settings.ts';
import type { Official } from '../../tournaments/tournament.ts';
import type { Trx } from '../storage/database.ts';
import { newCode } from '../tables/storage/table-store.ts';
import { newKey } from './commands.ts';
import { insertEvent } from './ledgers.ts';

/** Returns its code. */
export async function foundEvent(trx: Trx, settings: Settings, organiser: Official, club?: string): Promise<string> {
  const code = newCode();
  await insertEvent(trx, code, { kind: 'founded', format: 1, settings, seed: newKey(), organiser, judgeKey: newKey() });
  if (club) await trx.updateTable('events').set({ club_code: club }).where('code', '=', code).execute();
  return code;
}
