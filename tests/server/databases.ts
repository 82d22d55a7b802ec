import { afterAll, onTestFinished } from 'vitest';
import { installed, startPostgres } from './services.ts';
import { testServer } from './support.ts';

/** For `describe.each`: each database's name, and a function that gives the Config for an empty one. */
export async function databases() {
  const sqlite = ['SQLite', async () => ({})];
  if (!installed('postgres')) return [sqlite];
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
