import { describe, expect, test, vi } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../src/core/random.ts';
import { readRecord } from '../../src/core/record-file.ts';
import { replaySteps, replayView } from '../../src/core/replay.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { findGame } from '../../src/games/registry.ts';
import { openRecord } from '../../src/host/live-game.ts';
import { diceGame, diceRecord, PEOPLE } from '../core/dice.ts';
import { openTable } from './table.ts';

const SOLO = [{ name: 'North' }, { name: 'Bot', bot: 'random' }];
const friends = (choices, game = diceGame()) => openTable(game, diceRecord(choices));
const solo = (runBot) => openTable(diceGame(), diceRecord([], SOLO), runBot);
const rejected = (problem) => ({ type: 'rejected', problem });
const scores = (seat) => seat.status().view.scores;

/** A bot that answers only when the test lets it. */
function slowBot() {
  const answers = [];
  return { answers, runBot: () => new Promise((resolve) => answers.push(resolve)) };
}

describe('requests', () => {
  test('each viewer hears only their own events, view and decision', async () => {
    const { seats, spectator, join } = await friends();
    const [north, south] = seats;
    expect((await north.choose('roll')).beats).toMatchObject([{ event: { type: 'rolled' }, view: { viewer: 0 } }]);
    expect(south.heard.at(-1)).toMatchObject({ beats: [], status: { decision: { prompt: 'turn' } } });
    expect([north.status().decision, spectator.status().decision]).toEqual([undefined, undefined]);
    expect((await join(1).send()).log).toEqual([{ type: 'started' }]);
  });

  test('an illegal choice is refused with its reason, to its sender alone, and changes nothing', async () => {
    const { seats, stored, spectator } = await friends();
    expect(await seats[0].choose('far')).toEqual({ type: 'refused', reason: 'notAnOption' });
    expect(await seats[1].choose('step')).toEqual({ type: 'refused', reason: 'notYourTurn' });
    expect(stored.entries).toEqual([]);
    expect(spectator.heard).toHaveLength(1);
  });

  test.each([null, { type: 'cheat' }, { type: 'choose', seq: 0, choice: 7 }])('%j is malformed', async (request) => {
    expect(await (await friends()).seats[0].send(request)).toEqual(rejected('malformed'));
  });

  test("nobody acts from the gallery or a bot's seat", async () => {
    const { seats, spectator } = await solo();
    expect(await spectator.choose('step')).toEqual(rejected('notSeated'));
    expect(await seats[1].send({ type: 'concede' })).toEqual(rejected('notSeated'));
  });

  test('a double click does not answer the next question', async () => {
    const { seats, stored } = await friends();
    const click = (choice) => ({ type: 'choose', seq: 0, choice });
    expect(await seats[0].send(click('leap'), click('far'))).toEqual(rejected('stale'));
    expect(stored.entries).toHaveLength(1);
  });

  test('a concession ends the game for good, even mid-effect and out of turn', async () => {
    const { seats, stored } = await friends(['leap']);
    expect((await seats[1].send({ type: 'concede' })).status.result).toMatchObject({ winners: [0], by: 'concession' });
    expect(await seats[0].choose('far')).toEqual(rejected('gameOver'));
    expect(await seats[1].takeBack()).toEqual(rejected('noTakeBack'));
    expect((await openTable(diceGame(), stored)).seats[0].status()).toEqual(seats[0].status());
  });

  test('a listener who left hears no more, and a closed host stores no more', async () => {
    const { host, seats, spectator, stored } = await friends();
    spectator.leave();
    await seats[0].choose('step');
    host.close();
    await seats[1].choose('step');
    expect(spectator.heard).toHaveLength(1);
    expect(stored.entries).toHaveLength(1);
  });
});

describe('faults', () => {
  test('a move that cannot be stored is not shown, and can be made again', async () => {
    const { seats, store, stored } = await friends();
    store.failing = true;
    expect(await seats[0].choose('roll')).toEqual({ type: 'fault', message: 'The disk is full' });
    expect(scores(seats[0])).toEqual([0, 0]);
    store.failing = false;
    await seats[0].choose('roll');
    expect(stored).toMatchObject(diceRecord(['roll']));
  });

  test('rules that throw midway leave the game as it was', async () => {
    const game = diceGame();
    vi.spyOn(game.rules, 'apply').mockImplementationOnce((state) => {
      state.scores[0] = 99;
      throw new Error('A bug');
    });
    const [north] = (await friends([], game)).seats;
    expect(await north.choose('step')).toEqual({ type: 'fault', message: 'A bug' });
    await north.choose('step');
    expect(scores(north)).toEqual([1, 0]);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('Worker lost')), 'Worker lost'],
    ['chooses illegally', async () => 'far', 'illegal choice'],
  ])('a bot that %s loses nothing, and is asked again on reconnecting', async (_, broken, words) => {
    const { seats, join } = await solo(vi.fn(async () => 'step').mockImplementationOnce(broken));
    expect(await seats[0].choose('step')).toEqual({ type: 'fault', message: expect.stringContaining(words) });
    expect(scores(seats[0])).toEqual([1, 0]);
    await join(0).send();
    expect(scores(seats[0])).toEqual([1, 1]);
  });
});

