import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from '../../src/server/server.ts';
import { connect } from '../../src/server/storage/database.ts';
import { temporaryFolder } from './folders.ts';

function cookieFrom(response) {
  return response.cookies.map(({ name, value }) => `${name}=${encodeURIComponent(value)}`).join('; ');
}

/** A server that is not yet listening, on a temporary folder. `overrides` are parts of its Config. */
export async function testServer(overrides = {}) {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'web/assets'), { recursive: true });
  writeFileSync(join(folder, 'web/index.html'), 'the page');
  const logs = [];
  const config = {
    webRoot: join(folder, 'web'),
    botWorker: join(folder, 'bot-worker.js'),
    dataFolder: join(folder, 'data'),
    logLevel: 'info',
    logTo: { write: (line) => logs.push(JSON.parse(line)) },
    ...overrides,
  };
  const server = await createServer(config);
  const db = connect(config, (error) => logs.push(error));

  /** Calls `/api` + path, as the client's `api` does. */
  const caller =
    (cookie) =>
    async (path, method = 'GET', payload = undefined) => {
      const response = await server.inject({ url: `/api${path}`, method, payload, headers: { cookie } });
      return { status: response.statusCode, body: response.json(), cookie: cookieFrom(response) };
    };

  return {
    server,
    config,
    folder,
    logs,
    /** A connection of the test's own. */
    db,
    caller,
    /** Calls as a visitor. */
    api: caller(''),
    /** Signs in a new guest: `{ id, name, cookie, api }`. */
    async guest(name = 'Guest') {
      const { body, cookie } = await caller('')('/account/guest', 'POST', { name });
      return { ...body.account, cookie, api: caller(cookie) };
    },
    async close() {
      await server.close();
      await db.destroy();
      rmSync(folder, { recursive: true });
    },
  };
}
