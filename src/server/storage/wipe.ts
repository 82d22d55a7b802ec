// SQLite keeps copies of deleted rows in three places. `secure_delete` clears the space that a row is deleted from.
// This clears the other two: the unused middle of a page, where moving rows about leaves old copies, and the log.
import { type Kysely, sql } from 'kysely';
import type { Pause } from './pauses.ts';
import { isPostgres } from './postgres.ts';

const PAGES_AT_ONCE = 128;

/** By a page's first byte, the length of its header. See sqlite.org/fileformat2.html, "B-tree Pages". */
const HEADER_BYTES: Record<number, number | undefined> = { 2: 12, 5: 12, 10: 8, 13: 8 };

/** Overflow and freelist pages begin with a page number, whose first byte is 0 or 1 in a file smaller than this. */
const MOST_PAGES = 2 ** 25;

/** Values of `user_version`. The first release left it at 0. */
const REBUILD_DUE = 0;
const REBUILT = 1;

async function pragma<Tables>(db: Kysely<Tables>, name: string): Promise<number> {
  const { rows } = await sql<Record<string, number>>`pragma ${sql.raw(name)}`.execute(db);
  return Object.values(rows[0] ?? {})[0] ?? 0;
}

/** Zeroes what lies between a page's list of cells and the cells. Returns whether anything was there. */
function clearGap(page: Buffer): boolean {
  const header = HEADER_BYTES[page.readUint8(0)];
  if (header === undefined) return false;
  const gap = page.subarray(header + 2 * page.readUint16BE(3), page.readUint16BE(5) || 2 ** 16);
  if (gap.equals(Buffer.alloc(gap.length))) return false;
  gap.fill(0);
  return true;
}

/** `auto_vacuum` adds pointer maps, which can begin like B-tree pages. Clearing one would corrupt the file. */
async function firstByteTellsKind<Tables>(trx: Kysely<Tables>): Promise<boolean> {
  return (await pragma(trx, 'auto_vacuum')) === 0 && (await pragma(trx, 'page_count')) < MOST_PAGES;
}

/** Returns false, and changes nothing, if that would not be safe. It checks each time: the file may have changed. */
async function clearGaps<Tables>(trx: Kysely<Tables>, from: number): Promise<boolean> {
  if (!(await firstByteTellsKind(trx))) return false;
  const numbers = JSON.stringify(Array.from({ length: PAGES_AT_ONCE }, (_, index) => from + index));
  const { rows } = await sql<{ pgno: number; data: ArrayBuffer }>`
    select pgno, data from sqlite_dbpage where pgno in (select value from json_each(${numbers}))`.execute(trx);
  for (const { pgno, data } of rows) {
    const page = Buffer.from(data);
    if (!clearGap(page)) continue;
    await sql`update sqlite_dbpage set data = unhex(${page.toString('hex')}) where pgno = ${pgno}`.execute(trx);
  }
  return true;
}

/**
 * Empties the write-ahead log. False if another process, such as a backup, is reading it: waiting would hold up every
 * game.
 */
function emptyLog<Tables>(db: Kysely<Tables>): Promise<boolean> {
  return db.connection().execute(async (connection) => {
    const patience = await pragma(connection, 'busy_timeout');
    await pragma(connection, 'busy_timeout = 0');
    try {
      return (await pragma(connection, 'wal_checkpoint(truncate)')) === 0;
    } finally {
      await pragma(connection, `busy_timeout = ${patience}`);
    }
  });
}

/**
 * Takes every deleted row out of SQLite's files, a little at a time, calling `pause` in between. Returns false if it
 * must be run again later. It does nothing on PostgreSQL: see docs/accounts.md.
 */
export async function wipeDeleted<Tables>(db: Kysely<Tables>, pause: Pause): Promise<boolean> {
  if (isPostgres(db)) return true;
  // Tried first too, so that the pages are not read again and again while a backup runs.
  if (!(await emptyLog(db))) return false;
  const pages = await pragma(db, 'page_count');
  // The first page holds only the schema.
  for (let from = 2; from <= pages; from += PAGES_AT_ONCE) {
    if (!(await db.transaction().execute((trx) => clearGaps(trx, from)))) {
      await pragma(db, `user_version = ${REBUILD_DUE}`);
      break;
    }
    await pause();
  }
  return emptyLog(db);
}

/**
 * For a file from the first release, or one whose pages could not be wiped. The time taken grows with the file's size.
 */
export async function rebuildIfDue<Tables>(db: Kysely<Tables>): Promise<void> {
  if (isPostgres(db) || (await pragma(db, 'user_version')) >= REBUILT) return;
  await db.connection().execute(async (connection) => {
    // Otherwise the temporary copy would be made in memory.
    await pragma(connection, 'temp_store = file');
    try {
      await sql`vacuum`.execute(connection);
    } finally {
      await pragma(connection, 'temp_store = default');
    }
    await pragma(connection, `user_version = ${REBUILT}`);
  });
  await emptyLog(db);
}
