import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtNodes } from '../online/built-nodes.ts';
import { MYTHOS, tableOf } from '../online/client.ts';
import { installed } from '../programs.ts';
import { canMount, smallDisk } from './small-disk.ts';
import { eventually, makeMove, nextMove, pageOf, postgresForTest, QUIET, readiness } from './support.ts';

const { node, main, folder } = builtNodes();

/** Each is logged, in about 150 bytes. */
async function sendRequests({ origin }, count) {
  for (let sent = 0; sent < count; sent += 50) {
    const answers = await Promise.all(
      Array.from({ length: 50 }, () => fetch(`${origin}/healthz`).then((answer) => answer.json())),
    );
    expect(answers).toEqual(Array(50).fill({ status: 'ok' }));
  }
}

test('a log that nobody reads stops no game', async () => {
  const server = await node({ env: { LOG_LEVEL: 'debug' }, stderr: 'pipe' });
  await sendRequests(server, 3000);
  expect(await makeMove(await tableOf([server.origin], MYTHOS))).toBe('stored');
});

describe.runIf(canMount())('on a full disk', { timeout: 120_000 }, () => {
  test('the log stops no game, and says what it lost once there is room', async () => {
    const disk = await smallDisk(4);
    const path = join(disk.fromOutside, 'log');
    const stderr = openSync(path, 'a');
    const server = await node({ env: { LOG_LEVEL: 'debug' }, stderr });
    closeSync(stderr);
    disk.fill();
    await sendRequests(server, 9000);
    expect(await makeMove(await tableOf([server.origin], MYTHOS))).toBe('stored');
    expect(await readiness(server)).toBe(200);

    disk.free();
    await eventually(() => readFileSync(path, 'utf8')).toContain('lost lines');
    const lines = readFileSync(path, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(
      lines.filter(({ route }) => route === '/healthz').length + lines.find((line) => line.lines).lines,
    ).toBeGreaterThanOrEqual(9000);
    disk.fill();
    await sendRequests(server, 100);
    expect(await server.end('SIGTERM')).toBe(0);
  });

  const onSqlite = (disk) =>
    node({ env: QUIET, data: join(disk.folder, 'data'), runner: [...disk.runner, process.execPath] });
  const onPostgres = async (smallDisk) => node(await postgresForTest({ smallDisk }));

  test.each([['SQLite', onSqlite], ...(installed('postgres') ? [['PostgreSQL', onPostgres]] : [])])(
    '%s is not ready, the clocks stand, and the held move counts once when there is room',
    async (_, startOn) => {
      const disk = await smallDisk(32);
      const server = await startOn(disk);
      const terms = { ...MYTHOS.terms, clock: { kind: 'game', seconds: 600 } };
      const seats = await tableOf([server.origin], { ...MYTHOS, terms });
      const pages = await Promise.all(seats.map((seat) => pageOf(server.origin, seat)));
      disk.fill();
      await expect.poll(() => makeMove(seats), { interval: 1, timeout: 40_000 }).toBe('unconfirmed');
      const { mover, request } = await nextMove(seats);
      const page = pages[seats.indexOf(mover)];
      page.send(mover.gameId, request);
      await eventually(() => readiness(server)).toBe(503);
      const began = performance.now();
      const [leftBefore] = mover.status.clock.left;
      while (performance.now() - began < 8000) {
        await new Promise((resolve) => setTimeout(resolve, 400));
        expect([await readiness(server), page.unsent.get().length]).toEqual([503, 1]);
      }

      disk.free();
      await eventually(() => page.unsent.get()).toEqual([]);
      await eventually(() => readiness(server)).toBe(200);
      const { seq, clock } = page.status(mover.gameId);
      expect(seq).toBe(request.seq + 1);
      expect(leftBefore - clock.left[0]).toBeLessThan(performance.now() - began - 3000);
    },
  );

  test('a restore, a backup and a server that is starting each name the cause', async () => {
    const data = join(folder, 'busy');
    const { origin } = await node({ data });
    for (let tables = 0; tables < 40; tables++) await tableOf([origin], MYTHOS);
    const disk = await smallDisk(0.5);
    const shinobi = (...args) => {
      const [program, ...rest] = [...disk.runner, process.execPath, main, ...args];
      return spawnSync(program, rest, { encoding: 'utf8', env: { ...process.env, DATABASE_URL: '' }, timeout: 30_000 });
    };
    const file = join(folder, 'busy.gz');
    expect(shinobi('backup', file, '--data', data).status).toBe(0);
    const failure = (cause) => ({ status: 2, stderr: expect.stringMatching(cause) });
    const restored = join(disk.folder, 'data');
    expect(shinobi('restore', file, '--data', restored)).toMatchObject(failure(/disk is full/));
    disk.fill();
    expect(shinobi('backup', join(disk.folder, 'again.gz'), '--data', data)).toMatchObject(failure(/no space left/));
    expect(shinobi('serve', '--port', '0', '--data', restored)).toMatchObject(failure(/disk/));
  });
});
