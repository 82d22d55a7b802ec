// Starts the built server and plays real Mythos games against it over sockets. See docs/performance.md.
import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { fastRandom, pick } from '../src/core/random.ts';
import { Client, guest, MYTHOS, seatAt, start } from '../tests/online/client.ts';
import { startNode } from '../tests/online/nodes.ts';
import { temporaryFolder } from '../tests/server/folders.ts';
import { startPostgres, startRedis } from '../tests/server/services.ts';
import { countTraffic } from './traffic.js';

const MOVE_EVERY_MS = 2000;
const ANSWER_WITHIN_MS = 30_000;
const SET_UP_AT_ONCE = 16;
/** A random game has about 50 moves. */
const MOST_MOVES_AHEAD = 40;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1024' },
    seconds: { type: 'string', default: '20' },
    nodes: { type: 'string', default: '1' },
    main: { type: 'string', default: 'dist/cli/main.js' },
    json: { type: 'boolean' },
  },
});
const [games, seconds, nodeCount] = [values.games, values.seconds, values.nodes].map(Number);
if (![games, seconds, nodeCount].every((count) => Number.isInteger(count) && count > 0)) {
  console.error('--games, --seconds and --nodes take whole numbers from 1.');
  process.exit(2);
}

const random = fastRandom('bench');
const stops = [];

async function startNodes() {
  const data = temporaryFolder();
  stops.push(() => rmSync(data, { recursive: true }));
  const env = {};
  if (nodeCount > 1) {
    const [postgres, redis] = await Promise.all([startPostgres({ durable: true }), startRedis()]);
    stops.push(postgres.stop, redis.stop);
    Object.assign(env, { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url });
  }
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => startNode(values.main, data, env)));
  stops.push(...nodes.map((node) => () => node.end('SIGTERM')));
  return nodes.map(({ origin }) => origin);
}

async function mapLimited(items, work) {
  const results = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: SET_UP_AT_ONCE }, worker));
  return results;
}

/** With several nodes, opponents are always on different ones, which is the costly case. */
async function openGame(origins, index, players = undefined) {
  const own = [index, index + 1].map((place) => origins[place % origins.length]);
  players ??= await Promise.all(own.map((origin, seat) => guest(origin, `Seat ${seat}`)));
  return { index, players, acknowledged: 0, seats: await start(await seatAt(own, players, MYTHOS, { keep: false })) };
}

/** From sending the move until it is acknowledged and both players have it. Undefined if that never happens. */
async function timeMove(game) {
  const mover = game.seats.find(({ status }) => status.decision);
  const { seq, decision } = mover.status;
  const sentAt = performance.now();
  const made = async () => {
    if ((await mover.choose(pick(decision.options, random))).type !== 'update') return undefined;
    game.acknowledged++;
    for (const seat of game.seats) await seat.until(({ status }) => status.seq > seq);
    return performance.now() - sentAt;
  };
  const waiting = new AbortController();
  const late = setTimeout(ANSWER_WITHIN_MS, undefined, { signal: waiting.signal });
  return Promise.race([made(), late]).finally(() => waiting.abort());
}

/** On a real server the games are at every stage, not all making the same move together. */
async function playAhead(game) {
  for (let moves = random.below(MOST_MOVES_AHEAD); moves > 0 && game.seats[0].status.view.round < 4; moves--) {
    if ((await timeMove(game)) === undefined) throw new Error('A move was lost while the games were being set up');
  }
  return game;
}

/** One move every two seconds, with the games spread evenly over that time. A finished game is followed by another. */
async function play(origins, first, began, all, times) {
  let game = first;
  for (let due = (first.index / games) * MOVE_EVERY_MS; due < seconds * 1000; due += MOVE_EVERY_MS) {
    await setTimeout(Math.max(0, began + due - performance.now()));
    const time = await timeMove(game);
    times.push(time);
    if (time === undefined) return;
    if (!game.seats[0].status.result) continue;
    for (const seat of game.seats) seat.close();
    game = await openGame(origins, game.index, game.players);
    all.push(game);
  }
}

/** Acknowledged moves that a fresh connection is not told of. */
async function missingFrom(origin, { seats, acknowledged }) {
  const witness = await Client.join(origin, undefined, seats[0].info.code, { keep: false });
  witness.close();
  return Math.max(0, acknowledged - witness.status.seq);
}

async function metric(origins, name) {
  const pages = await Promise.all(origins.map(async (origin) => (await fetch(`${origin}/metrics`)).text()));
  return pages.reduce((sum, page) => sum + Number(page.match(new RegExp(`^${name} (\\S+)`, 'm'))[1]), 0);
}

async function measure() {
  const traffic = countTraffic();
  const origins = await startNodes();
  const all = await mapLimited(Array(games).fill(0), (_, index) => openGame(origins, index).then(playAhead));
  const times = [];
  const cpuBefore = await metric(origins, 'process_cpu_seconds_total');
  const bytesBefore = traffic();
  const began = performance.now();
  await Promise.all([...all].map((game) => play(origins, game, began, all, times)));
  const bytes = traffic() - bytesBefore;
  const cpu = (await metric(origins, 'process_cpu_seconds_total')) - cpuBefore;
  const rss = await metric(origins, 'process_resident_memory_bytes');
  const missing = await mapLimited(all, (game) => missingFrom(origins[0], game));
  for (const { seats } of all) for (const seat of seats) seat.close();
  const answered = times.filter((time) => time !== undefined).sort((a, b) => a - b);
  const percentile = (share) => Number(answered[Math.ceil(answered.length * share) - 1]?.toFixed(1));
  return {
    moves: answered.length,
    lost: missing.reduce((sum, count) => sum + count, times.length - answered.length),
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
    rssMb: Math.round(rss / 2 ** 20),
    cpuMsPerMove: Number(((cpu * 1000) / answered.length).toFixed(2)),
    bytesPerMove: Math.round(bytes / answered.length),
  };
}

try {
  const figures = await measure();
  if (values.json) console.log(JSON.stringify(figures));
  else console.table(figures);
} finally {
  for (const stop of stops.reverse()) await stop();
}
