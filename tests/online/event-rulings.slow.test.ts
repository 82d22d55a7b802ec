// The table and the event must tell the players the same.
import { describe, expect, test } from 'vitest';
import { checkRecord } from '../../src/core/record-file.ts';
import { findGame } from '../../src/games/registry.ts';
import { databases, nodeBeside, serverForTest } from '../server/databases.ts';
import { Client, call, start } from './client.ts';
import { eventAt, WAIT } from './event.ts';
import { served } from './served.ts';

const site = served();

/** The first match of a round that has been paired: seat 0 is `a`, and seat 1 is `b`. With `inCut`, a final. */
async function paired(inCut, origin = site.origin) {
  const made = await eventAt(origin, ['A', 'B', 'C', 'D'], { play: 'online', rounds: 1, cut: 2 });
  const { desk, must, get } = made;
  const round = inCut ? 2 : 1;
  await must(desk, 'pair', { round: 1 });
  if (inCut) {
    for (const { table, players, stamp } of (await get(desk, '/rounds/1')).matches)
      await must(desk, 'result', { round: 1, table, games: [players[0].id], was: stamp });
    await must(desk, 'pair', { round });
  }
  const match = async () => (await get(desk, `/rounds/${round}`)).matches[0];
  const [a, b] = (await match()).players.map(({ id }) => id);
  const lastRuling = async (id) => (await get(desk, '/desk')).entrants[id].rulings.at(-1).id;
  return {
    ...made,
    a,
    b,
    round,
    match,
    begin: () => must(desk, 'begin', { round }),
    sit: () => Promise.all([a, b].map((id) => made.tableOf(made.players[id]))),
    penalise: (entrant, penalty = 'gameLoss') => must(desk, 'penalise', { entrant, penalty, note: 'Secret' }),
    withdraw: async (id) => must(desk, 'withdraw', { ruling: await lastRuling(id) }),
    enter: async (games) => must(desk, 'result', { round, table: 1, games, was: (await match()).stamp }),
  };
}

async function playing(inCut) {
  const made = await paired(inCut);
  await made.begin();
  return { ...made, clients: await start(await made.sit()) };
}

const scored = (clients, wins) =>
  Promise.all(clients.map((client) => client.until(({ status }) => `${status.match.wins}` === `${wins}`)));

async function nextGame([one, other]) {
  const chooser = [one, other][one.status.match.chooser];
  const id = one.gameId;
  await chooser.request({ type: 'nextGame', first: 0 });
  await Promise.all([one, other].map((client) => client.until(({ gameId }) => gameId !== id)));
}

describe('a game loss in the cut', () => {
  test('given before the table opens, is the score that it starts from', async () => {
    const { a, b, begin, sit, penalise, match } = await paired(true);
    await penalise(a);
    await begin();
    const clients = await start(await sit());
    expect(clients[0].status.match).toEqual({ wins: [0, 1], game: 2 });
    expect(clients[0].info.ruled.notices).toMatchObject([{ kind: 'gameLoss', seat: 0 }]);
    await clients[0].request({ type: 'concede' });
    expect(clients[0].status.match).toMatchObject({ wins: [0, 2], winner: 1 });
    expect(await match()).toMatchObject({ games: [b, b], awarded: [0], outcome: { winner: b } });
  });

  test('given while the table waits, is told to its players and not to spectators', async () => {
    const { b, begin, sit, penalise } = await paired(true);
    await begin();
    const clients = await sit();
    await penalise(b);
    await clients[0].until(({ info }) => info.ruled?.result.wins[0] === 1);
    expect(JSON.stringify(clients[0].info)).not.toContain('Secret');
    expect((await Client.join(site.origin, undefined, clients[0].info.code)).info.ruled.notices).toEqual([]);
    await start(clients);
    expect(clients[1].status.match).toEqual({ wins: [1, 0], game: 2 });
  });

  test('ends the game being played, or between games takes the next', async () => {
    const { a, b, clients, penalise, match } = await playing(true);
    await clients[1].request({ type: 'concede' });
    await penalise(a);
    await scored(clients, [1, 1]);
    expect(clients[0].status).toMatchObject({
      match: { game: 2, chooser: 0 },
      outcome: { seats: [{ reason: 'ruling' }, {}] },
    });
    await nextGame(clients);
    await penalise(a);
    await scored(clients, [1, 2]);
    expect(clients[0].status.match.winner).toBe(1);
    expect(await match()).toMatchObject({ games: [a, b, b], outcome: { winner: b, how: 'penalty' } });
  });

  test('once withdrawn leaves the game going, and the match may need a fourth deal', async () => {
    const { desk, must, a, b, clients, penalise, withdraw, match } = await playing(true);
    await penalise(a);
    await scored(clients, [0, 1]);
    await nextGame(clients);
    await withdraw(a);
    await scored(clients, [0, 0]);
    expect(clients[0].status.outcome).toBeUndefined();
    await clients[0].until(({ info }) => info.ruled.notices[0].isWithdrawn);
    for (const loser of [0, 1]) {
      await clients[loser].request({ type: 'concede' });
      await scored(clients, [loser, 1]);
      await nextGame(clients);
    }
    await clients[1].request({ type: 'concede' });
    expect(clients[1].status.match).toEqual({ wins: [2, 1], game: 3, winner: 0 });
    expect(await match()).toMatchObject({ games: [b, a, a], outcome: { winner: a } });
    await must(desk, 'finish');
    await clients[0].until(({ info }) => info.stage === 'over');
    for (const id of clients[0].info.games) {
      const { body } = await call(site.origin, undefined, `/games/${id}`);
      expect((await checkRecord(body, findGame)).entries).toEqual(body.entries);
    }
  });

  test('withdrawn between games puts the score back', async () => {
    const { a, clients, penalise, withdraw } = await playing(true);
    await penalise(a);
    await scored(clients, [0, 1]);
    await withdraw(a);
    await scored(clients, [0, 0]);
    await nextGame(clients);
    expect(clients[1].status.match).toEqual({ wins: [0, 0], game: 1 });
  });

  test('that a crash kept from the table holds up the game’s end until it has arrived', async () => {
    const { code, a, b, clients, match } = await playing(true);
    const { seq } = await site.db.selectFrom('events').select('seq').where('code', '=', code).executeTakeFirst();
    const fact = JSON.stringify({ kind: 'ruled', ruling: { kind: 'gameLoss', entrant: a, note: '', round: 2 } });
    await site.db.insertInto('event_facts').values({ event_code: code, seq, at: 0, fact }).execute();
    await site.db
      .updateTable('events')
      .set({ seq: seq + 1, busy: 0 })
      .where('code', '=', code)
      .execute();
    expect(await clients[1].send({ type: 'concede' })).toBe('unconfirmed');
    await scored(clients, [0, 1]);
    expect((await match()).games).toEqual([b]);
  });
});

