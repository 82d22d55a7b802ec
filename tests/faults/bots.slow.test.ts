// Real threads, whose bots think for as long as the test says.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BotPool } from '../../src/server/tables/common/bot-pool.ts';
import { builtNodes } from '../online/built-nodes.ts';
import { MYTHOS, tableOf } from '../online/client.ts';
import { eventAt } from '../online/event.ts';
import { temporaryFolder } from '../server/folders.ts';
import { eventually } from './support.ts';

const { node } = builtNodes();

const BOT = `module.exports = ({ gate, ms }) => {
  Atomics.wait(gate, 0, 0, ms);
  return 'a choice';
};`;

function poolOfOneThread(answerMs = 30_000) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'bot.js'), BOT);
  const pool = new BotPool(join(folder, 'bot.js'), 1, answerMs);
  onTestFinished(async () => {
    await pool.close();
    rmSync(folder, { recursive: true });
  });
  const answered = [];
  /** Without `ms`, the bot thinks until its promise's `finish` is called. */
  const ask = (person, table, ms = Infinity) => {
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const done = pool.run({ gate, ms }, { person, table }).then(() => answered.push(table));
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
