// People who leave a table, or are made to, before and after its game.
import { expect, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { Client, call, MYTHOS, SHIPPUDEN, seatAt, start } from './client.ts';
import { atStage, runOut, WAIT } from './searcher.ts';
import { served } from './served.ts';

const site = served({ waits: { away: 1, idle: 600 } });
const seat = async (settings, names = ['North', 'South']) =>
  seatAt([site.origin], await site.players(...names), settings);
const visit = ({ player }, code) => Client.join(site.origin, player, code);
const tablesOf = async ({ player }) => (await call(site.origin, player, '/tables/mine')).body.map(({ code }) => code);

test('a game waits for someone who got ready and left, and starts when they are back', async () => {
  const [north, south] = await seat({ ...MYTHOS, rated: true });
  await south.ready(READY_MADE[1]);
  south.close();
  await north.until(({ pulse, info }) => info.seats[1]?.ready && pulse.missing.length > 0);
  await north.ready(READY_MADE[0]);
  expect(north.info).toMatchObject({ stage: 'open', seats: [{ ready: true }, { ready: true }] });
  await atStage(await visit(south, north.info.code), 'playing');
});

test('whoever the host removes is told, even if they were offline, until they sit down again', async () => {
  const [north, south, east] = await seat({ ...SHIPPUDEN, seats: 3 }, ['North', 'South', 'East']);
  south.close();
  await north.do({ type: 'remove', seat: 1 });
  await east.do({ type: 'stand' });
  const back = await visit(south, north.info.code);
  expect([north, back, east].map(({ info }) => info.removed)).toEqual([false, true, false]);
  await back.do({ type: 'sit' });
  expect(back.info.removed).toBe(false);
});

async function rematchOffered() {
  const [north, south] = await start(await seat(MYTHOS));
  await north.request({ type: 'concede' });
  const maker = await visit(north, await north.do({ type: 'rematch' }));
  await south.until(({ pulse }) => pulse.atRematch?.includes(0));
  return { maker, south };
}

test('a rematch is withdrawn when its maker leaves its table', async () => {
  const { maker, south } = await rematchOffered();
  await maker.do({ type: 'stand' });
  await south.until(({ pulse }) => !pulse.atRematch?.length);
  expect(await tablesOf(south)).toEqual([]);
  expect(await south.do({ type: 'rematch' })).not.toBe(maker.info.code);
});

test('a rematch is not on offer while its maker is away, and closes if they stay away', async () => {
  const { maker, south } = await rematchOffered();
  maker.close();
  await south.until(({ pulse }) => pulse.atRematch.length === 0);
  await site.db.updateTable('presence').set({ seen_until: 0 }).where('table_code', '=', maker.info.code).execute();
  await runOut(site.db, maker);
  await expect.poll(() => tablesOf(south), WAIT).toEqual([]);
  expect((await visit(south, south.info.code)).info.rematch).toBeUndefined();
});

test('a rematch stays open while its maker waits, and for good once it has been taken up', async () => {
  const { maker, south } = await rematchOffered();
  const stored = () =>
    site.db.selectFrom('tables').select(['stage', 'start_by']).where('code', '=', maker.info.code).executeTakeFirst();
  await runOut(site.db, maker);
  await expect.poll(async () => (await stored()).start_by, WAIT).toBeGreaterThan(0);
  await visit(south, maker.info.code);
  await runOut(site.db, maker);
  await expect.poll(stored, WAIT).toEqual({ stage: 'open', start_by: null });
});

test('a game conceded for good leaves its player’s tables, and one that a bot only minds does not', async () => {
  const clients = await start(await seat({ ...SHIPPUDEN, seats: 4 }, ['North', 'South', 'East', 'West']));
  const [north, south, east, west] = clients;
  east.close();
  const claim = { type: 'claim', seat: 2, how: 'replace' };
  await north.until(({ pulse }) => pulse.missing.length > 0);
  await expect.poll(() => north.act(claim), { ...WAIT, interval: 400 }).toEqual({ ok: true });
  // The second of two who press "Seat a bot" has what they asked for.
  expect(await south.act(claim)).toEqual({ ok: true });
  await west.request({ type: 'concede' });
  const { code } = north.info;
  expect(await Promise.all(clients.map(tablesOf))).toEqual([[code], [code], [code], []]);
});
