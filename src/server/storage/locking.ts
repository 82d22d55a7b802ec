import type { Kysely, Transaction } from 'kysely';
import { StoreUnavailable } from '../../host/services.ts';
import type { Database } from './database.ts';
import { isPostgres } from './postgres.ts';

/** By database and code, the last transaction in the queue. It rejects only if the database failed it. */
const queues = new WeakMap<Kysely<Database>, Map<string, Promise<void>>>();

/**
 * Those of these accounts that still exist. Until the transaction ends, no other can rate or delete them. They are
 * locked in one order, so two that share players wait for each other and never deadlock.
 */
export async function lockPlayers(trx: Kysely<Database>, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const found = trx.selectFrom('players').select('id').where('id', 'in', ids).orderBy('id');
  return (await (isPostgres(trx) ? found.forNoKeyUpdate() : found).execute()).map(({ id }) => id);
}

/**
 * A transaction that locks the event or table with this code. Those of one code wait their turn here, holding no
 * connection, so a lock that is stuck cannot take the pool. When one times out, those behind it fail with it.
 */
export function lockingTransaction<T>(
  db: Kysely<Database>,
  code: string,
  work: (trx: Transaction<Database>) => Promise<T>,
): Promise<T> {
  const last = queues.get(db) ?? new Map<string, Promise<void>>();
  queues.set(db, last);
  const done = Promise.resolve(last.get(code)).then(() => db.transaction().execute(work));
  const turn = done.then(
    () => undefined,
    (error) => (error instanceof StoreUnavailable ? Promise.reject(error) : undefined),
  );
  const leave = (): unknown => last.get(code) === turn && last.delete(code);
  last.set(code, turn);
  turn.then(leave, leave);
  return done;
}
