// What a server does all the time must not cost more for the tables, games and players that it has stored.
import { getRequestStateAsyncLocalStorage } from '@better-auth/core/context';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withAuthContext } from '../../src/server/accounts/auth-context.ts';
import { sqliteFile } from '../../src/server/storage/database.ts';
import { LIMITS, TIMES } from '../../src/server/tables/common/limits.ts';
import { call, MYTHOS, tableOf } from '../online/client.ts';
import { serverForTest } from './databases.ts';

/** Every row of a table, or every row that lacks a value. */
const READS_ALL = /^SCAN (tables|games|entries|headers|presence|sitters|sessions|players|outcome)|tables_by_event/;

test('no statement of a game’s life, the lobby or the background jobs reads a whole table or sorts the lobby', async () => {
  const { server, config } = await serverForTest();
  const prepare = vi.spyOn(Libsql.prototype, 'prepare');
  onTestFinished(() => prepare.mockRestore());
  const origin = await server.listen({ port: 0, host: '127.0.0.1' });
  const seats = await tableOf([origin], { ...MYTHOS, listed: true, rated: true });
  await call(origin, undefined, '/tables');
  const isSweep = (text) => text.startsWith('delete from "sessions"');
  const statements = () => prepare.mock.calls.map(([text]) => text).filter((text) => !isSweep(text));
  await expect.poll(statements, { timeout: 10_000 }).toContainEqual(expect.stringContaining('distinct "event_code"'));
  await seats[0].request({ type: 'concede' });
  for (const seat of seats) seat.close();

  const file = new Libsql(sqliteFile(config.dataFolder));
  onTestFinished(() => file.close());
  const steps = statements().flatMap((text) =>
    file
      .prepare(`explain query plan ${text}`)
      .all()
      .map(({ detail }) => ({ text, detail })),
  );
  expect(steps.filter(({ detail }) => READS_ALL.test(detail))).toEqual([]);
  const lobby = steps.filter(({ text }) => text.includes('"listed" = ?')).map(({ detail }) => detail);
  expect(lobby.filter((detail) => /tables|ORDER BY/.test(detail))).toEqual([
    expect.stringContaining('tables_in_lobby'),
  ]);
});

/** As other nodes would. */
function storeTables(db, count) {
  return sql`insert into tables (code, version, stage, listed, quick, made_at, said, summary, contents)
    with recursive counted(n) as (select 1 union all select n + 1 from counted where n < ${count})
    select n, 1, 'playing', 0, 0, 0, 0, '', '' from counted`.execute(db);
}

test('a full server refuses new tables once it has counted them again', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const { db, guest } = await serverForTest();
  const { api } = await guest();
  expect((await api('/tables', 'POST', MYTHOS)).status).toBe(200);
  await storeTables(db, LIMITS.unfinishedTables - 1);
  vi.advanceTimersByTime(TIMES.tableCount + 1);
  expect(await api('/tables', 'POST', MYTHOS)).toMatchObject({ status: 503, body: { code: 'serverFull' } });
});

test('a server counts the tables that it makes between two counts', async () => {
  const { db, guest } = await serverForTest();
  const { api } = await guest();
  await storeTables(db, LIMITS.unfinishedTables - 1);
  expect((await api('/tables', 'POST', MYTHOS)).status).toBe(200);
  expect(await api('/tables', 'POST', MYTHOS)).toMatchObject({ status: 503, body: { code: 'serverFull' } });
});

test('better-auth’s context lasts until its last call has ended, and no longer', async () => {
  const storage = await getRequestStateAsyncLocalStorage();
  const disable = vi.spyOn(storage, 'disable');
  onTestFinished(() => disable.mockRestore());
  const afterAnotherCall = () => withAuthContext(async () => {}).then(() => storage.getStore());
  expect(await withAuthContext(() => storage.run('kept', afterAnotherCall))).toBe('kept');
  expect(disable).toHaveBeenCalledOnce();
});
