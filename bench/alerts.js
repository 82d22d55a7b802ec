// Starts the built server, and measures what signed-in pages cost it while nothing happens. See docs/performance.md.
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ASK_EVERY_SECONDS } from '../src/protocol/alerts.ts';
import { guest } from '../tests/online/client.ts';
import { listen } from '../tests/server/alerts/listener.ts';
import { countsIn } from './counts.js';
import { startCluster } from './server/cluster.js';

const AT_ONCE = 16;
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

async function forEachPage(atOnce, work) {
  const all = [];
  while (all.length < pages) {
    const length = Math.min(atOnce, pages - all.length);
    all.push(...(await Promise.all(Array.from({ length }, (_, at) => work(all.length + at)))));
  }
  return all;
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
  const [origin] = cluster.origins;
  const empty = await atRest(cluster, EMPTY_SECONDS);
  const players = await forEachPage(AT_ONCE, (at) => guest(origin, `Player ${at}`, addressOf(at)));
  const ears = await forEachPage(500, (at) => listen(origin, players[at].cookie, { headers: addressOf(at) }));
  stops.push(() => ears.map((ear) => ear.close()));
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

const stops = [];
try {
  const figures = await measure(stops);
  if (values.json) console.log(JSON.stringify(figures));
  else console.table(figures);
} finally {
  for (const stop of stops.reverse()) await stop();
}
