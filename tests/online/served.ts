import { writeFileSync } from 'node:fs';
import { afterAll, beforeAll } from 'vitest';
import { testServer } from '../server/support.ts';
import { guest } from './client.ts';

/** Takes the last option, and fails when it sits as Jonin. */
const BOT = `module.exports = ({ bot, decision }) => {
  if (bot === 'jonin') throw new Error('A broken bot');
  return decision.options.at(-1);
};`;

/** A listening server for one test file. */
export function served(config = {}) {
  const site = {
    players: (...names) => Promise.all(names.map((name) => guest(site.origin, name))),
  };
  beforeAll(async () => {
    Object.assign(site, await testServer(config));
    writeFileSync(site.config.botWorker, BOT);
    site.origin = await site.server.listen({ port: 0, host: '127.0.0.1' });
  });
  afterAll(() => site.close());
  return site;
}

export const passOrFirst = (options) => options.find(({ kind }) => kind === 'pass') ?? options[0];
