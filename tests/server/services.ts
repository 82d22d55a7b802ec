import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram, freePort } from '../programs.ts';
import { temporaryFolder } from './folders.ts';

/** Resolves, once the program has printed `ready`, to the function that ends it and gives all that it printed. */
export async function launch(program, args, options, ready, runner = []) {
  const [first, ...rest] = [...runner, findProgram(program), ...args];
  const child = spawn(first, rest, { ...options, env: { ...process.env, ...options.env, LC_ALL: 'C' } });
  const exited = once(child, 'exit');
  let output = '';
  await new Promise((resolve, reject) => {
    const hear = (chunk) => {
      output += chunk;
      if (output.includes(ready)) resolve();
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    exited.then(() => reject(new Error(`${program} did not start:\n${output}`)), reject);
  });
  return async ({ keepData = false } = {}) => {
    child.kill('SIGINT');
    await exited;
    if (!keepData) rmSync(options.cwd, { recursive: true, force: true });
    return output;
  };
}

/** PostgreSQL refuses to run as root. */
function postgresUser(folder) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/**
 * A private PostgreSQL. `newDatabase()` gives the URL of an empty database in it. Only a benchmark needs `durable`.
 * With a `smallDisk`, its databases lie there.
 */
export async function startPostgres({ durable = false, smallDisk = undefined } = {}) {
  const cwd = temporaryFolder();
  const options = { cwd, ...(!smallDisk && postgresUser(cwd)) };
  const runner = smallDisk ? [...smallDisk.runner, 'unshare', '--map-user=1', '--map-group=1'] : [];
  const setUp = [
    '-D',
    join(cwd, 'data'),
    '-U',
    'shinobi',
    '--auth=trust',
    '--no-sync',
    '--no-locale',
    '--encoding=UTF8',
  ];
  const [first, ...rest] = [...runner, findProgram('initdb'), ...setUp];
  await promisify(execFile)(first, rest, options);
  const port = await freePort();
  const settings = ['listen_addresses=127.0.0.1', `port=${port}`, 'unix_socket_directories=', `fsync=${durable}`];
  const args = ['-D', join(cwd, 'data'), ...settings.flatMap((setting) => ['-c', setting])];
  const start = () => launch('postgres', args, options, 'ready to accept connections', runner);
  let stop = await start();
  const urlOf = (database) => `postgres://shinobi@127.0.0.1:${port}/${database}`;
  let made = 0;
  const newDatabase = async () => {
    const name = `test_${++made}`;
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    if (smallDisk && made === 1) await client.query(`create tablespace small location '${smallDisk.folder}'`);
    await client.query(`create database ${name} ${smallDisk ? 'tablespace small' : ''}`);
    await client.end();
    return urlOf(name);
  };
  /** Resolves, once it is down, to the function that brings it back. */
  const shutDown = async () => {
    await stop({ keepData: true });
    return async () => {
      stop = await start();
    };
  };
  return { newDatabase, shutDown, stop: () => stop() };
}

/** A private Redis that saves nothing. Give the `port` of a stopped one to bring it back. */
export async function startRedis(port = undefined) {
  port ??= await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const stop = await launch('redis-server', args, { cwd: temporaryFolder() }, 'Ready to accept connections');
  return { url: `redis://127.0.0.1:${port}`, port, stop };
}
