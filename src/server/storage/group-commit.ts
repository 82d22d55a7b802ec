import type { Kysely } from 'kysely';
import { Batches } from './batches.ts';
import type { Database } from './database.ts';
import { isPostgres } from './postgres.ts';

type Write = (db: Kysely<Database>) => Promise<unknown>;

/** For one statement that many people make often. It resolves once committed, and may be run twice. */
export type Commit = (writer: string, write: Write) => Promise<unknown>;

/** PostgreSQL groups the commits of different connections by itself. */
export function groupCommit(db: Kysely<Database>): Commit {
  if (isPostgres(db)) return (_, write) => write(db);
  const batches = new Batches(db, (connection, writes: Write[]) =>
    connection.transaction().execute(async (trx) => {
      const results = [];
      for (const write of writes) results.push(await write(trx));
      return results;
    }),
  );
  return (writer, write) => batches.write(writer, write);
}
