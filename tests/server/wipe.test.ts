import { rmSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { fastRandom } from '../../src/core/random.ts';
import { redactor } from '../../src/server/base/redact.ts';
import { connect } from '../../src/server/storage/database.ts';
import { rebuildIfDue, wipeDeleted } from '../../src/server/storage/wipe.ts';
import { filesHolding } from './files-holding.ts';
import { temporaryFolder } from './folders.ts';

const SOUND = [{ integrity_check: 'ok' }];
const integrityOf = async (db) => (await sql`pragma integrity_check`.execute(db)).rows;

/** Rows that grow, as a table's do, so that SQLite moves them from page to page. Every other one holds the name. */
async function churned(pragma) {
  const dataFolder = temporaryFolder();
  const db = connect({ dataFolder }, expect.unreachable);
  onTestFinished(() => db.destroy().then(() => rmSync(dataFolder, { recursive: true })));
  const random = fastRandom('churn');
  await sql.raw(pragma).execute(db);
  await sql`create table notes (id text primary key, note text)`.execute(db);
  await db.transaction().execute(async (trx) => {
    for (let id = 0; id < 3000; id++) {
      const note = (id % 2 ? 'Zenko' : 'Other') + 'x'.repeat(id % 50 ? random.below(600) : 9000);
      await sql`insert into notes values (${`k${id}`}, ${note})`.execute(trx);
      const [more, earlier] = ['y'.repeat(random.below(600)), `k${id - random.below(20)}`];
      await sql`update notes set note = note || ${more} where id = ${earlier}`.execute(trx);
    }
  });
  await sql`update notes set note = replace(note, 'Zenko', 'Deleted player')`.execute(db);
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
  const contents = async () => (await sql`select * from notes order by id`.execute(db)).rows;
  return { db, contents, before: await contents(), left: () => filesHolding(dataFolder, 'zenko') };
}

test.each([
  ['what secure_delete leaves behind', 'select 1', (db) => wipeDeleted(db, async () => {})],
  ['what the first release left behind', 'pragma secure_delete = off', rebuildIfDue],
])('%s is taken out of the file, and nothing else', async (_, pragma, clean) => {
  const { db, contents, before, left } = await churned(pragma);
  expect(left()).toEqual(['shinobi.db']);
  await clean(db);
  expect(left()).toEqual([]);
  expect(await contents()).toEqual(before);
  expect(await integrityOf(db)).toEqual(SOUND);
});

test('a file with auto_vacuum comes to no harm, and is cleared at the next start', async () => {
  const { db, contents, before, left } = await churned('pragma auto_vacuum = incremental');
  await rebuildIfDue(db);
  // A pointer map that lists free pages begins like a B-tree page.
  await sql`create table spare as select zeroblob(8000000)`.execute(db);
  await sql`drop table spare`.execute(db);
  await sql`pragma secure_delete = off`.execute(db);
  await sql`insert into notes values ('last', 'Zenko')`.execute(db);
  await sql`delete from notes where id = 'last'`.execute(db);
  expect(await wipeDeleted(db, async () => {})).toBe(true);
  expect(await integrityOf(db)).toEqual(SOUND);
  expect(left()).toEqual(['shinobi.db']);
  await rebuildIfDue(db);
  expect([left(), await contents()]).toEqual([[], before]);
});

test('writes that split and free pages between the steps of a wipe are all kept', async () => {
  const { db, contents, before } = await churned('select 1');
  let steps = 0;
  await wipeDeleted(db, async () => {
    await sql`update notes set note = note || ${'z'.repeat(300)} where rowid % 7 = ${steps % 7}`.execute(db);
    await sql`update notes set note = rtrim(note, 'z') where rowid % 7 = ${steps++ % 7}`.execute(db);
  });
  expect(steps).toBeGreaterThan(3);
  expect([await integrityOf(db), await contents()]).toEqual([SOUND, before]);
});

test.each([
  ['Ino', 'ino’s Shino, INO', 'Deleted player’s Shino, Deleted player'],
  ['A. (B*) [c]', 'Hello a.  (b*) [C]!', 'Hello Deleted player!'],
  ['日向', '日向さん、こんにちは', 'Deleted playerさん、こんにちは'],
  ['player', 'Deleted player', 'Deleted player'],
  ['I', 'I win', 'I win'],
])('the name %s is taken out of “%s” and no further', (name, text, redacted) => {
  expect(redactor([name])(text)).toBe(redacted);
});
