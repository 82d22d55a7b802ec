import { describe, expect, test } from 'vitest';
import { commitmentTo, newSecret, seedOf } from '../../src/core/deal.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { autoBuild } from '../../src/games/mythos/limited/auto-build.ts';
import { Client, call, DRAFT, MYTHOS, SHIPPUDEN, seatAt, start } from './client.ts';
import { passOrFirst, served } from './served.ts';

const site = served({ waits: { away: 1, idle: 600 } });
const seat = async (settings, names = ['North', 'South']) =>
  seatAt([site.origin], await site.players(...names), settings);
const api = (client, path, body = undefined) => call(site.origin, client?.player, path, body);
const withTerms = (settings, terms) => ({ ...settings, terms: { ...settings.terms, ...terms } });
const atStage = (client, stage) => client.until(({ info }) => info.stage === stage);

describe('getting a game', () => {
  test('a game is dealt from the key that was promised, and its record opens only at the end', async () => {
    const clients = await seat({ ...MYTHOS, rated: true });
    const [north, south] = clients;
    const [promised] = north.info.commitments;
    await start(clients);
    expect((await api(south, `/games/${north.gameId}`)).status).toBe(404);
    await Promise.all(clients.map((client) => client.play(passOrFirst)));
    await atStage(north, 'over');
    const { body: record } = await api(undefined, `/games/${north.gameId}`);
    expect(commitmentTo(record.deal.key)).toBe(promised);
    expect(record.deal.nonces).toHaveLength(2);
    expect(record).toMatchObject({ seed: seedOf(record.deal), terms: { takeBacks: 'never' } });
    expect((await api(north, '/history/mythos')).body.games).toMatchObject([{ id: north.gameId }]);
    const { body: leaderboard } = await api(north, '/leaderboard/mythos');
    expect(JSON.stringify(leaderboard)).toContain('North');
  });

  test('the lobby lists public tables only, and a code works as people type it', async () => {
    const [open] = await seat({ ...SHIPPUDEN, seats: 3, listed: true }, ['Host']);
    const [hidden] = await seat(MYTHOS, ['Private']);
    expect((await api(undefined, '/tables')).body).toMatchObject([{ code: open.info.code, names: ['Host'], seats: 3 }]);
    expect((await api(hidden, '/tables/mine')).body).toMatchObject([{ code: hidden.info.code }]);
    const typed = hidden.info.code.toLowerCase().replace(/..../, ' $&-');
    expect((await Client.join(site.origin, undefined, typed)).info.code).toBe(hidden.info.code);
  });

  test.each([
    [{ ...MYTHOS, seats: 3 }, 'This game seats 2 players.'],
    [withTerms(SHIPPUDEN, { clock: { kind: 'chess', seconds: 60 } }), 'This game has no such clock.'],
    [withTerms(SHIPPUDEN, { bestOf: 3 }), 'This game is not played as a match.'],
    [{ ...DRAFT, rated: true }, 'A draft cannot be rated.'],
    [{ ...MYTHOS, variant: { layout: 'slots', cards: { format: 'draft' } } }, /opened from its draft/],
  ])('impossible settings are refused with the reason: %#', async (settings, reason) => {
    await expect(seat(settings, ['Host'])).rejects.toThrow(reason);
  });

  test('a player may have only so many unfinished tables', async () => {
    const [player] = await site.players('Busy');
    const statuses = [];
    for (let made = 0; made < 21; made++) statuses.push((await call(site.origin, player, '/tables', MYTHOS)).status);
    expect(statuses).toEqual([...Array(20).fill(200), 429]);
  });

  test('only the owner arranges seats, and the table passes on or closes as people leave', async () => {
    const [north, south] = await seat({ ...SHIPPUDEN, seats: 3 });
    await expect(south.do({ type: 'addBot', seat: 2, bot: 'genin' })).rejects.toThrow('owner');
    await expect(south.do({ type: 'remove', seat: 0 })).rejects.toThrow('owner');
    await expect(north.do({ type: 'addBot', seat: 1, bot: 'genin' })).rejects.toThrow('not free');
    await expect(north.do({ type: 'addBot', seat: 7, bot: 'genin' })).rejects.toThrow('not free');
    await north.do({ type: 'stand' });
    await south.do({ type: 'addBot', seat: 0, bot: 'genin' });
    await south.do({ type: 'stand' });
    await expect(north.do({ type: 'sit' })).rejects.toThrow('closed');
  });

  test('an illegal deck is refused with the rule that it breaks', async () => {
    const [north] = await seat(MYTHOS);
    await expect(north.ready({ ...READY_MADE[0], cards: READY_MADE[0].cards.slice(1) })).rejects.toThrow('29');
    await expect(north.ready({ cards: 'all' })).rejects.toThrow('not a deck');
    expect(north.info.seats[0].ready).toBe(false);
  });

  test('a bot plays its seat, and a rematch keeps the seats and decks under a new key', async () => {
    const [north] = await seat(MYTHOS, ['North']);
    await north.do({ type: 'addBot', seat: 1, bot: 'genin' });
    await start([north]);
    await north.play(passOrFirst);
    await atStage(north, 'over');
    const code = await north.do({ type: 'rematch' });
    expect(await north.do({ type: 'rematch' })).toBe(code);
    const { info } = await Client.join(site.origin, north.player, code);
    expect(info).toMatchObject({ seats: [{ ready: false }, { bot: 'genin' }], you: north.info.you });
    expect(info.commitments).not.toEqual(north.info.commitments);
  });
});

