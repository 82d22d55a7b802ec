import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { checkRecord } from '../../src/core/record-file.ts';
import { nextInMatch } from '../../src/host/next-game.ts';
import { diceGame, diceRecord, PEOPLE } from '../core/dice.ts';
import { openTable } from './table.ts';

const game = diceGame();
const THREE = [...PEOPLE, { name: 'East' }];
const WITH_BOT = [PEOPLE[0], { name: 'Genin', bot: 'genin' }];
const under = (terms, seats = PEOPLE, choices = []) =>
  diceRecord(choices, seats, { bestOf: 1, takeBacks: 'free', ...terms });
const calls = ({ entries }) => entries.flatMap(({ call }) => call ?? []);

describe('clocks', () => {
  beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
  afterEach(() => vi.useRealTimers());
  const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

  test('a chess clock runs only for whoever must decide, and gives nothing back (E7.3, E7.6)', async () => {
    const { seats, spectator } = await openTable(game, under({ clock: { kind: 'chess', seconds: 60 } }));
    await wait(10);
    await seats[0].choose('step');
    await wait(25);
    await seats[1].choose('step');
    expect(spectator.status().clock).toEqual({ kind: 'chess', seconds: 60, left: [50_000, 35_000], running: [0] });
  });

  test('it stands still during setup (E7.6)', async () => {
    const inSetup = { ...game, timing: { clocks: ['chess'], inSetup: ({ scores }) => scores[0] === 0 } };
    const { seats, stored } = await openTable(inSetup, under({ clock: { kind: 'chess', seconds: 5 } }));
    await wait(100);
    await seats[0].choose('step');
    expect(calls(stored)).toEqual([]);
    expect(seats[0].status().clock).toMatchObject({ left: [5000, 5000], running: [1] });
  });

  test('when it runs out the rules are told, once', async () => {
    const { stored } = await openTable(game, under({ clock: { kind: 'chess', seconds: 60 } }));
    await wait(59.999);
    expect(calls(stored)).toEqual([]);
    await wait(600);
    expect(calls(stored)).toEqual([{ kind: 'outOfTime', seat: 0 }]);
  });

  test('a game clock is shared, and time is called once, even mid-action, which a reload then keeps', async () => {
    const { seats, stored } = await openTable(game, under({ clock: { kind: 'game', seconds: 60 } }));
    await wait(20);
    await seats[0].choose('leap');
    expect(seats[1].status().clock).toMatchObject({ left: [40_000, 40_000], running: [0, 1] });
    await wait(600);
    const reopened = await openTable(game, stored);
    await wait(600);
    expect(calls(reopened.stored)).toEqual([{ kind: 'time' }]);
    expect(reopened.seats[0].status()).toMatchObject({ decision: { prompt: 'howFar' }, clock: { running: [] } });
  });

  test('a turn timer starts afresh each turn, and a bot finishes the turn of whoever runs out', async () => {
    const runBot = vi.fn(async ({ decision }) => (decision.prompt === 'turn' ? 'leap' : 'far'));
    const { seats } = await openTable(game, under({ clock: { kind: 'turn', seconds: 30 } }), runBot);
    await wait(29);
    await seats[0].choose('step');
    await wait(29);
    expect(runBot).not.toHaveBeenCalled();
    await wait(2);
    expect(seats[1].status()).toMatchObject({ view: { scores: [1, 3] }, clock: { left: [30_000, 30_000] } });
  });

  test('time while the game was closed is charged to nobody', async () => {
    const first = await openTable(game, under({ clock: { kind: 'chess', seconds: 60 } }));
    await wait(10);
    await first.seats[0].choose('step');
    first.host.close();
    await wait(3600);
    const { seats, stored } = await openTable(game, first.stored);
    expect(seats[0].status().clock.left).toEqual([50_000, 60_000]);
    expect(calls(stored)).toEqual([]);
  });

  test('a take-back gives no time back', async () => {
    const { seats } = await openTable(game, under({ clock: { kind: 'chess', seconds: 60 } }));
    await wait(10);
    await seats[0].choose('step');
    await seats[0].takeBack();
    expect(seats[0].status()).toMatchObject({ view: { scores: [0, 0] }, clock: { left: [50_000, 60_000] } });
  });
});

