// Starts the built server and runs part of a paper event on it, with every phone open. See docs/performance.md.
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../src/tournaments/settings.ts';
import { call } from '../tests/online/client.ts';
import { countsIn } from './counts.js';
import { Hall, resultEveryMs, TABS } from './event/hall.js';
import { ASK_EVERY_MS } from './event/page.js';
import { Phone } from './event/phone.js';
import { eventUnderWay } from './event/setup.js';
import { report } from './report.js';
import { startCluster } from './server/cluster.js';

/** Of the run, after which the round's last result is in. */
const ROUND_ENDS_AFTER = 1 / 3;
const CONNECT_AT_ONCE = 256;

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '2048' },
    seconds: { type: 'string', default: '30' },
    nodes: { type: 'string', default: '1' },
    main: { type: 'string', default: 'dist/cli/main.js' },
    json: { type: 'boolean' },
  },
});
const [size, seconds, nodeCount] = countsIn(values, 'players', 'seconds', 'nodes');
if (size < FEWEST_PLAYERS || size > MOST_PLAYERS) {
  console.error(`An event has from ${FEWEST_PLAYERS} to ${MOST_PLAYERS} players.`);
  process.exit(2);
}

const requests = [];
const errors = [];

/** Everyone has the same address, as behind a hall's router. */
async function fillHall({ origins, storage }, stops) {
  const open = Math.ceil((seconds * 1000 * ROUND_ENDS_AFTER) / resultEveryMs(Math.ceil(size / 2)));
  const { code, round, ...people } = await eventUnderWay(origins[0], storage, { size, open });
  const phoneOf = (account, index, tab) =>
    new Phone(`${origins[index % origins.length]}/api/events/${code}`, account, tab, (made) => requests.push(made));
  const players = people.players.map((account, index) => phoneOf(account, index, TABS[index % TABS.length]));
  const desk = people.desk.map((account, index) => phoneOf(account, index, 'desk'));
  const phones = [...players, ...desk];
  stops.push(() => phones.map((phone) => phone.close()));
  for (let from = 0; from < phones.length; from += CONNECT_AT_ONCE) {
    await Promise.all(phones.slice(from, from + CONNECT_AT_ONCE).map((phone) => phone.listen()));
  }
  const read = async (path) => (await call(origins[0], undefined, `/events/${code}${path}`)).body;
  const matchesOf = async (number) => (await read(`/rounds/${number}`)).matches;
  const hall = new Hall({ players, desk, matchesOf, onError: (error) => errors.push(error) });
  stops.push(() => hall.close());
  return { hall, phones, round, read };
}

/** A quick answer is worth nothing if it leaves a page behind. */
async function checkPages(phones, read) {
  const { seq, rounds } = await read('');
  for (const { page } of phones) {
    await page.poll().catch((error) => errors.push(error));
    const { view } = page;
    if (view?.seq !== seq || view.rounds.length !== rounds.length) errors.push(new Error('A page was left behind'));
  }
}

/** From the organiser's tap to the last phone's alert, for the round that begins within the run. */
function alertFigures({ begunAt }, phones, round) {
  if (!phones.every((phone) => phone.isListening())) errors.push(new Error('A phone lost its alerts'));
  const told = phones.flatMap(({ toldAt }) => toldAt.get(round) ?? []);
  return {
    phonesAlerted: told.length,
    slowestAlertMs: Math.round(Math.max(0, ...told.map((at) => at - begunAt.get(round)))),
  };
}

async function measure(stops) {
  const cluster = await startCluster({ main: values.main, nodeCount, onPostgres: nodeCount > 1 }, stops);
  const { hall, phones, round, read } = await fillHall(cluster, stops);
  hall.openPages();
  while (errors.length === 0 && !phones.every(({ page }) => page.view)) await setTimeout(ASK_EVERY_MS);
  const [before, began] = [await cluster.used(), performance.now()];
  hall.play(round);
  await setTimeout(seconds * 1000);
  const closed = hall.close();
  const [after, ended] = [await cluster.used(), performance.now()];
  await closed;
  const timed = requests.filter(({ sentAt }) => sentAt >= began && sentAt < ended);
  await checkPages(phones, read);
  const alerts = alertFigures(hall, phones, round + 1);
  const times = timed.map(({ ms }) => ms).sort((a, b) => a - b);
  const bytes = timed.reduce((sum, request) => sum + request.bytes, 0);
  return {
    requests: timed.length,
    errors: errors.length,
    p99Ms: Number((times[Math.ceil(times.length * 0.99) - 1] ?? 0).toFixed(1)),
    coresUsed: Number(((after.cpuMs - before.cpuMs) / (ended - began)).toFixed(3)),
    kbPerSecond: Number((bytes / (ended - began)).toFixed(1)),
    ...alerts,
  };
}

await report(measure, values);
if (errors.length > 0) console.error('The first error:', errors[0]);
