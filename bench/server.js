// Starts the built server and plays real Mythos games against it over sockets. See docs/performance.md.
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { countsIn } from './counts.js';
import { report } from './report.js';
import { startCluster } from './server/cluster.js';
import { leave, missingFrom, openGame, playAhead, playAll } from './server/games.js';
import { countTraffic } from './server/traffic.js';

/** Enough to keep a server busy that gathers its commits. */
const SET_UP_AT_ONCE = 128;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1024' },
    seconds: { type: 'string', default: '20' },
    nodes: { type: 'string', default: '1' },
    postgres: { type: 'boolean' },
    sticky: { type: 'boolean' },
    main: { type: 'string', default: 'dist/cli/main.js' },
    json: { type: 'boolean' },
  },
});
const [games, seconds, nodeCount] = countsIn(values, 'games', 'seconds', 'nodes');

async function mapLimited(items, work) {
  const results = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: SET_UP_AT_ONCE }, worker));
  return results;
}

/** Without `--sticky`, opponents are always on different nodes, which is the costly case. */
function placeOf(origins, index) {
  const places = [index, values.sticky ? index : index + 1];
  return { index, origins: places.map((place) => origins[place % origins.length]) };
}

/** One process stands in for every player, so a full collection of its heap would hold them all up at once. */
function collectOwnGarbage() {
  setFlagsFromString('--expose-gc --no-parallel-scavenge --heap-growing-percent=1000');
  runInNewContext('gc')();
}

function ownCpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Leaves out whatever this server or system does not count. */
function perMove(before, after, moves) {
  const each = Object.keys(after).map((name) => [`${name}PerMove`, (after[name] - before[name]) / moves]);
  const counted = each.filter(([, figure]) => !Number.isNaN(figure));
  return Object.fromEntries(counted.map(([name, figure]) => [name, Number(figure.toFixed(figure < 100 ? 2 : 0))]));
}

async function measure(stops) {
  const traffic = countTraffic();
  const onPostgres = values.postgres || nodeCount > 1;
  const { origins, used, rssBytes } = await startCluster({ main: values.main, nodeCount, onPostgres }, stops);
  const first = await mapLimited(Array(games).fill(0), (_, index) => openGame(placeOf(origins, index)).then(playAhead));
  collectOwnGarbage();
  // In this order, so that reading the servers' counts is not counted as the players' traffic.
  const before = { ...(await used()), bytes: traffic(), playersCpuMs: ownCpuMs() };
  const { times, played } = await playAll(first, seconds);
  const byPlayers = { bytes: traffic(), playersCpuMs: ownCpuMs() };
  const after = { ...(await used()), ...byPlayers };
  const rss = await rssBytes();
  const missing = await mapLimited(played, (game) => missingFrom(origins[0], game));
  for (const game of played) leave(game);
  const answered = times.filter((time) => time !== undefined).sort((a, b) => a - b);
  const percentile = (share) => Number(answered[Math.ceil(answered.length * share) - 1]?.toFixed(1));
  return {
    moves: answered.length,
    lost: missing.reduce((sum, count) => sum + count, times.length - answered.length),
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
    rssMb: Math.round(rss / 2 ** 20),
    ...perMove(before, after, answered.length),
  };
}

await report(measure, values);
