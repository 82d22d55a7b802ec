import { expect, test } from 'vitest';
import { ANSWER, ASK, CLOSED } from '../../../src/protocol/alerts.ts';
import { LIMITS } from '../../../src/server/alerts/limits.ts';
import { nudge } from '../../../src/server/alerts/nudges.ts';
import { call } from '../../online/client.ts';
import { eventAt, WAIT } from '../../online/event.ts';
import { atStage, paired, runOut, searcher } from '../../online/searcher.ts';
import { serverForTest } from '../databases.ts';
import { anaMeetsBen } from './hall.ts';
import { listen } from './listener.ts';

async function listening() {
  const site = await serverForTest();
  return { ...site, origin: await site.server.listen({ port: 0, host: '127.0.0.1' }) };
}

const alertsOf = (ear) => expect.poll(() => ear.alerts, WAIT);

test('a paper round is told when paired and when begun, and goes with a dismissal in any tab or a result', async () => {
  const { origin, db } = await listening();
  const { code, players, must, pair, begin } = await anaMeetsBen(origin, 'paper');
  const [ana, anaAgain, ben] = await Promise.all([0, 0, 1].map((at) => listen(origin, players[at].cookie)));
  expect(ana.alerts).toEqual([]);

  const table = await pair();
  const params = { event: code, round: { number: 1 }, table, opponent: 'Ben' };
  await alertsOf(ana).toMatchObject([{ code: 'paperRound', params: { ...params, hasBegun: false } }]);
  ana.dismiss('an alert that was never sent');
  ana.dismiss(ana.alerts[0].key);
  await alertsOf(anaAgain).toEqual([]);
  expect((await listen(origin, players[0].cookie)).alerts).toEqual([]);
  expect((await call(origin, players[0], '/account/export')).body.dismissedAlerts).toEqual([
    `round:${code}:1:${table}:1:posted`,
  ]);

  await begin();
  await alertsOf(ana).toMatchObject([{ params: { ...params, hasBegun: true } }]);
  await alertsOf(ben).toMatchObject([{ params: { opponent: 'Ana', hasBegun: true } }]);
  const lists = ben.lists;
  await must(players[0], 'report', { round: 1, table, game: 1, winner: 0 });
  await nudge(db, [players[1].id]);
  await alertsOf(ana).toEqual([]);
  await must(players[1], 'report', { round: 1, table, game: 1, winner: 0 });
  await alertsOf(ben).toEqual([]);
  expect(ben.lists).toBe(lists + 1);
});

test('an online round calls a player with its grace period, and an open socket alone is not showing up', async () => {
  const { origin, db } = await listening();
  const { desk, players, pair, begin, get, tableOf } = await anaMeetsBen(origin, 'online');
  const ben = await listen(origin, players[1].cookie);
  const table = await pair();
  await begin();
  const atTable = await tableOf(players[0]);
  const params = { table: atTable.info.code, match: { opponent: 'Ana' } };
  await alertsOf(ben).toMatchObject([{ code: 'tableWaiting', params }]);
  expect(ben.alerts[0].endsAt - ben.now).toBeGreaterThan(10_000);
  expect((await get(desk, '/desk')).noShows).toContainEqual(expect.objectContaining({ table, missing: [1] }));

  await get(players[1]);
  await runOut(db, atTable);
  await alertsOf(ben).toMatchObject([{ code: 'tableStarted', params }]);
  await atTable.until(({ status }) => status);
  await atTable.request({ type: 'concede' });
  await alertsOf(ben).toEqual([]);
});

test.each([
  ['online', 'draft', 'tableWaiting'],
  ['online', 'sealed', 'deckBuilding'],
  ['paper', 'draft', 'paperDraft'],
  ['paper', 'sealed', 'deckBuilding'],
])('the start of %s %s is told as %s', async (play, format, code) => {
  const { origin } = await listening();
  const { desk, players, must } = await eventAt(origin, ['Ana', 'Ben', 'Cy', 'Di'], { play, format, rounds: 1 });
  await must(desk, 'beginBuilding');
  await alertsOf(await listen(origin, players[0].cookie)).toMatchObject([{ code }]);
});

test('an open page keeps a search without asking, is told of the crowd and the pairing, and of a loss', async () => {
  const { origin, db } = await listening();
  const [ana, ben] = await Promise.all(['Ana', 'Ben'].map((name) => searcher(origin, name)));
  const [anas, bens] = await Promise.all([ana, ben].map(({ player }) => listen(origin, player.cookie)));
  const lease = async () => (await db.selectFrom('searches').select('seen_until').executeTakeFirst()).seen_until;
  await ana.search();
  const first = await lease();
  await alertsOf(anas).toMatchObject([{ code: 'searching', params: { about: 2, searching: 1 } }]);
  await expect.poll(lease, WAIT).toBeGreaterThan(first);

  await ben.search();
  const [atTable] = await paired(ben);
  await alertsOf(anas).toMatchObject([{ code: 'opponentFound', params: { table: atTable.info.code } }]);
  await atTable.ready();
  await runOut(db, atTable);
  await atStage(atTable, 'closed');
  await alertsOf(anas).toMatchObject([{ code: 'searchLost', params: { why: 'unconfirmed' } }]);
  await alertsOf(bens).toMatchObject([{ code: 'searching' }]);
  await ben.cancel();
  await alertsOf(bens).toEqual([]);
});

test('a visitor, another site and an ended session hear nothing, and a deleted account leaves no row', async () => {
  const { origin, db, caller } = await listening();
  const { desk, players, must } = await anaMeetsBen(origin, 'paper');
  const [ana, ben] = players;
  expect(await listen(origin, '')).toMatchObject({ closed: CLOSED.signedOut, lists: 0 });
  await expect(listen(origin, ana.cookie, { headers: { origin: 'https://example.org' } })).rejects.toThrow('403');

  const [anas, bens] = await Promise.all(players.map(({ cookie }) => listen(origin, cookie)));
  await caller(ana.cookie)('/account/sign-out', 'POST');
  await must(desk, 'pair', { round: 1 });
  await expect.poll(() => anas, WAIT).toMatchObject({ closed: CLOSED.sessionEnded, lists: 1 });

  await alertsOf(bens).toHaveLength(1);
  bens.dismiss(bens.alerts[0].key);
  await alertsOf(bens).toEqual([]);
  await caller(ben.cookie)('/account', 'DELETE', {});
  for (const table of ['dismissals', 'connections', 'nudges']) {
    expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toContain(ben.id);
  }
});

test('a page is answered, and is cut off for too many tabs, too many messages or too long a one', async () => {
  const { origin, guest, logs } = await listening();
  const { cookie } = await guest();
  const tabs = await Promise.all(Array.from({ length: LIMITS.tabsPerPlayer }, () => listen(origin, cookie)));
  expect(await listen(origin, cookie)).toMatchObject({ closed: CLOSED.overLimit });
  const [polite, chatty, wordy] = tabs;
  const heard = [];
  polite.socket.on('message', (data) => heard.push(String(data))).send(ASK);
  for (let sent = 0; sent <= LIMITS.messagesPerTenSeconds; sent++) chatty.socket.send('hello');
  wordy.socket.send('x'.repeat(LIMITS.messageBytes + 1));
  await expect
    .poll(() => [heard.includes(ANSWER), polite.closed, chatty.closed, wordy.closed], WAIT)
    .toEqual([true, undefined, CLOSED.overLimit, 1009]);
  expect(logs.filter(({ level }) => level === 'error')).toEqual([]);
});
