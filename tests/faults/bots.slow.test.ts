// Real threads, whose bots think for as long as the test says.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BotPool, botPools } from '../../src/server/tables/common/bot-pool.ts';
import { builtNodes } from '../online/built-nodes.ts';
import { guest, MYTHOS, seatAt, start, tableOf } from '../online/client.ts';
import { eventAt } from '../online/event.ts';
import { passOrFirst } from '../online/served.ts';
import { temporaryFolder } from '../server/folders.ts';
import { eventually } from './support.ts';

const { node } = builtNodes();

const BOT = `module.exports = ({ gate, ms }) => {
  Atomics.wait(gate, 0, 0, ms);
  return 'a choice';
};`;

function poolOfOneThread(answerMs = 30_000, open = (file) => new BotPool(file, 1, answerMs)) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'bot.js'), BOT);
  const pool = open(join(folder, 'bot.js'));
  onTestFinished(async () => {
    await pool.close();
    rmSync(folder, { recursive: true });
  });
  const answered = [];
  /** Without `ms`, the bot thinks until its promise's `finish` is called. */
  const ask = (person, table, ms = Infinity, bot = 'kage') => {
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const done = pool.run({ gate, ms, bot }, { person, table }).then(() => answered.push(table));
    const finish = () => {
      Atomics.store(gate, 0, 1);
      Atomics.notify(gate, 0);
      return done;
    };
    return Object.assign(done, { finish });
  };
  return { ask, answered };
}

test('someone at one table is answered again and again while a crowd of bots holds the thread', async () => {
  const { ask, answered } = poolOfOneThread();
  const crowd = Array.from({ length: 32 }, (_, table) => ask('organiser', `event ${table}`));
  for (let moves = 0; moves < 3; moves++) await ask('player', 'own', 0);
  expect(answered).toEqual(['own', 'own', 'own']);
  await Promise.all(crowd.map(({ finish }) => finish()));
});

test('people take turns, however many tables each has, and so do one person’s tables', async () => {
  const { ask, answered } = poolOfOneThread();
  const [first, spare] = [ask('many', 'first'), ask('someone', 'spare')];
  const rest = [
    ...['A', 'A', 'A', 'B', 'C'].map((table) => ask('many', table, 0)),
    ask('few', 'X', 0),
    ask('few', 'Y', 0),
  ];
  await Promise.all([first.finish(), ...rest]);
  expect(answered).toEqual(['first', 'X', 'A', 'Y', 'B', 'C', 'A', 'A']);
  await spare.finish();
});

test('however many people wait for sage, another bot does not wait behind them', async () => {
  const { ask, answered } = poolOfOneThread(undefined, (file) => botPools(file, 1));
  const crowd = Array.from({ length: 8 }, (_, person) => ask(`person ${person}`, 'sage’s', Infinity, 'sage'));
  await Promise.all(['A', 'B'].map((table) => ask('player', table, 0)));
  expect(answered.sort()).toEqual(['A', 'B']);
  await Promise.all(crowd.map(({ finish }) => finish()));
});

test('the pilot is no opponent, and sage plays at a built server’s table', async () => {
  const { origin } = await node();
  const [player] = await seatAt([origin], [await guest(origin, 'Ana')], MYTHOS);
  expect(await player.act({ type: 'addBot', seat: 1, bot: 'pilot' })).toMatchObject({ ok: false });
  await player.do({ type: 'addBot', seat: 1, bot: 'sage' });
  await start([player]);
  await player.play(passOrFirst, ({ status }) => status.view.round > 1);
  expect(player.messages.filter(({ type }) => type === 'fault')).toEqual([]);
  expect(player.messages[0].seats[1]).toEqual({ name: 'Sage', bot: 'sage' });
}, 180_000);

test('a bot that never answers is given up, and waiting behind it does not count as thinking', async () => {
  const { ask, answered } = poolOfOneThread(2500);
  const [stuck, behind] = [ask('person', 'stuck'), ask('person', 'behind', 100)];
  await expect(stuck).rejects.toThrow('aborted');
  await behind;
  expect(answered).toEqual(['behind']);
});

test('a guest’s event of 64 Kage bots does not keep another table’s bot waiting behind it', async () => {
  const { origin } = await node();
  const { desk, must, get, open } = await eventAt(origin, [], { play: 'online' });
  await must(desk, 'addPlayers', {
    players: Array.from({ length: 64 }, (_, n) => ({ name: `Kage ${n}`, bot: 'kage' })),
  });
  await open(1);
  await eventually(async () => (await get(desk, '/rounds/1')).matches.every(({ code }) => code)).toBe(true);
  const stored = async () =>
    Number((await (await fetch(`${origin}/metrics`)).text()).match(/^shinobi_entries_total (\d+)/m)[1]);
  await eventually(stored).toBeGreaterThan(0);

  const [player] = await tableOf([origin], MYTHOS, 1);
  const storedMeanwhile = [];
  await player.until(({ status }) => status.decision);
  while (storedMeanwhile.length < 7 && !player.status.result) {
    const [before, { seq, decision }] = [await stored(), player.status];
    await player.choose(decision.options.find(({ kind }) => kind !== 'pass') ?? decision.options[0]);
    await player.until(({ status }) => status.decision || status.result);
    if (player.status.seq > seq + 1) storedMeanwhile.push((await stored()) - before - (player.status.seq - seq));
  }
  // In one line with the event's 32 tables, each move of this table's bot would let all of them go first.
  expect(Math.min(...storedMeanwhile)).toBeLessThan(16);
  expect((await get(desk)).rounds[0].open).toBeGreaterThan(16);
}, 180_000);
