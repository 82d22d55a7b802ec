// A PostgreSQL that stops, loses an answer, goes silent or is locked, under real nodes.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { newSecret } from '../../src/core/deal.ts';
import { COMMAND_ID_HEADER } from '../../src/protocol/routes.ts';
import { builtNodes } from '../online/built-nodes.ts';
import { call, MYTHOS, start, tableOf } from '../online/client.ts';
import { eventAt } from '../online/event.ts';
import { installed } from '../programs.ts';
import { eventually, makeMove, nextMove, pageOf, postgresForTest, readiness, sessionOn, wireTo } from './support.ts';

const { node, main, folder } = builtNodes();

const entriesIn = async (url) =>
  (await (await sessionOn(url)).query('select entry from entries')).rows.map(({ entry }) => JSON.parse(entry));

describe.runIf(installed('postgres'))('on PostgreSQL', { timeout: 120_000 }, () => {
  test('a move made while the database is down is held, and counts once when it is back', async () => {
    const postgres = await postgresForTest();
    const server = await node(postgres);
    const seats = await tableOf([server.origin], MYTHOS);
    const { mover, request } = await nextMove(seats);
    const page = await pageOf(server.origin, mover);

    const restart = await postgres.shutDown();
    page.send(mover.gameId, request);
    await eventually(() => page.stalled.get()).toBe(true);
    expect(await readiness(server)).toBe(503);
    expect((await call(server.origin, mover.player, '/tables/mine')).status).toBe(503);
    expect(page.unsent.get()).toHaveLength(1);

    await restart();
    await eventually(() => page.unsent.get()).toEqual([]);
    expect(page.stalled.get()).toBe(false);
    expect(await entriesIn(postgres.url)).toMatchObject([{ choice: request.choice }]);
    expect(await readiness(server)).toBe(200);
    expect(seats.flatMap(({ messages }) => messages).filter(({ type }) => type === 'fault')).toEqual([]);
  });

  test('a move, a concession and a penalty each count once when the answer to their commit is lost', async () => {
    const { url } = await postgresForTest();
    const wire = await wireTo(url);
    const { origin } = await node(wire);
    let lost = 0;
    const loseCommitOf = (table) => {
      wire.onQuery = (text, connection) => {
        connection.wrote ||= text.includes(`insert into "${table}"`);
        connection.hasBegun = text.includes('begin') || (connection.hasBegun && !/commit|rollback/.test(text));
        if (!connection.wrote || connection.hasBegun) return;
        connection.losesAnswer = true;
        wire.onQuery = () => {};
        lost++;
      };
    };
    const seats = await tableOf([origin], MYTHOS);
    const { mover, request } = await nextMove(seats);
    const page = await pageOf(origin, mover);
    for (const each of [request, { type: 'concede' }]) {
      loseCommitOf('entries');
      page.send(mover.gameId, each);
      await eventually(() => page.unsent.get()).toEqual([]);
    }
    expect(await entriesIn(url)).toMatchObject([{ choice: request.choice }, { call: { kind: 'concede' } }]);
    for (const seat of seats) await seat.until(({ status, info }) => status.seq === 2 && info.stage === 'over');

    const { code, desk, get } = await eventAt(origin, ['A']);
    const headers = { [COMMAND_ID_HEADER]: newSecret() };
    const penalise = () =>
      call(origin, desk, `/events/${code}`, { type: 'penalise', entrant: 0, penalty: 'warning', note: '' }, headers);
    loseCommitOf('event_facts');
    expect((await penalise()).status).toBe(503);
    expect((await penalise()).body.repeated).toBe(true);
    expect((await get(desk, '/desk')).entrants[0].rulings).toHaveLength(1);
    expect(lost).toBe(3);
  });

  test('a database that goes silent makes the node unready, which recovers without a restart', async () => {
    const wire = await wireTo((await postgresForTest()).url);
    const server = await node(wire);
    const seats = await tableOf([server.origin], MYTHOS);
    wire.isDead = true;
    expect(await readiness(server)).toBe(503);
    expect(await makeMove(seats)).toBe('unconfirmed');
    wire.isDead = false;
    await eventually(() => readiness(server)).toBe(200);
    expect(await makeMove(seats)).toBe('stored');
  });

  test('a node frozen inside an event’s transaction holds up no other game or event, and loses its lock', async () => {
    const postgres = await postgresForTest();
    const wire = await wireTo(postgres.url);
    const [frozen, { origin }] = [await node(wire), await node(postgres)];
    const { code, desk, send, get } = await eventAt(origin, ['A']);
    const other = await eventAt(origin, ['B']);
    const seats = await tableOf([origin], MYTHOS);
    const session = await sessionOn(postgres.url);
    const warning = { entrant: 0, penalty: 'warning', note: '' };

    await new Promise((resolve) => {
      wire.onQuery = (text) => text.includes('insert into "event_facts"') && resolve(frozen.child.kill('SIGSTOP'));
      frozen.answer = call(frozen.origin, desk, `/events/${code}`, { type: 'penalise', ...warning });
    });
    wire.onQuery = () => {};
    const crowd = Promise.all(Array.from({ length: 40 }, () => send(desk, 'penalise', warning)));
    const waiters = async () =>
      (await session.query("select from pg_stat_activity where wait_event_type = 'Lock'")).rowCount;
    await expect.poll(waiters, { interval: 20, timeout: 4000 }).toBe(1);
    expect(await makeMove(seats)).toBe('stored');
    await other.must(other.desk, 'penalise', warning);
    expect(await waiters()).toBeLessThanOrEqual(1);
    const statuses = (await crowd).map(({ status }) => status);
    expect(statuses).toContain(503);

    await eventually(async () => (await send(desk, 'penalise', warning)).status).toBe(200);
    frozen.child.kill('SIGCONT');
    expect((await frozen.answer).status).toBe(503);
    expect((await get(desk, '/desk')).entrants[0].rulings).toHaveLength(
      1 + statuses.filter((status) => status === 200).length,
    );
    await eventually(() => readiness(frozen)).toBe(200);
  });

  test('while an event and a game stay locked, other events open their tables and other clocks run out', async () => {
    const postgres = await postgresForTest();
    const { origin } = await node(postgres);
    const online = () => eventAt(origin, ['A', 'B', 'C', 'D'], { play: 'online' });
    const [stuck, free] = [await online(), await online()];
    await stuck.open(1);
    const playing = await start(await Promise.all(stuck.players.map(stuck.tableOf)));
    const [locked] = await tableOf([origin], MYTHOS);
    const session = await sessionOn(postgres.url);
    await session.query('update events set busy = 1 where code = $1', [stuck.code]);
    await session.query('update games set due_at = (select beat_at - downtime + 500 from uptime) where id = $1', [
      locked.gameId,
    ]);
    await session.query('begin');
    await session.query('select from events where code = $1 for update', [stuck.code]);
    await session.query('select from games where id = $1 for update', [locked.gameId]);

    const concede = (client) => client.send({ type: 'concede' });
    expect(await concede(playing[0])).toBe('unconfirmed');
    await free.open(1);
    await free.tableOf(free.players[0]);
    const [timed] = await tableOf([origin], {
      ...MYTHOS,
      terms: { ...MYTHOS.terms, clock: { kind: 'game', seconds: 1 } },
    });
    await timed.until(({ status }) => status.seq > 0);

    await session.query('rollback');
    expect(await concede(playing[0])).toBe('stored');
  });

  test('a migration, a backup and a restore wait as long as they must', async () => {
    const postgres = await postgresForTest();
    await tableOf([(await node(postgres)).origin], MYTHOS);
    const shinobi = (url, ...args) =>
      promisify(execFile)(process.execPath, [main, ...args], { env: { ...process.env, DATABASE_URL: url } });
    const file = join(folder, 'backup.gz');
    /** Holds the lock for longer than a serving node would wait, and than it may idle. */
    const despite = async (url, lock, work) => {
      const session = await sessionOn(url);
      await session.query(`begin; ${lock}`);
      const done = work();
      const waited = "select from pg_locks where not granted and waitstart < clock_timestamp() - interval '6 s'";
      await eventually(async () => (await session.query(waited)).rowCount).toBeGreaterThan(0);
      await session.query('rollback');
      return done;
    };
    await despite(postgres.url, 'lock table migrations', () =>
      Promise.all([node(postgres), shinobi(postgres.url, 'backup', file)]),
    );
    const empty = await postgres.newDatabase();
    const { stdout } = await despite(empty, 'select pg_advisory_xact_lock(7420)', () =>
      shinobi(empty, 'restore', file),
    );
    expect(stdout).toContain('Restored 2 accounts and 1 game');
  });
});