test('in Swiss, a game loss ends the game, and one for the opponent reopens the match at a new table', async () => {
  const { a, b, clients, sit, penalise, match } = await playing(false);
  await penalise(a);
  await clients[0].until(({ info }) => info.stage === 'over' && info.ruled?.result?.ending === 1);
  expect(clients[0].status.outcome.seats).toMatchObject([{ place: 2, reason: 'ruling' }, { place: 1 }]);
  await penalise(b);
  await clients[0].until(({ info }) => info.ruled.isMoved);
  const again = await start(await sit());
  expect(again[0].info.code).not.toBe(clients[0].info.code);
  await again[1].request({ type: 'concede' });
  expect(await match()).toMatchObject({ games: [a], outcome: { winner: a } });
});

test.each([
  ['a disqualification', ({ a, penalise }) => penalise(a, 'disqualification'), [1, 0], 'ruling'],
  ['a drop', ({ a, desk, must }) => must(desk, 'status', { entrants: [a], status: 'dropped' }), [1, 0], 'conceded'],
  ['the desk’s result', ({ a, b, enter }) => enter([a, b, b]), [1, 2], 'ruling'],
])('%s ends a match with the event’s own score', async (_, rule, wins, reason) => {
  const made = await playing(true);
  const { clients } = made;
  await clients[1].request({ type: 'concede' });
  await rule(made);
  await clients[0].until(({ status }) => status.match.winner === 1);
  expect(clients[0].status.match.wins).toEqual(wins);
  expect(clients[0].status.outcome.seats[0].reason).toBe(reason);
  expect((await made.match()).outcome.winner).toBe(made.b);
});

test.each(await databases())('a ruling reaches players on either of two nodes, with %s', async (_, newStorage) => {
  const first = await serverForTest(await newStorage());
  const nodes = [first, await nodeBeside(first)];
  const origins = await Promise.all(nodes.map(({ server }) => server.listen({ port: 0, host: '127.0.0.1' })));
  const { players, a, b, begin, penalise, match } = await paired(true, origins[0]);
  await begin();
  await expect.poll(async () => (await match()).code, WAIT).toBeDefined();
  const { code } = await match();
  const clients = await start(
    await Promise.all([a, b].map((id, seat) => Client.join(origins[seat], players[id], code))),
  );
  await penalise(a);
  await scored(clients, [0, 1]);
  expect((await match()).games).toEqual([b]);
  for (const client of clients) client.close();
});

test('a correction reaches a table that is over', async () => {
  const { a, clients, enter } = await playing(false);
  await clients[0].request({ type: 'concede' });
  await enter([a]);
  await clients[0].until(({ info }) => info.ruled);
  expect(clients[0].info.ruled.result).toEqual({ wins: [1, 0], ending: 0 });
});

test('extra time goes on the clocks, lasts the match, and can be withdrawn', async () => {
  const { desk, must, get, round, begin, sit } = await paired(true);
  await must(desk, 'extend', { round, minutes: 2 });
  await begin();
  const clients = await start(await sit());
  expect(clients[0].status.clock).toMatchObject({ seconds: 1020, left: [1_020_000, 1_020_000] });
  await must(desk, 'extend', { round, table: 1, minutes: 3 });
  await clients[0].until(({ status }) => status.clock.seconds === 1200);
  expect(clients[0].status.clock.left).toEqual([1_200_000, 1_200_000]);
  await clients[0].request({ type: 'concede' });
  await nextGame(clients);
  expect(clients[0].status.clock.seconds).toBe(1200);
  await must(desk, 'withdraw', { ruling: (await get(desk, '/desk')).extensions[0].id });
  await clients[0].until(({ status }) => status.clock.left[0] === 1_080_000);
});

test('clearing a no-show’s result brings them back to a new table, and tells them', async () => {
  const { desk, players, get, a, b, begin, sit, enter, match } = await paired(false);
  await begin();
  await expect.poll(async () => (await get(players[b])).graceLeft, WAIT).toBeGreaterThan(0);
  const { code } = await match();
  await site.db.updateTable('tables').set({ start_by: 0 }).where('code', '=', code).execute();
  await expect.poll(async () => (await get(desk, '/desk')).entrants[a].status, WAIT).toBe('dropped');
  await enter([]);
  expect((await get(players[a])).you).toMatchObject({
    status: 'checkedIn',
    rulings: [{ kind: 'noShow', isWithdrawn: true }],
  });
  expect((await start(await sit()))[0].info.code).not.toBe(code);
});
