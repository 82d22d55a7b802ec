import { Kysely, sql } from 'kysely';
import { MIGRATIONS_TABLE, migrateWithin, refuseNewer, schemaVersion } from '../migrations/migrations.ts';
import { isPostgres } from '../storage/postgres.ts';
import { IN_MEMORY, sqliteDialect } from '../storage/sqlite.ts';
import { StorageError } from '../storage/storage-error.ts';
import { BACKUP_FORMAT, headerSchema, type Line, lineSchema, readLines, writeLines } from './backup-file.ts';

type Value = string | number | null;
type Row = Record<string, Value>;
type AnyTables = Record<string, Row>;

/** How many rows each table had. */
export type RowCounts = Record<string, number>;

const BATCH = 200;

/** The tables of a schema version and their columns, each after those that it refers to. */
async function layoutOf(version: number): Promise<Map<string, string[]>> {
  const model = new Kysely<unknown>({ dialect: sqliteDialect(IN_MEMORY) });
  await migrateWithin(model, version);
  const { rows } = await sql<{ name: string; columns: string }>`
    select name, (select json_group_array(name) from pragma_table_info(made.name)) as columns
    from sqlite_master as made where type = 'table' and name != ${MIGRATIONS_TABLE} order by rowid`.execute(model);
  await model.destroy();
  return new Map(rows.map(({ name, columns }) => [name, JSON.parse(columns)]));
}

/** A few rows at a time, however large the table. */
async function* rowsOf(trx: Kysely<AnyTables>, name: string): AsyncGenerator<Row> {
  const [table, most, hasCursors] = [sql.table(name), sql.lit(BATCH), isPostgres(trx)];
  if (hasCursors) await sql`declare backup cursor for select * from ${table}`.execute(trx);
  let rows: Row[] = [];
  do {
    // Not by streaming: libsql cannot give up a half-read statement, should the disk fill.
    const after = rows.at(-1)?._rowid ?? Number.MIN_SAFE_INTEGER;
    const next = hasCursors
      ? sql<Row>`fetch ${most} from backup`
      : sql<Row>`select rowid as _rowid, * from ${table} where rowid > ${after} order by rowid limit ${most}`;
    ({ rows } = await next.execute(trx));
    yield* rows;
  } while (rows.length === BATCH);
  if (hasCursors) await sql`close backup`.execute(trx);
}

async function* linesOf(trx: Kysely<AnyTables>, counts: RowCounts): AsyncGenerator<Line> {
  const schema = await schemaVersion(trx);
  refuseNewer('database', schema);
  yield { shinobiBackup: BACKUP_FORMAT, schema, madeAt: new Date().toISOString() };
  for (const [table, columns] of await layoutOf(schema)) {
    yield { table, columns };
    let count = 0;
    for await (const row of rowsOf(trx, table)) {
      yield columns.map((column) => row[column] ?? null);
      count++;
    }
    counts[table] = count;
  }
  yield { rows: rowsIn(counts) };
}

export function rowsIn(counts: RowCounts): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

/** Reads everything as it stood at one moment, while the server goes on writing. */
export async function backUp<Tables>(db: Kysely<Tables>, path: string): Promise<RowCounts> {
  const counts: RowCounts = {};
  await (db as unknown as Kysely<AnyTables>)
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute((trx) => writeLines(path, linesOf(trx, counts)));
  return counts;
}

function damaged(why: string): StorageError {
  return new StorageError(`The backup is damaged: ${why}. Nothing was restored.`);
}

async function fill(trx: Kysely<AnyTables>, lines: AsyncIterable<unknown>, schema: number): Promise<RowCounts> {
  const layout = await layoutOf(schema);
  const counts: RowCounts = {};
  let heading: { table: string; columns: string[] } | undefined;
  let promised: number | undefined;
  const batch: Row[] = [];
  const flush = async (): Promise<void> => {
    if (!heading) return;
    counts[heading.table] = (counts[heading.table] ?? 0) + batch.length;
    if (batch.length > 0) await trx.insertInto(heading.table).values(batch.splice(0)).execute();
  };
  for await (const data of lines) {
    const line = lineSchema.safeParse(data).data;
    if (!line) throw damaged('a line is neither a row nor a heading');
    if (Array.isArray(line)) {
      if (line.length !== heading?.columns.length) throw damaged('a row does not fit its table');
      batch.push(Object.fromEntries(heading.columns.map((column, index) => [column, line[index] ?? null])));
      if (batch.length === BATCH) await flush();
      continue;
    }
    await flush();
    if ('rows' in line) promised = line.rows;
    else if (layout.has(line.table)) heading = line;
    else throw damaged(`schema ${schema} has no table called ${line.table}`);
  }
  if (batch.length > 0 || promised !== rowsIn(counts)) throw damaged('it is not complete');
  return counts;
}

/** Fills an empty database in one transaction, and brings it up to this release's schema. */
export async function restore<Tables>(db: Kysely<Tables>, path: string): Promise<RowCounts> {
  const lines = readLines(path);
  try {
    const header = headerSchema.safeParse((await lines.next()).value).data;
    if (!header) throw new StorageError(`${path} is not a file that shinobi backup wrote.`);
    if (header.shinobiBackup > BACKUP_FORMAT) {
      throw new StorageError(`The backup has format ${header.shinobiBackup}, from a newer release. Upgrade first.`);
    }
    refuseNewer('backup', header.schema);
    return await (db as unknown as Kysely<AnyTables>).transaction().execute(async (trx) => {
      if ((await migrateWithin(trx, header.schema)) > 0) {
        throw new StorageError(
          'That database is in use, and a restore never overwrites one. Give --data a new folder, or DATABASE_URL an empty database.',
        );
      }
      const counts = await fill(trx, lines, header.schema);
      await migrateWithin(trx);
      return counts;
    });
  } finally {
    await lines.return(undefined);
  }
}
