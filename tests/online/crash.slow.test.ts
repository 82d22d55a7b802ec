// Real processes, killed without warning while moves are in flight.
import { describe, expect, test } from 'vitest';
import { installed } from '../programs.ts';
import { builtNodes, sharedServices } from './built-nodes.ts';
import { Client, DRAFT, MYTHOS, tableOf } from './client.ts';
import { finishAndFind, playNoting } from './noted-play.ts';
import { passOrFirst } from './served.ts';

const { node } = builtNodes();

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
    await finishAndFind(origin, again, acknowledged);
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
  const services = sharedServices();

  test('opponents on different nodes play on without Redis, and kill -9 of one loses nothing', async () => {
    const env = await services.newEnv();
    const [one, other] = await Promise.all([node({ env }), node({ env })]);

    const seats = await tableOf([one.origin, other.origin], MYTHOS);
    await seats[0].do({ type: 'say', text: 'Across' });
    await seats[1].until(({ chat }) => chat.length > 0);
    const bringBack = await services.shutDownRedis();
    await seats[0].request({ type: 'concede' });
    await seats[1].until(({ status, info }) => status.result && info.stage === 'over');
    await bringBack();

    await crashMidway([one.origin, other.origin], one, async () => other);
  }, 120_000);
});