describe('bots', () => {
  test('a bot is given its view and decision, and nothing else', async () => {
    const runBot = vi.fn(async () => 'step');
    await (await solo(runBot)).seats[0].choose('step');
    const view = { viewer: 1, scores: [1, 0], figures: [1, 0] };
    const decision = { prompt: 'turn', options: ['step', 'roll', 'leap'] };
    expect(runBot.mock.calls).toEqual([[{ game: 'dice', bot: 'random', seat: 1, view, decision }]]);
  });

  test('a bot is asked once, however many viewers join while it thinks', async () => {
    const { answers, runBot } = slowBot();
    await openTable(diceGame(), diceRecord(['step'], SOLO), runBot);
    expect(answers).toHaveLength(1);
  });

  test('an answer that arrives after a take-back is dropped', async () => {
    const { answers, runBot } = slowBot();
    const [north] = (await solo(runBot)).seats;
    await north.choose('step');
    await north.takeBack();
    await north.choose('step');
    answers[0]('step');
    await north.send();
    expect(scores(north)).toEqual([1, 0]);
  });

  test("a take-back in the middle of a bot's action leaves the person to move", async () => {
    const { answers, runBot } = slowBot();
    const [north] = (await openTable(diceGame(), diceRecord(['step', 'leap'], SOLO), runBot)).seats;
    await north.takeBack();
    answers[0]('far');
    await north.send();
    expect(north.status()).toMatchObject({ waitingOn: [0], view: { scores: [0, 0] } });
  });
});

describe('take-backs', () => {
  test("alone, one undoes the bot's reply too, and rewinds the generator", async () => {
    const [north] = (await solo(async () => 'roll')).seats;
    expect(await north.takeBack()).toEqual(rejected('noTakeBack'));
    await north.choose('roll');
    const rolled = scores(north);
    expect(await north.takeBack()).toMatchObject({
      type: 'sync',
      notice: { kind: 'takenBack', seat: 0 },
      log: [{ type: 'started' }],
      status: { view: { scores: [0, 0] }, canTakeBack: false },
    });
    await north.choose('roll');
    expect(scores(north)).toEqual(rolled);
  });

  test('one undoes a whole action, and is appended to the record', async () => {
    const { seats, stored } = await friends(['step', 'leap', 'far']);
    await seats[1].takeBack();
    expect(seats[1].status()).toMatchObject({ view: { scores: [1, 0] }, decision: { prompt: 'turn' } });
    expect(stored.entries.slice(3)).toMatchObject([{ kind: 'takeBack', keep: 1, seat: 1 }]);
  });

  test.each([
    ['something disclosed', ['roll']],
    ["the other's action", ['step', 'step']],
  ])('with a second person, one cannot cross %s', async (_, choices) => {
    const [north] = (await friends(choices)).seats;
    expect(north.status().canTakeBack).toBe(false);
    expect(await north.takeBack()).toEqual(rejected('noTakeBack'));
  });
});

describe('resuming', () => {
  test('a game stored mid-effect resumes at the same question', async () => {
    const [, south] = (await friends(['step', 'leap'])).seats;
    expect(south.heard).toMatchObject([{ notice: undefined, status: { seq: 2, decision: { prompt: 'howFar' } } }]);
    await south.choose('far');
    expect(scores(south)).toEqual([1, 3]);
  });

  const refusingLeaps = diceGame();
  refusingLeaps.rules.refusal = (_state, _seat, choice) => (choice === 'leap' ? 'notAnOption' : undefined);

  const retoldLeaps = diceGame();
  const { apply } = retoldLeaps.rules;
  retoldLeaps.rules.apply = (state, seat, choice, events) =>
    apply(state, seat, choice, (event) => events?.({ ...event, loudly: true }));

  test('a game that began under other rules tells everyone so, until it is over', async () => {
    const { seats, spectator, join } = await friends(['step'], { ...diceGame(), rulesVersion: 2 });
    await seats[1].choose('step');
    const late = join(0);
    await late.send();
    expect([seats[1], spectator, late].map((each) => each.status().rulesChanged)).toEqual([true, true, true]);
    await late.send({ type: 'concede' });
    expect(late.status().rulesChanged).toBeUndefined();
    expect((await friends(['step'])).spectator.status().rulesChanged).toBeUndefined();
  });

  test.each([
    ['make other things happen', retoldLeaps],
    ['refuse a pending choice', refusingLeaps],
    ['would have finished the action already', diceGame({ leaps: [] })],
  ])('if new rules %s, the game returns to its last Position and says so', async (_, game) => {
    const { seats, stored } = await friends(['leap', 'far', 'leap'], game);
    expect(seats[1].heard).toMatchObject([
      { notice: { kind: 'returnedToPosition' }, status: { view: { scores: [3, 0] }, decision: { prompt: 'turn' } } },
    ]);
    expect(stored.entries.at(-1)).toEqual({ kind: 'takeBack', keep: 2, time: { at: expect.any(Number) } });
  });
});

test.each([1, 2])('Mythos game %i resumes after every choice, and its file replays to the end', async (number) => {
  const random = fastRandom(`host ${number}`);
  const setup = { decks: [READY_MADE[number - 1], READY_MADE[number]], layout: 'slots' };
  let table = await openTable(mythos, openRecord(mythos, setup, PEOPLE, seedFrom(random)));
  while (!table.spectator.status().result) {
    const mover = table.seats[table.spectator.status().waitingOn[0]];
    expect((await mover.choose(pick(mover.status().decision.options, random))).type).toBe('update');
    const resumed = await openTable(mythos, table.stored);
    expect(resumed.seats.map((seat) => seat.status())).toEqual(table.seats.map((seat) => seat.status()));
    table = resumed;
  }
  const last = replaySteps(await readRecord(new Blob([JSON.stringify(table.stored)]), findGame)).at(-1);
  expect(last.result).toEqual(table.spectator.status().result);
  expect(replayView(mythos.rules, last, 0)).toEqual(table.seats[0].status().view);
});
