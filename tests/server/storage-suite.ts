import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migrate } from '../../src/server/migrations/migrations.ts';
import { backUp, restore } from '../../src/server/operations/backup.ts';
import { connect } from '../../src/server/storage/database.ts';
import { serverForTest } from './databases.ts';
import { temporaryFolder } from './folders.ts';
import { finish } from './outcomes.ts';

/** An empty database, and a way to open connections to it that last as long as the test. */
async function place(empty) {
  const storage = { dataFolder: temporaryFolder(), ...(await empty()) };
  onTestFinished(() => rmSync(storage.dataFolder, { recursive: true }));
  const broken = [];
  const open = () => {
    const db = connect(storage, (error) => broken.push(error));
    onTestFinished(() => db.destroy());
    return db;
  };
  return { storage, open, db: open(), broken, file: join(storage.dataFolder, 'backup.gz') };
}

async function contents(db) {
  const all = {};
  for (const { name } of await db.introspection.getTables()) {
    all[name] = (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
  }
  return all;
}

export function storageSuite(kind, empty, kinds) {
  test('nodes that start together migrate once, and a newer database is refused', async () => {
    const { db, open, file } = await place(empty);
    // SQLite's wait for a lock blocks the thread, so its rivals are separate processes: see commands.test.ts.
    const nodes = kind === 'SQLite' ? [db, db] : [db, open(), open(), open()];
    await Promise.all(nodes.map((node) => migrate(node)));
    expect(await db.selectFrom('migrations').selectAll().execute()).toEqual([{ version: 1 }, { version: 2 }]);
    await db.insertInto('migrations').values({ version: 99 }).execute();
    await expect(migrate(db)).rejects.toThrow('The database is from a newer release (schema 99');
    await expect(backUp(db, file)).rejects.toThrow('newer release');
  });

  test('big numbers, counts and sums come back as numbers, and a flag is an error rather than a crash', async () => {
    const { db } = await place(empty);
    await migrate(db);
    await db
      .insertInto('attempts')
      .values({ key: 'a', count: 1, until: 2 ** 53 - 1 })
      .execute();
    const { rows } = await sql`select max(until) as most, count(*) as count, sum(until) as sum from attempts`.execute(
      db,
    );
    expect(rows).toEqual([{ most: 2 ** 53 - 1, count: 1, sum: 2 ** 53 - 1 }]);
    await expect(db.updateTable('attempts').set({ count: true }).execute()).rejects.toThrow(/boolean|integer/);
  });

  test('a backup is of one moment, while writing goes on', async () => {
    const { db, open, file } = await place(empty);
    await migrate(db);
    const writer = open();
    let written = 0;
    const interrupted = db.withPlugin({
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        await finish(writer, [{ name: 'A' }, { name: 'B' }], { rated: false });
        written++;
        return result;
      },
    });
    await finish(writer, [{ name: 'A' }, { name: 'B' }], { rated: false });
    expect(await backUp(interrupted, file)).toMatchObject({ outcomes: 1, outcome_seats: 2 });
    expect(written).toBeGreaterThan(10);
  });

  test.each(kinds)('a backup restores to %s row for row, and everyone is still signed in', async (_, emptyTarget) => {
    const source = await serverForTest(await empty());
    const [ann, bo] = [await source.guest('Ann "うずまき" 🍥'), await source.guest('007')];
    await finish(source.db, [{ ...ann, label: 'Two\nlines\u2028or three\r' }, bo]);
    const entries = Array.from({ length: 400 }, (_entry, seq) => ({ game_id: 'g', seq, entry: `{"seq":${seq}}` }));
    await source.db.insertInto('entries').values(entries).execute();
    const { db, storage, file } = await place(emptyTarget);
    await expect(backUp(source.db, join(`${file}.missing`, 'backup.gz'))).rejects.toThrow('Cannot back up to');
    const counts = await backUp(source.db, file);
    expect(statSync(file).mode & 0o077).toBe(0);
    await expect(backUp(source.db, file)).rejects.toThrow('already exists');

    expect(await restore(db, file)).toEqual(counts);
    expect(await contents(db)).toEqual(await contents(source.db));
    await expect(restore(db, file)).rejects.toThrow('never overwrites');
    const restored = await serverForTest(storage);
    expect((await restored.caller(ann.cookie)('/history/mythos')).body).toEqual(
      (await ann.api('/history/mythos')).body,
    );
  });

  test('a damaged backup restores nothing', async () => {
    const [source, { db, file }] = [await place(kinds[0][1]), await place(empty)];
    await migrate(source.db);
    await finish(source.db, [{ name: 'A' }, { name: 'B' }], { rated: false });
    await backUp(source.db, source.file);
    const whole = readFileSync(source.file);
    const edited = (from, to) => gzipSync(gunzipSync(whole).toString().replace(from, to));
    for (const [bytes, message] of [
      [whole.subarray(0, -30), 'damaged'],
      [whole.subarray(0, -4), 'damaged'],
      [Buffer.from('plain text'), 'not a file that shinobi backup wrote'],
      [gzipSync('{}'), 'not a file that shinobi backup wrote'],
      [edited(/\n\[.*"B".*/, ''), 'not complete'],
      [edited(/\{"rows".*\n/, ''), 'not complete'],
      [edited('"B",', ''), 'does not fit'],
      [edited('"table":"chat"', '"table":"migrations"'), 'no table called migrations'],
      [edited('"schema":2', '"schema":99'), 'The backup is from a newer release'],
      [edited('"shinobiBackup":1', '"shinobiBackup":2'), 'newer release'],
    ]) {
      writeFileSync(file, bytes);
      await expect(restore(db, file)).rejects.toThrow(message);
      expect(await contents(db)).toEqual({});
    }
    await expect(restore(db, `${file}.gone`)).rejects.toThrow('cannot be read');
    expect(readdirSync(source.storage.dataFolder).filter((name) => name.endsWith('partial'))).toEqual([]);
  });

  if (kind === 'SQLite') {
    test('SQLite keeps a write-ahead log, synced at every commit, in files that only their owner can read', async () => {
      const { db, storage } = await place(empty);
      const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(db);
      expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
      await migrate(db);
      const modes = ['shinobi.db', 'shinobi.db-wal'].map(
        (name) => statSync(join(storage.dataFolder, name)).mode & 0o777,
      );
      expect(modes).toEqual([0o600, 0o600]);
    });

    test('SQLite commits off the event loop, and nothing is read until it has', async () => {
      const { db } = await place(empty);
      await migrate(db);
      const done = [];
      const queries = {
        write: db.insertInto('attempts').values({ key: 'a', count: 1, until: 1 }),
        read: db.selectFrom('attempts').selectAll(),
      };
      const both = Object.entries(queries).map(([name, query]) => query.execute().then(() => done.push(name)));
      for (let microtasks = 0; microtasks < 1000; microtasks++) await undefined;
      expect(done).toEqual([]);
      await Promise.all(both);
      expect(done).toEqual(['write', 'read']);
    });

    test('SQLite’s queued writes do not each wait for a turn of the event loop', async () => {
      vi.useFakeTimers({ toFake: ['performance'] });
      onTestFinished(() => vi.useRealTimers());
      const { db } = await place(empty);
      await migrate(db);
      let done = 0;
      const write = (key) => db.insertInto('attempts').values({ key, count: 1, until: 1 }).execute();
      const writes = ['a', 'b', 'c'].map((key) => write(key).then(() => done++));
      await writes[0];
      for (let microtasks = 0; microtasks < 1000; microtasks++) await undefined;
      expect(done).toBe(3);
    });
    return;
  }

  test('a connection that is cut, busy or idle, is replaced', async () => {
    const { db, open, broken } = await place(empty);
    await migrate(db);
    const cut = sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity
      where datname = current_database() and pid != pg_backend_pid()`;
    const inTransaction = db.transaction().execute(async (trx) => {
      await sql`select 1`.execute(db);
      await cut.execute(open());
      await sql`select 1`.execute(trx);
    });
    await expect(inTransaction).rejects.toThrow();
    expect(broken).not.toEqual([]);
    expect(await db.selectFrom('players').selectAll().execute()).toEqual([]);
  });
}
