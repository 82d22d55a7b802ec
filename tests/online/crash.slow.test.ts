// Real processes, killed without warning while moves are in flight.
import { describe, expect, onTestFinished, test } from 'vitest';
import { fastRandom, pick } from '../../src/core/random.ts';
import { installed } from '../programs.ts';
import { startPostgres, startRedis } from '../server/services.ts';
import { builtNodes } from './built-nodes.ts';
import { Client, call, DRAFT, MYTHOS, tableOf } from './client.ts';
import { passOrFirst } from './served.ts';

const { node } = builtNodes();
const random = fastRandom('crash');

/** Plays until its socket ends or `stopped` says so, noting each move that was acknowledged as stored. */
async function playNoting(client, acknowledged, stopped) {
  try {
    while (!stopped()) {
      await client.until(({ status }) => status.decision || stopped());
      if (stopped()) return;
      const { seq, decision } = client.status;
      // Passing is left for later, so that the game outlasts the crash.
      const choice = pick(
        decision.options.length > 1 ? decision.options.filter(({ kind }) => kind !== 'pass') : decision.options,
        random,
      );
      expect((await client.choose(choice)).type).toBe('update');
      acknowledged.push({ client, seq, choice });
    }
  } catch (error) {
    if (!client.ended) throw error;
  }
}

/** Kills `victim` in the thick of three games and a draft, and finishes the games through `survivor()`. */
async function crashMidway(origins, victim, survivor) {
  const games = await Promise.all([1, 2, 3].map(() => tableOf(origins, MYTHOS)));
  const pod = await tableOf(origins, DRAFT);
  const clients = [...games.flat(), ...pod];
  const acknowledged = [];
  const isUnderWay = (client) => acknowledged.filter((move) => move.client === client).length >= 4;
  const stopped = () => {
    if (clients.every(isUnderWay)) victim.end('SIGKILL');
    return victim.hasExited();
  };
  await Promise.all(clients.map((client) => playNoting(client, acknowledged, stopped)));
  for (const client of clients) client.close();

  const surviving = await survivor();
  const { origin } = surviving;
  const rejoin = ({ player, info }) => Client.join(origin, player, info.code);
  for (const before of pod) {
    const picked = acknowledged.filter(({ client }) => client === before).map(({ choice }) => choice);
    expect((await rejoin(before)).status.view.own.picks).toEqual(expect.arrayContaining(picked));
  }
  for (const seats of games) {
    const again = await Promise.all(seats.map(rejoin));
    await Promise.all(again.map((client) => client.play(passOrFirst)));
    const { body: record } = await call(origin, undefined, `/games/${again[0].gameId}`);
    const own = acknowledged.filter(({ client }) => seats.includes(client));
    for (const { client, seq, choice } of own) {
      const { price: _, ...made } = choice;
      expect(record.entries[seq]).toMatchObject({ seat: client.info.you.seat, choice: made });
    }
  }
  return surviving;
}

test('on SQLite, kill -9 loses no acknowledged move and leaves no bot waiting', async () => {
  const first = await node();
  const [alone] = await tableOf([first.origin], MYTHOS, 1);
  await alone.until(({ status }) => status.decision);
  const second = await crashMidway([first.origin], first, node);
  const back = await Client.join(second.origin, alone.player, alone.info.code);
  await back.play(passOrFirst);
  expect(back.status.result.by).not.toBe('concession');
  expect(await second.end('SIGTERM')).toBe(0);
}, 120_000);

describe.runIf(installed('postgres', 'redis-server'))('on two nodes with PostgreSQL and Redis', () => {
  test('opponents on different nodes play on without Redis, and kill -9 of one loses nothing', async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    onTestFinished(() => Promise.all([postgres.stop(), redis.stop()]));
    const env = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
    const [one, other] = await Promise.all([node({ env }), node({ env })]);

    const seats = await tableOf([one.origin, other.origin], MYTHOS);
    await seats[0].do({ type: 'say', text: 'Across' });
    await seats[1].until(({ chat }) => chat.length > 0);
    await redis.stop();
    await seats[0].request({ type: 'concede' });
    await seats[1].until(({ status, info }) => status.result && info.stage === 'over');
    const redisAgain = await startRedis(redis.port);
    onTestFinished(redisAgain.stop);

    await crashMidway([one.origin, other.origin], one, async () => other);
  }, 120_000);
});
