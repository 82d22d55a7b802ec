// Times a season's table through the built server's route, as a visitor on the same machine. See docs/performance.md.
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { startNode } from '../tests/online/nodes.ts';
import { temporaryFolder } from '../tests/server/folders.ts';
import { startPostgres } from '../tests/server/services.ts';
import { countsIn } from './counts.js';
import { callOrThrow, seasonPlayed } from './season/setup.js';
import { spreadOf } from './spread.js';

const { values } = parseArgs({
  options: {
    /** Nights by regulars. The second has ten times as many results. */
    sizes: { type: 'string', default: '52x500,130x2000' },
    runs: { type: 'string', default: '5' },
    postgres: { type: 'boolean' },
    main: { type: 'string', default: 'dist/cli/main.js' },
    json: { type: 'boolean' },
  },
});
const [runs] = countsIn(values, 'runs');
const sizes = values.sizes.split(',').map((size) => {
  const [nights, regulars] = size.split('x');
  return [nights, regulars].flatMap((count) => countsIn({ sizes: count }, 'sizes'));
});

/** From sending the request to the last byte of the answer. */
async function timed(origin, path) {
  const started = performance.now();
  const response = await fetch(`${origin}/api${path}`);
  const text = await response.text();
  const ms = performance.now() - started;
  if (!response.ok) throw new Error(text);
  return { ms, text };
}

/** Gives the first table of the last night's first round to its other player. */
async function correct(origin, { owner, lastEvent }) {
  const path = `/events/${lastEvent}`;
  const [{ table, players, outcome, stamp }] = (await callOrThrow(origin, owner, `${path}/rounds/1`)).matches;
  const games = [players.find(({ id }) => id !== outcome.winner).id];
  await callOrThrow(origin, owner, path, { type: 'result', round: 1, table, games, was: stamp });
}

async function onNewNode({ dataFolder, databaseUrl = '' }, work) {
  const node = await startNode(values.main, dataFolder, { DATABASE_URL: databaseUrl });
  try {
    return await work(node.origin);
  } finally {
    await node.end('SIGTERM');
  }
}

async function timeOnce(origin, season, regulars) {
  const path = `/seasons/${season.code}`;
  const restarted = await timed(origin, `${path}/table`);
  const warm = await timed(origin, `${path}/table`);
  await correct(origin, season);
  const corrected = await timed(origin, `${path}/table`);
  const { rows } = JSON.parse(corrected.text);
  if (rows.length !== regulars || corrected.text === warm.text) throw new Error('The table is wrong');
  const explained = await timed(origin, `${path}/regulars/${rows[0].regular}`);
  return { 'after a restart': restarted, 'after a correction': corrected, warm, 'one total explained': explained };
}

async function measure([nights, regulars], databaseUrl) {
  const storage = { dataFolder: temporaryFolder(), databaseUrl };
  try {
    const season = await onNewNode(storage, (origin) => seasonPlayed(origin, storage, { nights, regulars }));
    const samples = [];
    for (let run = 0; run < runs; run++)
      samples.push(await onNewNode(storage, (origin) => timeOnce(origin, season, regulars)));
    const spreads = Object.keys(samples[0]).map((key) => [key, spreadOf(samples.map((sample) => sample[key].ms))]);
    return { database: databaseUrl ? 'PostgreSQL' : 'SQLite', nights, regulars, ms: Object.fromEntries(spreads) };
  } finally {
    rmSync(storage.dataFolder, { recursive: true });
  }
}

const postgres = values.postgres ? await startPostgres({ durable: true }) : undefined;
const rows = [];
try {
  for (const size of sizes) rows.push(await measure(size, await postgres?.newDatabase()));
} finally {
  await postgres?.stop();
}
const inWords = ([key, { median, most }]) => [key, `${median.toFixed(0)} ms (at most ${most.toFixed(0)})`];
if (values.json) console.log(JSON.stringify(rows));
else
  console.table(rows.map(({ ms, ...size }) => ({ ...size, ...Object.fromEntries(Object.entries(ms).map(inWords)) })));
