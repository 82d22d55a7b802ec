import type { Kysely } from 'kysely';
import type { Database, Trx } from './database.ts';
import { isPostgres } from './postgres.ts';

/** Resolves, once the write is committed, with what it returned. */
export type Commit = (write: (trx: Trx) => Promise<boolean>) => Promise<boolean>;

/**
 * SQLite holds up the whole process while a commit reaches the disk, so writes that arrive together share one.
 * They fail together too, so they must be writes that only the database itself can fail.
 */
export function groupCommit(db: Kysely<Database>): Commit {
  if (isPostgres(db)) return (write) => db.transaction().execute(write);
  let gathering: { writes: Parameters<Commit>[0][]; results: Promise<boolean[]> } | undefined;
  const commit = async (writes: Parameters<Commit>[0][]): Promise<boolean[]> => {
    await new Promise(setImmediate);
    gathering = undefined;
    return db.transaction().execute(async (trx) => {
      const results = [];
      for (const write of writes) results.push(await write(trx));
      return results;
    });
  };
  return async (write) => {
    if (!gathering) {
      const writes: Parameters<Commit>[0][] = [];
      gathering = { writes, results: commit(writes) };
    }
    const place = gathering.writes.push(write) - 1;
    return (await gathering.results)[place] === true;
  };
}
