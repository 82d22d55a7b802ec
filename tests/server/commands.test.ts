import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { bundleCommandLine } from '../../scripts/bundle.js';
import { call, guest } from '../online/client.ts';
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

function shinobi(command, variables = {}) {
  return new Promise((done) => {
    execFile(process.execPath, argumentsOf(command), { cwd, env: { ...env, ...variables } }, (error, stdout, stderr) =>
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

test.each([
  ['backup never.gz --data mistyped', {}, 'holds no database'],
  ['serve --data mistyped', { DATABASE_URL: 'mysql://me:hunter2@db' }, 'DATABASE_URL must begin with postgres://'],
  ['serve --data mistyped', { PUBLIC_URL: 'https://example.org/table' }, 'with no path'],
  ['serve --data mistyped', { TRUST_PROXY: '1' }, 'such as loopback'],
])('%s with %j is refused', async (command, variables, message) => {
  const { status, stderr } = await shinobi(command, variables);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect([stderr.includes('hunter2'), existsSync(join(cwd, 'mistyped'))]).toEqual([false, false]);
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
    expect(stdout).toMatch(/21 moves, decided by concession\n {2}Ann: .*won.*(Bo|player) conceded/s);
  expect([fair.status, JSON.parse(fair.stdout).status]).toEqual([0, 'passed']);
  expect(unfair).toMatchObject({ status: 1, stdout: expect.stringContaining('not the one shown before the deal') });
  expect(other).toMatchObject({ status: 2, stderr: expect.stringContaining('not a Shinobi Table game record') });
});