describe('at the table', () => {
  test('a second tab sees each move, and a spectator can make none', async () => {
    const clients = await start(await seat(MYTHOS));
    const mover = clients.find(({ status }) => status.decision);
    const tab = await Client.join(site.origin, mover.player, mover.info.code);
    const spectator = await Client.join(site.origin, undefined, mover.info.code);
    const [choice] = mover.status.decision.options;
    expect(await spectator.choose(choice)).toEqual({ type: 'rejected', problem: 'notSeated' });
    await mover.choose(choice);
    await tab.until(({ status }) => status.seq === 1);
    expect(tab.status).toEqual(mover.status);
    expect(await tab.request({ type: 'choose', seq: 0, choice })).toEqual({ type: 'rejected', problem: 'stale' });
  });

  test('chat is kept as typed, and players do not hear spectators', async () => {
    const [north, south] = await start(await seat(MYTHOS));
    const [watcher] = await site.players('Watcher');
    const spectator = await Client.join(site.origin, watcher, north.info.code);
    await spectator.do({ type: 'say', text: 'Pass now' });
    await north.do({ type: 'say', text: "<b>'; drop table chat\u0000\u202e" });
    await spectator.until(({ chat }) => chat.length === 2);
    const late = await Client.join(site.origin, south.player, north.info.code);
    expect(late.chat).toMatchObject([{ name: 'North', seat: 0, text: "<b>'; drop table chat" }]);
    const answers = await Promise.all(Array.from({ length: 9 }, () => south.act({ type: 'say', text: 'Again' })));
    expect(answers.filter(({ ok }) => !ok)).toEqual([{ ok: false, refusal: { code: 'chatTooFast' } }]);
  });

  test('someone who has gone can be claimed against only after the wait', async () => {
    const [north, south] = await start(await seat(MYTHOS));
    const claim = { type: 'claim', seat: 1, how: 'win' };
    await expect(north.do(claim)).rejects.toThrow('cannot be claimed');
    south.close();
    await north.until(({ pulse }) => pulse.missing.length > 0);
    expect(north.pulse.missing).toMatchObject([{ seat: 1, why: 'away' }]);
    await expect(north.do({ ...claim, how: 'replace' })).rejects.toThrow('Claim the win');
    await expect.poll(() => north.act(claim), { interval: 400, timeout: 30_000 }).toEqual({ ok: true });
    expect(north.status).toMatchObject({ outcome: { seats: [{ place: 1 }, { place: 2, reason: 'claimed' }] } });
  });

  test('in Shippuden a bot takes the seat, until its player returns', async () => {
    const [north, south, east] = await start(await seat({ ...SHIPPUDEN, seats: 3 }, ['North', 'South', 'East']));
    east.close();
    await expect(north.do({ type: 'claim', seat: 2, how: 'win' })).rejects.toThrow('have a bot');
    const claim = () => north.act({ type: 'claim', seat: 2, how: 'replace' });
    await expect.poll(claim, { interval: 400, timeout: 30_000 }).toEqual({ ok: true });
    const hasPlayedRound = ({ status }) => status.view.turn.number > 3;
    await Promise.all([north, south].map((client) => client.play((options) => options.at(-1), hasPlayedRound)));
    const back = await Client.join(site.origin, east.player, north.info.code);
    expect(back.status.standIns).toEqual([{ seat: 2, left: false }]);
    expect((await back.request({ type: 'return' })).status.standIns).toEqual([]);
  });

  test('the server runs the clock: when time is up, the rules are told with nobody asking', async () => {
    const [north] = await start(await seat(withTerms(MYTHOS, { clock: { kind: 'game', seconds: 1 } })));
    await north.until(({ status }) => status.view.lastTurns !== null);
    expect(north.status.clock).toMatchObject({ left: [0, 0], running: [] });
  });

  test('in a match the loser chooses who starts, and every record stays sealed to the end', async () => {
    const [north, south] = await start(await seat(withTerms(MYTHOS, { bestOf: 3 })));
    const first = north.gameId;
    await south.request({ type: 'concede' });
    await south.request({ type: 'nextGame', first: 0 });
    await south.until(({ gameId }) => gameId !== first);
    expect(south.status).toMatchObject({ view: { first: 0 }, match: { game: 2, wins: [1, 0] } });
    expect((await api(north, `/games/${first}`)).status).toBe(404);
    await south.request({ type: 'concede' });
    await atStage(north, 'over');
    const records = await Promise.all(north.info.games.map((id) => api(north, `/games/${id}`)));
    expect(records.map(({ body }) => body.deal.commitment)).toEqual(north.info.commitments.slice(0, 2));
  });

  test('a fault in one game is logged, and leaves it and the others running', async () => {
    const [north] = await seat(MYTHOS, ['North']);
    await north.do({ type: 'addBot', seat: 1, bot: 'jonin' });
    await start([north]);
    if (north.status.decision) await north.choose(north.status.decision.options[0]);
    await north.until(({ messages }) => messages.some(({ type }) => type === 'fault'));
    expect(site.logs).toContainEqual(expect.objectContaining({ gameId: north.gameId, level: 'error' }));
    const others = await start(await seat(MYTHOS));
    await Promise.all(others.map((client) => client.play(passOrFirst)));
    await north.request({ type: 'concede' });
    expect(north.status.result.winners).toEqual([1]);
  });

  test('deleting an account takes its name and chat out of the games that it played', async () => {
    const [north, south] = await start(await seat(MYTHOS, ['North', 'Forget me']));
    await south.do({ type: 'say', text: 'Forget me' });
    await south.request({ type: 'concede' });
    expect(JSON.stringify((await api(south, '/account/export')).body)).toContain(north.info.code);
    await site.caller(south.player.cookie)('/account', 'DELETE', {});
    const again = await Client.join(site.origin, north.player, north.info.code);
    const { body: record } = await api(north, `/games/${north.gameId}`);
    expect(record.seats).toEqual([{ name: 'North' }, { name: 'Deleted player' }]);
    expect(JSON.stringify([again.info, again.chat])).not.toContain('Forget me');
  });
});

