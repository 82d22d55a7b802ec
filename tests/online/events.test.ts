import { expect, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { sayRefusal } from '../../src/protocol/refusals.ts';
import { sayAuditLine } from '../../src/tournaments/audit-words.ts';
import { call, start } from './client.ts';
import { eventAt, WAIT } from './event.ts';
import { served } from './served.ts';

const site = served();
const eventWith = (names, settings) => eventAt(site.origin, names, settings);

test('two people who pair at once pair one round, and reports made at once are all kept', async () => {
  const { desk, players, send, must, get } = await eventWith(['A', 'B', 'C', 'D'], {});
  const pairings = await Promise.all([1, 2].map(() => send(desk, 'pair', { round: 1 })));
  expect(pairings.map(({ status }) => status).sort()).toEqual([200, 409]);
  await must(desk, 'begin', { round: 1 });
  const { matches } = await get(undefined, '/rounds/1');
  const reports = matches.flatMap(({ table, players: pair }) =>
    pair.map(({ id }) => must(players[id], 'report', { round: 1, table, game: 1, winner: pair[0].id })),
  );
  await Promise.all(reports);
  expect(await get(undefined)).toMatchObject({ rounds: [{ open: 0 }], next: { do: 'pair', round: 2 } });
  expect((await get(undefined, '/standings')).rows.map(({ points }) => points)).toEqual([3, 3, 0, 0]);

  const [{ table, players: pair, stamp }] = (await get(desk, '/rounds/1')).matches;
  await must(desk, 'result', { round: 1, table, games: [pair[1].id], was: stamp });
  expect((await get(players[pair[1].id])).you).toMatchObject({ score: { points: 3 }, rank: expect.toBeOneOf([1, 2]) });
  const [{ by, line }] = (await get(desk, '/log')).lines;
  expect([by, sayAuditLine(line)]).toEqual(['Desk', expect.stringContaining('corrected from')]);
});

test('one table’s time leaves the room’s clock alone, and rulings are in the exports', async () => {
  const { desk, players, must, get, open } = await eventWith(['A', 'B', 'C', 'D'], {});
  await open(1);
  const [{ endsAt }] = (await get(desk)).rounds;
  const shortened = await must(desk, 'extend', { round: 1, table: 1, minutes: -1 });
  expect(shortened.rounds[0]).toMatchObject({ endsAt, extraMinutes: 0 });
  const extended = await must(desk, 'extend', { round: 1, minutes: 5 });
  expect(extended.rounds[0]).toMatchObject({ endsAt: endsAt + 300_000, extraMinutes: 5 });
  const { matches } = await get(undefined, '/rounds/1');
  expect(matches.map(({ extraMinutes }) => extraMinutes)).toEqual([-1, 0]);

  const [loser, winner] = matches[0].players.map(({ id }) => id);
  await must(desk, 'penalise', { entrant: loser, penalty: 'gameLoss', note: 'Late' });
  expect((await get(undefined, '/results')).rounds[0].matches[0]).toEqual({
    table: 1,
    players: expect.any(Array),
    games: [winner],
    outcome: { kind: 'win', winner, how: 'penalty' },
  });
  const { body } = await call(site.origin, players[loser], '/account/export');
  expect(body.events[0].rulings).toMatchObject([{ kind: 'gameLoss', note: 'Late', round: 1 }]);
});

test('decklists, keys and the log reach only the desk, and not a judge who plays', async () => {
  const { code, desk, players, send, must, get } = await eventWith(['A', 'B', 'C', 'D'], {});
  await must(desk, 'addPlayers', { players: [{ name: 'By hand' }] });
  await must(desk, 'pair', { round: 1 });
  const { judgeKey, entrants } = await get(desk, '/desk');
  const paths = ['', '/rounds/1', '/standings', '/pods', '/results', '/desk', '/log', '/decklists/1'];
  const sent = JSON.stringify(await Promise.all(paths.map((path) => get(players[0], path))));
  for (const secret of [READY_MADE[1].name, judgeKey, entrants[4].key, players[1].id])
    expect(sent).not.toContain(secret);
  await must(desk, 'openDecklist', { entrant: 1 });
  expect((await get(desk, '/decklists/1')).deck.name).toBe(READY_MADE[1].name);
  await must(players[0], 'becomeJudge', { key: judgeKey });
  expect(await sayRefusal((await send(players[0], 'openDecklist', { entrant: 1 })).body)).toContain('You are playing');
  expect(await sayRefusal(await get(players[0], '/decklists/1'))).toContain('not opened');
  expect((await call(site.origin, players[0], '/events')).body.events).toMatchObject([{ code, role: 'judge' }]);

  await site.caller(players[1].cookie)('/account', 'DELETE', {});
  expect((await get(desk, '/desk')).entrants[1].name).toBe('Deleted player');
  expect((await get(desk, '/log')).lines.filter(({ by }) => by === 'B')).toEqual([]);
});

test('whoever has read a decklist cannot enter, whoever has entered cannot read one, and it is logged', async () => {
  const { desk, players, send, must, get } = await eventWith(['A', 'B'], {});
  await must(players[1], 'decklist', { entrant: 1, text: `${writeDecklist(READY_MADE[1])}1x An unknown promo` });
  await must(desk, 'addPlayers', { players: [{ name: 'By hand' }] });
  expect(await sayRefusal(await get(desk, '/decklists/0'))).toContain('not opened');

  await must(desk, 'join');
  expect((await send(desk, 'openDecklist', { entrant: 1 })).status).toBe(403);
  expect((await get(desk, '/decklists/1')).deck).toBeUndefined();
  await must(desk, 'overrideDecklist', { entrant: 1, note: 'I know the promo' });
  await must(desk, 'status', { entrants: [3], status: 'removed' });

  for (const _twice of [1, 2]) await must(desk, 'openDecklist', { entrant: 0 });
  const { key } = (await get(desk, '/desk')).entrants[2];
  for (const way of [{}, { key }])
    expect(await sayRefusal((await send(desk, 'join', way)).body)).toContain('You have read');
  const logged = (await get(desk, '/log')).lines.filter(({ line }) => line.code === 'decklistOpened');
  expect(logged.map(({ by, line }) => [by, sayAuditLine(line)])).toEqual([['Desk', 'Opened the decklist of A']]);
  expect((await get(players[0])).you.decklistReaders).toEqual(['Desk']);
});

test('an online round opens its games and collects their results, and records stay sealed to the end', async () => {
  const { desk, players, must, get, open, tableOf } = await eventWith(['A', 'B', 'C', 'D'], {
    play: 'online',
    rounds: 1,
    cut: 2,
  });
  await open(1);
  const clients = await start(await Promise.all(players.map(tableOf)));
  expect(clients[0].status.clock).toMatchObject({ kind: 'game', seconds: 1800 });
  await expect(clients[0].do({ type: 'stand' })).rejects.toThrow('An event arranges');
  for (const client of clients) if (client.info.you.seat === 1) await client.request({ type: 'concede' });
  const record = () => call(site.origin, undefined, `/games/${clients[0].gameId}`);
  expect((await record()).status).toBe(404);

  await open(2);
  const finalists = (await get(desk, '/rounds/2')).matches[0].players.map(({ id }) => players[id]);
  const [winner, loser] = await start(await Promise.all(finalists.map(tableOf)));
  expect(winner.status).toMatchObject({ clock: { kind: 'chess', seconds: 900 }, match: { game: 1 } });
  await loser.request({ type: 'concede' });
  await loser.request({ type: 'nextGame', first: 1 });
  await loser.until(({ status }) => status.match.game === 2);
  await loser.request({ type: 'concede' });
  await must(desk, 'finish');
  expect((await get(undefined, '/results')).standings[0].name).toBe(finalists[0].name);
  // Each played the list that they had handed in, whatever they sent on sitting down.
  expect((await record()).body.setup.decks.map(({ name }) => name)).toContain(READY_MADE[0].name);
});

test('a game stops once the desk has settled its match, and the others play on', async () => {
  const { desk, players, must, get, open, tableOf } = await eventWith(['A', 'B', 'C', 'D'], { play: 'online' });
  await open(1);
  const clients = await start(await Promise.all(players.map(tableOf)));
  const [settled, other] = (await get(desk, '/rounds/1')).matches;
  const [stopped, playing] = [settled, other].map(({ players: [{ id }] }) => clients[id]);
  await must(desk, 'result', { round: 1, table: settled.table, games: [settled.players[0].id], was: settled.stamp });
  await stopped.until(({ info }) => info.stage === 'over');
  expect(stopped.status.outcome.seats[stopped.info.you.seat]).toMatchObject({ place: 1, reason: 'ruling' });
  expect((await call(site.origin, players[settled.players[0].id], '/tables/mine')).body).toEqual([]);
  await playing.request({ type: 'concede' });
  await playing.until(({ info }) => info.stage === 'over');
  const { you } = await get(players[settled.players[0].id]);
  expect(you).toMatchObject({ score: { wins: 1 }, matches: [{ outcome: { winner: you.id } }] });
});

test('a no-show loses and is dropped, but someone who only looked at the event’s page is not absent', async () => {
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  const { desk, players, must, get, open } = await eventWith(names, { play: 'online' });
  await open(1);
  await expect.poll(async () => (await get(desk, '/desk')).noShows, WAIT).toHaveLength(3);
  const [both, one] = (await get(desk, '/rounds/1')).matches.map((match) => match.players.map(({ id }) => players[id]));
  for (const player of [...both, one[0]]) expect((await get(player)).graceLeft).toBeGreaterThan(0);
  const { noShows } = await get(desk, '/desk');
  expect([1, 2, 3].map((table) => noShows.find((each) => each.table === table).missing.length)).toEqual([0, 1, 2]);

  await site.db.updateTable('tables').set({ start_by: 0 }).where('start_by', 'is not', null).execute();
  await expect.poll(async () => (await get(desk, '/desk')).noShows, WAIT).toEqual([]);
  const outcomes = (await get(desk, '/rounds/1')).matches.map(({ outcome }) => outcome);
  expect(outcomes).toEqual([
    undefined,
    { kind: 'win', winner: players.indexOf(one[0]), how: 'absence' },
    { kind: 'bothLose' },
  ]);
  const { you } = await get(one[1]);
  expect(you.status).toBe('dropped');
  expect((await must(one[1], 'status', { entrants: [you.id], status: 'checkedIn' })).you.status).toBe('checkedIn');
});

test('an online Draft runs its pod, and its pools become the decks', async () => {
  const { desk, must, get, open } = await eventWith([], { play: 'online', format: 'draft' });
  await must(desk, 'addPlayers', { players: [1, 2, 3, 4].map((number) => ({ name: `Bot ${number}`, bot: 'random' })) });
  await must(desk, 'beginBuilding');
  await expect.poll(async () => (await get(desk, '/pods'))[0].drafting, WAIT).toBe(false);
  await open(1);
  await expect.poll(async () => (await get(desk)).next, WAIT).toEqual({ do: 'pair', round: 2 });
  await must(desk, 'openDecklist', { entrant: 0 });
  expect((await get(desk, '/decklists/0')).deck.cards).toHaveLength(20);
});
