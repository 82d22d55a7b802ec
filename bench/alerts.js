// Starts the built server, and measures what signed-in pages cost it while nothing happens. See docs/performance.md.
import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ASK_EVERY_SECONDS } from '../src/protocol/alerts.ts';
import { connect } from '../src/server/storage/database.ts';
import { guest } from '../tests/online/client.ts';
import { listen } from '../tests/server/alerts/listener.ts';
import { countsIn } from './counts.js';
import { report } from './report.js';
import { startCluster } from './server/cluster.js';

const AT_ONCE = 500;
const PAGES_A_HALL = 2048;
const SETTLING_MS = 5000;
const EMPTY_SECONDS = 8;

const { values } = parseArgs({
  options: {
    pages: { type: 'string', default: '20000' },
    seconds: { type: 'string', default: String(ASK_EVERY_SECONDS) },
    postgres: { type: 'boolean' },
    main: { type: 'string', default: 'dist/cli/main.js' },
    json: { type: 'boolean' },
  },
});
const [pages, seconds] = countsIn(values, 'pages', 'seconds');

const addressOf = (index) => ({ 'x-forwarded-for': `10.0.0.${Math.floor(index / PAGES_A_HALL)}` });

/** Gives their cookies. They are copies of one real guest, stored directly, since that is quicker. */
async function manyGuests({ origins: [origin], storage }) {
  const { cookie } = await guest(origin, 'Player');
  const db = connect(storage, console.error);
  try {
    const [player, session] = await Promise.all(
      ['players', 'sessions'].map((table) => db.selectFrom(table).selectAll().executeTakeFirstOrThrow()),
    );
    const tokens = Array.from({ length: pages }, () => randomBytes(16).toString('hex'));
    for (let from = 0; from < pages; from += AT_ONCE) {
      const ids = tokens.slice(from, from + AT_ONCE);
      const players = ids.map((id) => ({ ...player, id, email: id }));
      const sessions = ids.map((id) => ({ ...session, id, user_id: id, token: id }));
      await db.insertInto('players').values(players).execute();
      await db.insertInto('sessions').values(sessions).execute();
    }
    return tokens.map((token) => cookie.replace(session.token, token));
  } finally {
    await db.destroy();
  }
}

async function atRest(cluster, seconds) {
  await setTimeout(SETTLING_MS);
  const [before, began] = [await cluster.used(), performance.now()];
  await setTimeout(seconds * 1000);
  const [after, ms] = [await cluster.used(), performance.now() - began];
  return {
    cores: (after.cpuMs - before.cpuMs) / ms,
    statements: ((after.statements - before.statements) * 1000) / ms,
    bytes: await cluster.rssBytes(),
  };
}

async function measure(stops) {
  const cluster = await startCluster({ main: values.main, nodeCount: 1, onPostgres: values.postgres }, stops);
  const cookies = await manyGuests(cluster);
  const empty = await atRest(cluster, EMPTY_SECONDS);
  const ears = [];
  stops.push(() => ears.map((ear) => ear.close()));
  while (ears.length < pages) {
    const [some, headers] = [cookies.slice(ears.length, ears.length + AT_ONCE), addressOf(ears.length)];
    ears.push(...(await Promise.all(some.map((cookie) => listen(cluster.origins[0], cookie, { headers })))));
  }
  const full = await atRest(cluster, seconds);
  return {
    pagesConnected: ears.filter(({ closed }) => closed === undefined).length,
    coresWithNone: Number(empty.cores.toFixed(3)),
    coresUsed: Number(full.cores.toFixed(3)),
    statementsPerSecondWithNone: Number(empty.statements.toFixed(1)),
    statementsPerSecond: Number(full.statements.toFixed(1)),
    kbPerPage: Number(((full.bytes - empty.bytes) / pages / 1000).toFixed(1)),
  };
}

await report(measure, values);