describe('limited play', () => {
  test('in Sealed the server owns the pool, and checks the deck against it', async () => {
    const [north, south] = await seat({
      ...MYTHOS,
      variant: { layout: 'slots', cards: { format: 'sealed', set: 1, boosters: 6 } },
    });
    const { pool } = south.info.you;
    expect(pool).toHaveLength(60);
    await south.do({ type: 'stand' });
    await south.do({ type: 'sit' });
    expect(south.info.you.pool).toEqual(pool);
    await expect(south.ready(autoBuild(north.info.you.pool, 'sealed'))).rejects.toThrow(/pool|opened/);
    await start(
      [north, south],
      [north, south].map(({ info }) => autoBuild(info.you.pool, 'sealed')),
    );
    expect(north.info.stage).toBe('playing');
  });

  test('a draft’s timer picks for the slow, a bot for whoever leaves, and its pools go on to games', async () => {
    const [north, south] = await seat(withTerms(DRAFT, { clock: { kind: 'turn', seconds: 1 } }));
    for (const free of [2, 3]) await north.do({ type: 'addBot', seat: free, bot: 'genin' });
    expect(north.info.seats.map(({ name }) => name)).toEqual(['North', 'South', 'Genin', 'Genin 2']);
    await start([north, south]);
    await north.until(({ status }) => status.seq >= 4);
    await south.request({ type: 'concede' });
    await north.request({ type: 'concede' });
    await atStage(north, 'over');
    expect(north.info.you.pool).toHaveLength(40);
    expect((await api(north, '/tables/mine')).body).toMatchObject([{ code: north.info.code, stage: 'over' }]);
    expect((await api(north, `/games/${north.gameId}`)).status).toBe(404);

    const against = north.info.seats.findIndex(({ bot }) => bot);
    const duel = await Client.join(site.origin, north.player, await north.do({ type: 'duel', seat: against }));
    expect(duel.info).toMatchObject({ parent: north.info.code, you: { pool: north.info.you.pool } });
    await expect(duel.ready(READY_MADE[0])).rejects.toThrow(/pool|opened/);
    await start([duel], [autoBuild(duel.info.you.pool, 'draft')]);
    await duel.request({ type: 'concede' });
    await south.until(({ info }) => info.duels[0]?.stage === 'over');
    expect(south.info.duels).toMatchObject([{ outcome: { seats: [{ reason: 'conceded' }, { place: 1 }] } }]);
  });
});

