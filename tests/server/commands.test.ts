import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { bundleCommandLine } from '../../scripts/bundle.js';
import { serverConfig } from '../../src/cli/server-config.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { call, guest } from '../online/client.ts';
import { serverForTest } from './databases.ts';
import { temporaryFolder } from './folders.ts';
import { DEAL, dealtRecord } from './records.ts';

const cwd = temporaryFolder();
/** Nothing of the developer's own: no database, and a home folder that is thrown away. */
const env = { HOME: cwd, USERPROFILE: cwd };

beforeAll(async () => {
  await bundleCommandLine(join(cwd, 'cli'));
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  mkdirSync(join(cwd, 'web'));
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
});

afterAll(() => rmSync(cwd, { recursive: true }));

const argumentsOf = (command) => ['cli/main.js', ...command.split(' ')];

function shinobi(command) {
  return new Promise((done) => {
    execFile(process.execPath, argumentsOf(command), { cwd, env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test('an operator serves a room, looks after an account, backs up and restores', async () => {
  const server = spawn(process.execPath, argumentsOf('serve --port 0 --lan --host 127.0.0.1'), { cwd, env });
  onTestFinished(() => server.kill());
  const logs = text(server.stderr);
  const greeting = String(await once(server.stdout, 'data'));
  const [, origin] = /Phones on the same network open (\S+) or scan this:\n█{20}/.exec(greeting);
  expect(greeting).toContain(join(cwd, '.shinobi-table'));
  expect((await call(origin, undefined, '/address')).body).toEqual({ origin });

  const sai = await guest(origin, 'Sai');
  await call(origin, sai, '/account/password', { username: 'sai', password: 'ink beasts' });
  const [reset, backup] = await Promise.all([shinobi('account reset-password Sai --json'), shinobi('backup today.gz')]);
  const signIn = () =>
    call(origin, undefined, '/account/sign-in', { username: 'sai', password: JSON.parse(reset.stdout).password });
  expect((await signIn()).status).toBe(200);
  expect(backup.stdout).toContain('Saved 1 account and 0 games');

  // Two at once, as two nodes would migrate one file: exactly one finds it empty.
  const restore = () => shinobi('restore today.gz --data restored');
  const [ban, ...restores] = await Promise.all([shinobi('account ban sai'), restore(), restore()]);
  expect([ban.stdout, (await signIn()).status]).toEqual([expect.stringContaining('Banned Sai'), 403]);
  expect(restores.toSorted((one, other) => one.status - other.status)).toMatchObject([
    { status: 0, stdout: expect.stringContaining('Restored 1 account') },
    { status: 2, stderr: expect.stringContaining('never overwrites') },
  ]);

  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
  expect((await logs).trim().split('\n').map(JSON.parse).at(-1)).toMatchObject({ level: 'info', msg: 'stopped' });
});

test.each(['ban', 'unban', 'reset-password'])('account %s works on the first release’s database', async (action) => {
  mkdirSync(join(cwd, action));
  writeFileSync(join(cwd, action, 'shinobi.db'), gunzipSync(readFileSync('tests/fixtures/format-1/shinobi.db.gz')));
  expect(await shinobi(`account ${action} north --data ${action}`)).toMatchObject({ status: 0, stderr: '' });
});

test('an operator unlists an event by its link, and undoes that by its code', async () => {
  const site = await serverForTest();
  const settings = { ...DEFAULT_SETTINGS, play: 'online', date: '2099-01-01', listed: true };
  const { code } = (await (await site.guest()).api('/events', 'POST', { settings })).body;
  const unlist = (words) => shinobi(`unlist ${words} --data ${site.config.dataFolder}`);
  expect((await unlist(`event https://table.example/e/${code}?tab=you`)).stdout).toContain('"Store night" is unlisted');
  expect((await site.api('/listed-events')).body).toEqual({ events: [] });
  const undone = await unlist(`event ${code.toLowerCase()} --undo --json`);
  expect(JSON.parse(undone.stdout)).toEqual({ code, name: 'Store night', barred: false });
  expect(await unlist('event nonsense')).toMatchObject({ status: 2, stderr: expect.stringContaining('No event has') });
});

test('a backup of a mistyped folder is refused, and makes no database there', async () => {
  const { status, stderr } = await shinobi('backup never.gz --data mistyped');
  expect([status, stderr]).toEqual([2, expect.stringContaining('holds no database')]);
  expect(existsSync(join(cwd, 'mistyped'))).toBe(false);
});

function configWith(variables) {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return serverConfig({ data: 'data' });
}

test('settings are read as people type them, and an empty one is unset', () => {
  const typed = { PUBLIC_URL: 'https://Example.org/', TRUST_PROXY: 'loopback, 10.0.0.0/8', LOG_LEVEL: 'WARN' };
  expect(configWith({ ...typed, DATABASE_URL: '', AWAY_SECONDS: ' 30', IDLE_SECONDS: '' })).toMatchObject({
    publicUrl: 'https://example.org',
    trustProxy: ['loopback', '10.0.0.0/8'],
    logLevel: 'warn',
    databaseUrl: undefined,
    waits: { away: 30, idle: 600 },
  });
});

test.each([
  [{ DATABASE_URL: 'mysql://me:hunter2@db' }, /^DATABASE_URL must begin with postgres:\/\/ or postgresql:\/\/$/],
  [{ PUBLIC_URL: 'https://example.org/table' }, 'with no path'],
  [{ TRUST_PROXY: '1' }, 'such as loopback'],
  [{ TRUST_PROXY: 'true' }, 'such as loopback'],
  [{ AWAY_SECONDS: '2m' }, 'whole number'],
])('%j is refused', (variables, message) => {
  expect(() => configWith(variables)).toThrow(message);
});

test('replay prints the log, and its exit code is the verdict on the deal', async () => {
  for (const id of ['mythos', 'shippuden'])
    writeFileSync(join(cwd, `${id}.json`), JSON.stringify(await dealtRecord(id)));
  const [mythos, shippuden, fair, unfair, other] = await Promise.all(
    [
      'mythos.json',
      'shippuden.json',
      `mythos.json --commitment ${DEAL.commitment.toUpperCase()} --json`,
      `mythos.json --verify --commitment ${DEAL.key}`,
      'package.json --verify',
    ].map((rest) => shinobi(`replay ${rest}`)),
  );
  for (const { stdout } of [mythos, shippuden])
    expect(stdout).toMatch(/21 moves\. Ann won because Bo conceded\.\n {2}Ann: \d+, won.*Bo conceded/s);
  expect([fair.status, JSON.parse(fair.stdout).status]).toEqual([0, 'passed']);
  expect(unfair).toMatchObject({ status: 1, stdout: expect.stringContaining('not the one shown before the deal') });
  expect(other).toMatchObject({ status: 2, stderr: expect.stringContaining('not a Shinobi Table game record') });
});
