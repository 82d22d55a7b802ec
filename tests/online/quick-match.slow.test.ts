// The queue on several nodes, over a restart and over an upgrade.
import { rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { QUICK_MATCH } from '../../src/protocol/quick-match.ts';
import { migrateWithin } from '../../src/server/migrations/migrations.ts';
import { connect } from '../../src/server/storage/database.ts';
import { summaryOf } from '../../src/server/tables/common/table.ts';
import { newTable } from '../../src/server/tables/storage/table-store.ts';
import { databases } from '../server/databases.ts';
import { temporaryFolder } from '../server/folders.ts';
import { testServer } from '../server/support.ts';
import { Client } from './client.ts';
import { atStage, paired, searcher } from './searcher.ts';

describe.each(await databases())('on %s', (database, emptyDatabase) => {
  async function storage() {
    const dataFolder = temporaryFolder();
    onTestFinished(() => rmSync(dataFolder, { recursive: true }));
    return { dataFolder, ...(await emptyDatabase()) };
  }

  async function node(config) {
    const site = await testServer(config);
    let closing: Promise<void> | undefined;
    const close = () => (closing ??= site.close());
    onTestFinished(close);
    return { ...site, close, origin: await site.server.listen({ port: 0, host: '127.0.0.1' }) };
  }

  test.runIf(database === 'PostgreSQL')('two nodes with no Redis give each of a crowd exactly one game', async () => {
    const config = await storage();
    const nodes = [await node(config), await node(config)];
    const crowd = await Promise.all(Array.from({ length: 40 }, (_, at) => searcher(nodes[at % 2].origin, `P${at}`)));
    await Promise.all(crowd.flatMap(({ search }) => [search(), search()]));
    const clients = await paired(...crowd);
    await Promise.all(clients.map((client) => client.ready()));
    await Promise.all(clients.map((client) => atStage(client, 'playing')));
    expect(new Set(clients.map(({ info }) => `${info.code} ${info.you.seat}`)).size).toBe(40);
    expect(await nodes[0].db.selectFrom('tables').select('stage').execute()).toHaveLength(20);
    expect(nodes.flatMap(({ logs }) => logs).filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('a search keeps its place over a restart, and an unconfirmed pairing is called off by the clock', async () => {
    const config = await storage();
    const before = await node(config);
    const first = await searcher(before.origin, 'Ana');
    await first.search();
    await before.close();

    const { origin } = await node(config);
    const [ana, idle] = [await searcher(origin, 'Ana', first.player), await searcher(origin, 'Idle')];
    expect(await ana.renew()).toMatchObject({ state: 'searching' });
    await idle.search();
    const [atTable] = await paired(ana, idle);
    await atTable.ready();
    await atStage(atTable, 'closed');
    expect(await ana.renew()).toMatchObject({ state: 'searching', letDown: true });
    expect(await idle.renew()).toEqual({ state: 'idle', lost: 'unconfirmed' });
  });

  test('a quick table that the first release left waiting is closed, and other tables are not', async () => {
    const config = await storage();
    const db = connect(config, expect.unreachable);
    await db.transaction().execute((trx) => migrateWithin(trx, 1));
    const tables = [true, false].map((quick) => ({
      ...newTable(QUICK_MATCH),
      revision: undefined,
      quick,
      seats: [{ playerId: 'ana', name: 'Ana', ready: false }, null],
    }));
    for (const table of tables) {
      const json = { summary: JSON.stringify(summaryOf(table)), contents: JSON.stringify(table) };
      const row = { code: table.code, version: 1, stage: 'open', listed: 1, made_at: Date.now(), said: 0 };
      await db
        .insertInto('tables')
        .values({ ...row, ...json, quick: Number(table.quick) })
        .execute();
    }
    await db.destroy();
    const { origin } = await node(config);
    const visits = await Promise.all(tables.map(({ code }) => Client.join(origin, undefined, code)));
    expect(visits.map(({ info }) => info.stage)).toEqual(['closed', 'open']);
  });
});
