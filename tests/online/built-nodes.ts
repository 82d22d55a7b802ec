import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { bundleCommandLine } from '../../scripts/bundle.js';
import { temporaryFolder } from '../server/folders.ts';
import { startPostgres, startRedis } from '../server/services.ts';
import { startNode } from './nodes.ts';

/** Builds the command line for one test file. `node()` starts a server, which is killed when the test ends. */
export function builtNodes() {
  const folder = temporaryFolder();
  const main = join(folder, 'cli/main.js');
  beforeAll(async () => {
    await bundleCommandLine(join(folder, 'cli'));
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    mkdirSync(join(folder, 'web'));
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  const node = async ({ env = {}, data = join(folder, 'data'), ...options } = {}) => {
    const started = await startNode(main, data, env, options);
    onTestFinished(() => started.end('SIGKILL'));
    return started;
  };
  return { folder, main, node };
}

/** A PostgreSQL and a Redis for one test file. `newEnv()` gives the settings of nodes that share an empty database. */
export function sharedServices() {
  const running = {};
  beforeAll(async () => {
    [running.postgres, running.redis] = await Promise.all([startPostgres(), startRedis()]);
  });
  afterAll(() => Promise.all([running.postgres.stop(), running.redis.stop()]));
  return {
    newEnv: async () => ({ DATABASE_URL: await running.postgres.newDatabase(), REDIS_URL: running.redis.url }),
    /** Resolves, once it is down, to the function that brings it back. */
    async shutDownRedis() {
      await running.redis.stop();
      return async () => {
        running.redis = await startRedis(running.redis.port);
      };
    },
  };
}
