import { expect, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { sayAuditLine } from '../../src/tournaments/audit-words.ts';
import { listen } from '../server/alerts/listener.ts';
import { DETAILS, ok } from '../server/clubs/club.ts';
import { Client, call, guest, start } from './client.ts';
import { eventAt, WAIT } from './event.ts';
import { served } from './served.ts';

const site = served();
const eventWith = (names, settings) => eventAt(site.origin, names, settings);

test('an entry moves to a new phone with its seat in a running game, and is then that account’s alone', async () => {
  const { desk, players, must, get, open, tableOf } = await eventWith(['Ayame', 'B', 'C', 'D'], { play: 'online' });
  await open(1);
  const [old] = await start(await Promise.all(players.map(tableOf)));
  const { code, you } = old.info;
  await must(players[1], 'becomeJudge', { key: (await get(desk, '/desk')).judgeKey });
  await must(desk, 'issueEntryLink', { entrant: 0 });
  const { key } = (await get(desk, '/desk')).entrants[0];
  const exported = await call(site.origin, players[0], '/account/export');
  expect(exported.status).toBe(200);
  expect(JSON.stringify([await get(players[1], '/desk'), await get(players[0]), exported.body])).not.toContain(key);
  const lookUp = () => get(undefined, `/link?kind=entry&key=${key}`);
  expect(await lookUp()).toEqual({ isValid: true, entry: { id: 0, name: 'Ayame', hasPhone: true } });

  const phone = await guest(site.origin, 'New phone');
  await must(phone, 'join', { key });
  await old.until(({ info, status }) => !info.you && status.view.viewer === 'spectator');
  expect(await old.send({ type: 'concede' })).toBe('refused');
  expect([await lookUp(), (await get(players[0])).entryMoved]).toEqual([{ isValid: false }, true]);
  const logged = (await get(desk, '/log')).lines.slice(0, 2).map(({ by, line }) => [by, sayAuditLine(line)]);
  expect(logged).toEqual([
    ['New phone', 'The entry of Ayame moved to another account'],
    ['Desk', 'Made a new entry link for Ayame'],
  ]);

  await site.caller(players[0].cookie)('/account', 'DELETE', {});
  const moved = await Client.join(site.origin, phone, code);
  expect(moved.info).toMatchObject({ stage: 'playing', you: { seat: you.seat } });
  await moved.request({ type: 'concede' });
  expect((await get(phone)).you).toMatchObject({ name: 'Ayame', status: 'checkedIn', score: { losses: 1 } });
  await site.caller(phone.cookie)('/account', 'DELETE', {});
  expect(JSON.stringify([await get(desk, '/desk'), await get(desk, '/log')])).not.toContain('Ayame');
});

test('an entry that a club takes off the wrong phone leaves its seat in a running game', async () => {
  const { code, desk, players, open, tableOf } = await eventWith(['Ayame', 'B', 'C', 'D'], { play: 'online' });
  const club = `/clubs/${(await ok(call(site.origin, desk, '/clubs', DETAILS))).code}`;
  await ok(call(site.origin, desk, club, { type: 'moveEvent', event: code }));
  await open(1);
  const [wrong] = await start(await Promise.all(players.map(tableOf)));
  const { regulars } = await ok(call(site.origin, desk, `${club}/regulars`));
  const regular = regulars.find(({ name }) => name === 'Ayame').id;
  await ok(call(site.origin, desk, club, { type: 'release', regular }));
  await wrong.until(({ info, status }) => !info.you && status.view.viewer === 'spectator');
  expect(await wrong.send({ type: 'concede' })).toBe('refused');
});

test('late arrivals get online tables, which count the grace period down', async () => {
  const { desk, players, must, get, open, tableOf } = await eventWith(['A', 'B', 'C', 'D', 'E'], { play: 'online' });
  await open(1);
  for (const entrant of [5, 6, 7]) {
    players.push(await guest(site.origin, `Late ${entrant}`));
    await must(players[entrant], 'join');
    await must(players[entrant], 'decklist', { entrant, text: writeDecklist(READY_MADE[0]) });
  }
  expect((await get(desk, '/desk')).warnings).toEqual([{ kind: 'notCheckedIn', entrants: [5, 6, 7] }]);
  await must(desk, 'status', { entrants: [5, 6, 7], status: 'checkedIn' });
  const [{ bye }] = (await get(desk, '/desk')).warnings;
  await expect.poll(async () => (await get(desk, '/desk')).noShows, WAIT).toHaveLength(2);
  for (const entrants of [
    [5, 6],
    [7, bye],
  ]) {
    await must(desk, 'seatLate', { round: 1, entrants });
    const clients = await Promise.all(entrants.map((id) => tableOf(players[id])));
    expect(clients[0].pulse.confirmIn / 60_000).toBeCloseTo(5, 0);
    const [one, other] = await start(clients);
    expect(one.gameId).toBe(other.gameId);
  }
  expect((await get(desk, '/desk')).warnings).toEqual([]);
});

test('the desk hears of each call wherever it is, until that is answered', async () => {
  const { desk, players, must, get, open } = await eventWith(['A', 'B', 'C', 'D'], {});
  await must(players[3], 'becomeJudge', { key: (await get(desk, '/desk')).judgeKey });
  await open(1);
  const ears = await Promise.all([desk, players[3], players[2]].map(({ cookie }) => listen(site.origin, cookie)));
  const heard = () =>
    ears.map(({ alerts }) => alerts.flatMap(({ code, params }) => (code === 'judgeCall' ? params : [])));
  for (const player of players.slice(0, 2)) await must(player, 'callJudge', { note: '' });
  const latest = [{ name: 'B', table: (await get(players[1])).you.matches[0].table, others: 1 }];
  await expect.poll(heard, WAIT).toMatchObject([latest, latest, []]);
  for (const id of [0, 1]) await must(desk, 'answerCall', { id });
  await expect.poll(heard, WAIT).toEqual([[], [], []]);
  for (const ear of ears) ear.close();
});

test('the standings and the export name a champion only once a final is won', async () => {
  const { desk, must, get, open } = await eventWith(['A', 'B', 'C', 'D'], { rounds: 1, cut: 2 });
  const settle = async (round, resultOf) => {
    for (const { table, players, stamp } of (await get(desk, `/rounds/${round}`)).matches)
      await must(desk, 'result', { round, table, was: stamp, ...resultOf(players) });
  };
  await open(1);
  await settle(1, ([{ id }]) => ({ games: [id] }));
  await open(2);
  await settle(2, () => ({ games: [], outcome: { kind: 'bothLose' } }));
  expect((await get(desk, '/desk')).title).toEqual({ why: 'bothLost' });
  const running = await get(undefined, '/standings');
  await must(desk, 'finish');
  const { title, rows, mark } = await get(undefined, `/standings?since=${running.mark}`);
  expect([running.title, title]).toEqual([undefined, { why: 'bothLost' }]);
  expect(rows.map(({ top }) => top)).toEqual([2, 2, undefined, undefined]);
  expect((await get(undefined, '/results')).champion).toBeNull();

  const { id, name } = rows[1];
  await settle(2, () => ({ games: [id, id] }));
  expect((await get(undefined, `/standings?since=${mark}`)).title).toEqual({ champion: id, by: 'final' });
  expect((await get(undefined, '/results')).champion).toEqual({ id, name });
});
