import { expect, test } from 'vitest';
import { guest } from '../../online/client.ts';
import { eventAt, WAIT } from '../../online/event.ts';
import { serverForTest } from '../databases.ts';
import { listen } from './listener.ts';

const alertsOf = (ear) => expect.poll(() => ear.alerts, WAIT);

async function announced(date) {
  const { server } = await serverForTest();
  const origin = await server.listen({ port: 0, host: '127.0.0.1' });
  const event = await eventAt(origin, ['Ana', 'Ben'], { play: 'paper', date, time: '19:00', zone: 'Europe/Paris' });
  const { desk, must, get } = event;
  const change = async (changes) => must(desk, 'settings', { settings: { ...(await get(desk)).settings, ...changes } });
  return { ...event, change, origin, earOf: (player) => listen(origin, player.cookie) };
}

test('each move is told to those who entered before it, and a new fee is no move', async () => {
  const { players, must, change, origin, earOf } = await announced('2999-01-04');
  await change({ fee: '5 €' });
  const ana = await earOf(players[0]);
  expect(ana.alerts).toEqual([]);

  await change({ time: '20:00' });
  const when = { startsAt: Date.parse('2999-01-04T19:00Z') };
  await alertsOf(ana).toMatchObject([{ code: 'eventMoved', params: { when } }]);
  const cy = await guest(origin, 'Cy');
  await must(cy, 'join');
  expect((await earOf(cy)).alerts).toEqual([]);

  ana.dismiss(ana.alerts[0].key);
  await alertsOf(ana).toEqual([]);
  await change({ venue: { town: 'Lyon' } });
  await alertsOf(ana).toMatchObject([{ code: 'eventMoved', params: { venue: 'Lyon' } }]);
});

test('a cancellation reaches open pages and later visits, but not someone who has left', async () => {
  const { desk, players, must, earOf } = await announced('2999-01-04');
  const ana = await earOf(players[0]);
  await must(players[1], 'status', { entrants: [1], status: 'removed' });
  await must(desk, 'cancel');
  await alertsOf(ana).toMatchObject([{ code: 'eventCancelled' }]);
  expect((await earOf(players[0])).alerts).toEqual(ana.alerts);
  expect((await earOf(players[1])).alerts).toEqual([]);
});

test('nobody is told that an event of long ago is cancelled', async () => {
  const { desk, players, must, earOf } = await announced('2026-09-04');
  await must(desk, 'cancel');
  expect((await earOf(players[0])).alerts).toEqual([]);
});