describe('take-backs by consent', () => {
  const answer = (seat, agreed) => seat.send({ type: 'answerTakeBack', seq: seat.status().seq, agreed });

  test('one happens when everyone else agrees, even if they answer the same status', async () => {
    const { seats } = await openTable(game, under({ takeBacks: 'byConsent' }, THREE, ['step']));
    await seats[0].takeBack();
    const { seq, takeBackAsked } = seats[2].status();
    expect(takeBackAsked).toEqual({ by: 0, awaited: [1, 2] });
    expect(await answer(seats[0], true)).toEqual({ type: 'rejected', problem: 'stale' });
    await answer(seats[1], true);
    expect(seats[0].status().view.scores).toEqual([1, 0, 0]);
    await seats[2].send({ type: 'answerTakeBack', seq, agreed: true });
    expect(seats[0].heard.at(-1)).toMatchObject({
      notice: { kind: 'takenBack' },
      status: { view: { scores: [0, 0, 0] } },
    });
  });

  test('a refusal is told, and the same move cannot be asked for again', async () => {
    const { seats } = await openTable(game, under({ takeBacks: 'byConsent' }, PEOPLE, ['step']));
    await seats[0].takeBack();
    await answer(seats[1], false);
    expect(seats[0].heard.at(-1).notice).toEqual({ kind: 'takeBackRefused', seat: 1 });
    expect(await seats[0].takeBack()).toEqual({ type: 'rejected', problem: 'noTakeBack' });
  });

  test('asking does not spoil a move that was on its way, and the move ends the request', async () => {
    const { seats } = await openTable(game, under({ takeBacks: 'byConsent' }, PEOPLE, ['step']));
    const { seq } = seats[1].status();
    await seats[0].takeBack();
    await seats[1].send({ type: 'choose', seq, choice: 'step' });
    expect(seats[0].status()).toMatchObject({ view: { scores: [1, 1] }, takeBackAsked: undefined });
  });

  test.each([
    ['where the terms allow none', under({ takeBacks: 'never' }, WITH_BOT, ['step', 'step'])],
    ['once a result counts', under({ takeBacks: 'byConsent' }, WITH_BOT, Array(39).fill('step'))],
    ['after a game of a match', under({ bestOf: 3 }, PEOPLE, Array(39).fill('step'))],
  ])('there is none %s', async (_, record) => {
    const { seats } = await openTable(game, record);
    expect(await seats[0].takeBack()).toEqual({ type: 'rejected', problem: 'noTakeBack' });
  });
});

describe('leaving', () => {
  test('with others playing on, a bot takes the seat for good', async () => {
    const { seats } = await openTable(game, diceRecord([], THREE));
    expect(seats[0].status().botTakesOver).toBe(true);
    await seats[0].send({ type: 'concede' });
    expect(seats[1].status()).toMatchObject({ view: { scores: [1, 0, 0] }, standIns: [{ seat: 0, left: true }] });
    expect(await seats[0].send({ type: 'return' })).toEqual({ type: 'rejected', problem: 'notNow' });
    await seats[1].send({ type: 'concede' });
    expect(seats[2].status().botTakesOver).toBe(false);
    await seats[2].send({ type: 'concede' });
    expect(seats[2].status().result.by).toBe('concession');
  });

  test('someone who was replaced takes the seat back, and the bot’s late answer is dropped', async () => {
    let reply = () => {};
    const { host, seats } = await openTable(game, diceRecord(), () => new Promise((resolve) => (reply = resolve)));
    await host.intervene(() => ({ kind: 'standIn', seat: 0, bot: 'genin', left: false }));
    expect(seats[0].status().decision).toBeUndefined();
    await seats[0].send({ type: 'return' });
    reply('leap');
    await seats[0].send();
    await seats[0].choose('step');
    expect(seats[0].status()).toMatchObject({ view: { scores: [1, 0] }, standIns: [] });
  });
});

describe('best of three', () => {
  test('the loser chooses who starts, and two wins take the match (E7.1, E7.5)', async () => {
    const one = await openTable(game, under({ bestOf: 3 }));
    await one.seats[1].send({ type: 'concede' });
    expect(one.seats[0].status().match).toEqual({ wins: [1, 0], game: 1, chooser: 1 });
    expect(await one.seats[0].send({ type: 'nextGame', first: 0 })).toEqual({ type: 'rejected', problem: 'notNow' });
    await one.seats[1].send({ type: 'nextGame', first: 1 }, { type: 'nextGame', first: 0 });
    expect(one.seats[0].status().match).toEqual({ wins: [1, 0], game: 1, next: 1 });
    expect(await checkRecord(one.stored, async () => game)).toEqual(one.stored);

    const two = await openTable(game, nextInMatch(game, one.stored, one.stored.seed));
    expect(two.seats[0].status()).toMatchObject({ waitingOn: [1], match: { wins: [1, 0], game: 2 } });
    await two.seats[1].send({ type: 'concede' });
    expect(two.seats[0].status().match).toEqual({ wins: [2, 0], game: 2, winner: 0 });
  });

  test('a bot that loses chooses to start', async () => {
    const { seats } = await openTable(game, under({ bestOf: 3 }, WITH_BOT, Array(39).fill('step')));
    expect(seats[0].status().match).toEqual({ wins: [1, 0], game: 1, next: 1 });
  });
});
