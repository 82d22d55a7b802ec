// What `shinobi unlist` does.
import type { Kysely } from 'kysely';
import { bar } from '../../tournaments/publicity.ts';
import { Ledgers } from '../events/ledgers.ts';
import { followEvent } from '../seasons/results.ts';
import type { Database } from '../storage/database.ts';
import { lockingTransaction } from '../storage/locking.ts';

/** Gives the event's name, or undefined if none has this code. */
export async function barEvent(db: Kysely<Database>, code: string, isBarred: boolean): Promise<string | undefined> {
  const ledgers = new Ledgers();
  ledgers.subscribers.push(followEvent);
  const ledger = await ledgers.read(db, code);
  if (!ledger) return undefined;
  await lockingTransaction(db, code, (trx) => ledgers.write(trx, code, ({ tournament }) => bar(tournament, isBarred)));
  return ledger.tournament.settings.name;
}
