// Games that end by a claim or a ruling, over real sockets.
import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../src/core/outcome-of.ts';
import { checkRecord } from '../../src/core/record-file.ts';
import { overallStatus, verifyRecord } from '../../src/core/verify.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { findGame } from '../../src/games/registry.ts';
import { hostStateOf } from '../../src/host/host-state.ts';
import { missingFrom } from '../../src/server/tables/storage/presence.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { resultWords } from '../../src/web/features/events/parts/wording.ts';
import { diceGame, diceRecord } from '../core/dice.ts';
import { Client, call, MYTHOS, SHIPPUDEN, seatAt, start } from './client.ts';
import { served } from './served.ts';

const site = served({ waits: { away: 1, idle: 600 } });
const WAIT = { timeout: 30_000, interval: 200 };
const get = async (player, path) => (await call(site.origin, player, path)).body;
const isOver = ({ info, gameId, status }) => info.stage === 'over' && gameId === info.games.at(-1) && status.outcome;
const placings = ({ seats }) => seats.map(({ place, reason }) => `${place} ${reason}`);

async function leaveAndBeClaimable(leaver, stayer) {
  leaver.close();
  await expect
    .poll(() => stayer.act({ type: 'claim', seat: leaver.info.you.seat, how: 'win' }), WAIT)
    .toEqual({ ok: true });
}

test('conceding at a rated table whose other seats have gone to bots is a loss, and costs rating', async () => {
  const players = await site.players('Ana', 'Ben', 'Cy');
  const clients = await start(await seatAt([site.origin], players, { ...SHIPPUDEN, seats: 3, rated: true }));
  for (const client of clients) await client.request({ type: 'concede' });
  for (const [seat, player] of players.entries()) {
    const [past] = (await get(player, '/history/shippuden')).games;
    expect(past.you).toMatchObject({ place: 3, reason: 'conceded', verdict: 'lost' });
    expect(past.ratingChange).toBeLessThan(0);
    expect(await get(player, `/games/${past.id}/seat`)).toEqual({ seat });
    const [{ against }] = (await get(player, '/results/shippuden')).decks;
    expect(against).toMatchObject([{ lost: 1 }, { lost: 1 }]);
  }
  expect(await get(undefined, `/games/${clients[0].gameId}/seat`)).toEqual({});
});

test('a match’s next deal does not give someone who is away a new wait', () => {
  const missing = (games) => {
    const game = { dealtAt: 100_000, hostState: hostStateOf(diceGame(), diceRecord()).hostState };
    const context = { now: () => 120_000, waits: { away: 120, idle: 600 } };
    return missingFrom(context, { seats: [{ playerId: 'gone' }], games }, new Map([['gone', 0]]), game)[0].claimIn;
  };
  expect([missing(['first']), missing(['first', 'second'])]).toEqual([100_000, 0]);
});

describe('between the games of a match', () => {
  const slow = served({ waits: { away: 6, idle: 600 } });

  test('a claim awards the match, even to someone who is behind', async () => {
    const terms = { bestOf: 3, takeBacks: 'never' };
    const [ana, ben] = await start(await seatAt([slow.origin], await slow.players('Ana', 'Ben'), { ...MYTHOS, terms }));
    ben.close();
    await ana.until(({ pulse }) => pulse.missing[0]?.claimIn === 0);
    await ana.request({ type: 'concede' });
    await ana.do({ type: 'claim', seat: 1, how: 'win' });
    expect(placings(await ana.until(isOver))).toEqual(['1 stayed', '2 claimed']);
    expect(ana.status.match).toEqual({ wins: [2, 1], game: 2, winner: 0 });
    await expect(ana.do({ type: 'claim', seat: 1, how: 'win' })).rejects.toThrow('No game is running');
    const told = [];
    for (const id of ana.info.games) {
      const record = await checkRecord((await call(slow.origin, undefined, `/games/${id}`)).body, findGame);
      expect(overallStatus(verifyRecord(mythos, record, { commitment: record.deal.commitment }))).toBe('passed');
      told.push(placings(outcomeOf(mythos, record)));
    }
    expect(told).toEqual([
      ['2 conceded', '1 stayed'],
      ['1 stayed', '2 claimed'],
    ]);
  });
});

describe('in an event', () => {
  /** An online event of four. `begin` opens a round, and seats the players of its first table. */
  async function onlineEvent() {
    const [desk, ...players] = await site.players('Desk', 'A', 'B', 'C', 'D');
    const settings = { ...DEFAULT_SETTINGS, play: 'online', rounds: 1, cut: 2 };
    const path = `/events/${(await call(site.origin, desk, '/events', { settings })).body.code}`;
    const send = async (who, command) => expect((await call(site.origin, who, path, command)).status).toBe(200);
    for (const [entrant, player] of players.entries()) {
      await send(player, { type: 'join' });
      await send(player, { type: 'decklist', entrant, text: writeDecklist(READY_MADE[entrant]) });
    }
    const match = async (round, table = 1) => (await get(desk, `${path}/rounds/${round}`)).matches[table - 1];
    const settle = async (round, table, result) => {
      const { stamp, players: pair } = await match(round, table);
      await send(desk, { type: 'result', round, table, games: [], was: stamp, ...result(pair.map(({ id }) => id)) });
    };
    const begin = async (round) => {
      await send(desk, { type: 'pair', round });
      await send(desk, { type: 'begin', round });
      await expect.poll(async () => (await match(round)).code, WAIT).toBeDefined();
      const { code, players: pair } = await match(round);
      return start(await Promise.all(pair.map(({ id }) => Client.join(site.origin, players[id], code))));
    };
    return { desk, send, match, settle, begin };
  }

  test.each([
    ['a win', ([, other]) => ({ games: [other] }), ['2 ruling', '1 ruling'], 'lost'],
    ['a draw', () => ({ outcome: { kind: 'draw' } }), ['1 ruling', '1 ruling'], 'drew'],
    ['a loss for both', () => ({ outcome: { kind: 'bothLose' } }), ['2 ruling', '2 ruling'], 'lost'],
  ])('%s entered by the desk ends the running game, and is what History says', async (_, result, places, verdict) => {
    const { begin, settle } = await onlineEvent();
    const [first] = await begin(1);
    await settle(1, 1, result);
    expect(placings(await first.until(isOver))).toEqual(places);
    expect((await get(first.player, '/history/mythos')).games).toMatchObject([{ you: { reason: 'ruling', verdict } }]);
  });

  test('a claimed win is not called a concession, and a ruling between games ends the match', async () => {
    const { desk, send, begin, match, settle } = await onlineEvent();
    const [stayer, leaver] = await begin(1);
    await leaveAndBeClaimable(leaver, stayer);
    expect(resultWords(await match(1))).toBe(`${stayer.player.name} won (claimed)`);
    await settle(1, 2, ([one]) => ({ games: [one] }));

    const [one, other] = await begin(2);
    await other.request({ type: 'concede' });
    const entrant = (await match(2)).players[0].id;
    await send(desk, { type: 'penalise', entrant, penalty: 'disqualification', note: '' });
    expect(placings(await one.until(isOver))).toEqual(['2 ruling', '1 ruling']);
    expect(one.status.match).toMatchObject({ wins: [1, 0], winner: 1 });
    expect(resultWords(await match(2))).toBe(`${other.player.name} won (penalty)`);
  });
});