describe('guards', () => {
  test.each([
    ['another site’s page', { headers: { origin: 'https://elsewhere.example' } }, 'websocket error'],
    ['another protocol', { protocol: 0 }, 'outdated'],
  ])('a socket from %s is turned away', async (_, options, problem) => {
    const [north] = await seat(MYTHOS, ['North']);
    await expect(Client.join(site.origin, north.player, north.info.code, options)).rejects.toThrow(problem);
  });

  test('so is one for a table that does not exist', async () => {
    await expect(Client.join(site.origin, undefined, 'AAAAAAAA')).rejects.toThrow('noSuchTable');
  });

  test('malformed messages change nothing, and one too large ends the socket', async () => {
    const [north] = await start(await seat(MYTHOS));
    north.socket.emit('request');
    north.socket.emit('act', null, 'no function');
    expect(await north.act({ type: 'ready', nonce: 7 })).toMatchObject({ ok: false });
    expect(await north.act({ type: 'ready', nonce: newSecret() })).toMatchObject({ ok: false });
    expect(await north.request(null)).toEqual({ type: 'rejected', problem: 'malformed' });
    expect(await north.choose({ kind: 'win' })).toEqual({ type: 'rejected', problem: 'malformed' });
    expect(await north.choose({ kind: 'pass' })).toMatchObject({ type: 'refused' });
    expect(north.status.seq).toBe(0);
    await expect(north.act({ type: 'say', text: 'x'.repeat(70_000) })).rejects.toThrow('disconnected');
  });

  test('a flood is refused, and the other player is not held up', async () => {
    const [north, south] = await start(await seat(MYTHOS));
    await Promise.all(Array.from({ length: 1300 }, () => north.request(null)));
    expect(north.messages).toContainEqual({ type: 'rejected', problem: 'tooFast' });
    expect((await south.request({ type: 'concede' })).status.result.winners).toEqual([0]);
  });
});
