import { afterAll, inject, onTestFinished } from 'vitest';
import { installed } from '../programs.ts';
import { startPostgres } from './services.ts';
import { testServer } from './support.ts';

/**
 * For `describe.each`: each database's name, and a function that gives the Config for an empty one. PostgreSQL joins
 * SQLite only in `npm run test:slow`: list the file under ON_EACH_DATABASE in vitest.config.ts.
 */
export async function databases() {
  const sqlite = ['SQLite', async () => ({})];
  if (!inject('withPostgres') || !installed('postgres')) return [sqlite];
  const postgres = await startPostgres();
  afterAll(postgres.stop, 60_000);
  return [sqlite, ['PostgreSQL', async () => ({ databaseUrl: await postgres.newDatabase() })]];
}

/** A server that closes when the test ends. */
export async function serverForTest(overrides = {}) {
  const made = await testServer(overrides);
  onTestFinished(made.close);
  return made;
}

/** A second node on the same database. */
export function nodeBeside({ config: { dataFolder, databaseUrl } }) {
  return serverForTest({ dataFolder, databaseUrl });
}
