import { describe, expect, test } from 'vitest';
import { LEARNER, spoken, stopsOf } from '../../src/core/lesson.ts';
import { isSameChoice } from '../../src/core/same-choice.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { firstGame as mythosLesson } from '../../src/games/mythos/lessons/first-game.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { firstGame as shippudenLesson } from '../../src/games/shippuden/lessons/first-game.ts';
import { openLesson } from '../../src/web/features/learn/lesson-in-play.ts';
import { mythosPace } from '../../src/web/games/mythos/table/pace.ts';
import { paceFor } from '../../src/web/games/shippuden/table/pace.ts';
import { mythosMeasure, shippudenMeasure } from './measures.ts';

/** The host and the scripted rival wait on nothing but promises. */
const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A table's end of a lesson. */
async function sitDown(game, lesson, index) {
  const run = await openLesson(game, lesson, index);
  const connection = run.connect();
  const table = { run, status: undefined, log: [], beats: [], other: [] };
  connection.subscribe((message) => {
    if (!('status' in message)) return table.other.push(message);
    table.status = message.status;
    table.beats.push(...(message.beats ?? []));
    table.log.push(...(message.log ?? message.beats.map(({ event }) => event)));
  });
  await settled();
  const choose = (choice, seq = table.status.seq) => {
    connection.send({ type: 'choose', seq, choice });
    return settled();
  };
  return Object.assign(table, { choose });
}

/** Plays the lesson as a learner would, and gives the table as it stood at each step. */
async function playThrough(game, lesson) {
  const moments = [];
  let table: Awaited<ReturnType<typeof sitDown>>;
  for (const [index, stop] of stopsOf(lesson).entries()) {
    if (stop.script !== moments.at(-1)?.stop.script) table = await sitDown(game, lesson, index);
    table.run.at.set({ index });
    const { view, decision, seq, result } = table.status;
    const { state } = table.run.host.hostState.live;
    expect([seq, table.other], spoken(stop)).toEqual([stop.made, []]);
    const moment = { stop, view, decision, result, state, log: [...table.log], beats: [] };
    moments.push(moment);
    if (stop.move === undefined) continue;
    moment.option = decision.options.find((option) => isSameChoice(option, stop.move));
    expect(moment.option, spoken(stop)).toBeDefined();
    const next = game.rules.clone(state);
    game.rules.apply(next, LEARNER, stop.move);
    moment.after = game.rules.view(next, LEARNER);
    await table.choose(moment.option);
    expect(table.run.at.get()).toEqual({ index: index + 1 });
    moment.beats = table.beats.splice(0);
  }
  return moments;
}

const COUNT_WORDS = /\d|\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twice)\b/i;

describe.each([
  { game: mythos, lesson: mythosLesson, measure: mythosMeasure, pace: mythosPace, size: [20, 14, 443, 48, '5.5'] },
  {
    game: shippuden,
    lesson: shippudenLesson,
    measure: shippudenMeasure,
    pace: paceFor([LEARNER]),
    size: [30, 26, 533, 14, '6.6'],
  },
])('the $game.id lesson', async ({ game, lesson, measure, pace, size }) => {
  const moments = await playThrough(game, lesson);

  test('is played by the rules from sound positions, and the learner wins it', () => {
    for (const { position } of lesson.chapters) expect(game.schemas.position.parse(position)).toEqual(position);
    expect(moments.flatMap(({ state }) => game.faults(state, lesson.setup))).toEqual([]);
    expect(moments.filter(({ result }) => result)).toEqual([moments.at(-1)]);
    expect(moments.at(-1).result).toMatchObject({ winners: [LEARNER], by: 'score' });
  });

  test('states only numbers that are true of the table just then', () => {
    for (const moment of moments) {
      expect(moment.stop.say.english.replace(/\{\w+\}/g, '')).not.toMatch(COUNT_WORDS);
      for (const { of, is } of Object.values(moment.stop.figures ?? {}))
        expect.soft(measure(of, moment), `${of} in “${spoken(moment.stop)}”`).toBe(is);
    }
  });

  test('asks nothing that a table would answer by itself', () => {
    for (const { decision } of moments.slice(0, -1)) {
      expect(decision.prompt.kind === 'turn' || decision.options.length > 1).toBe(true);
    }
  });

  test('resumes at any step with the same table, and past its end at the end', async () => {
    for (const [index, { view }] of moments.entries())
      expect((await sitDown(game, lesson, index)).status.view).toEqual(view);
    expect((await sitDown(game, lesson, 999)).run.at.get().index).toBe(moments.length - 1);
  });

  test('answers any other move with a nudge, and leaves the game as it was', async () => {
    for (const [index, { stop, decision }] of moments.slice(0, -1).entries()) {
      const table = await sitDown(game, lesson, index);
      for (const option of decision.options.filter((each) => !stop.move || !isSameChoice(each, stop.move))) {
        table.run.at.set({ index });
        await table.choose(option);
        expect([table.run.at.get(), table.status.seq]).toEqual([{ index, strayed: {} }, stop.made]);
      }
    }
  });

  test('takes the second half of a double click for nothing', async () => {
    const index = moments.findIndex(({ stop }) => stop.move);
    const { move, made } = moments[index].stop;
    const table = await sitDown(game, lesson, index);
    await Promise.all([table.choose(move, made), table.choose(move, made)]);
    expect([table.run.at.get(), table.status.seq]).toEqual([{ index: index + 1 }, moments[index + 1].stop.made]);
  });

  // The method and these figures are in docs/learning.md.
  test('takes a slow reader under ten minutes, in steps that fit a phone', () => {
    const texts = moments.map(({ stop }) => spoken(stop));
    const words = texts.join(' ').split(' ').length;
    const moves = moments.filter(({ stop }) => stop.move).length;
    const watching = moments.flatMap(({ beats }) => beats).reduce((sum, beat) => sum + pace(beat, {}), 0) / 1000;
    const minutes = words / 150 + (moves * 6 + (moments.length - moves) * 3 + watching) / 60;
    expect([moments.length, moves, words, Math.round(watching), minutes.toFixed(1)]).toEqual(size);
    expect(minutes).toBeLessThan(10);
    expect(texts.filter((text) => text.length > 145)).toEqual([]);
  });
});

test('the last Mythos pass wins the game, where any play would lose it', async () => {
  const { state, decision } = (await playThrough(mythos, mythosLesson)).at(-2);
  const { rules } = mythos;
  const plays = decision.options.filter(({ kind }) => kind !== 'pass');
  expect(new Set(plays.map(({ kind }) => kind))).toEqual(new Set(['playHidden']));
  for (const play of plays) {
    const world = rules.clone(state);
    rules.apply(world, LEARNER, play);
    while (!rules.result(world)) {
      const [seat] = rules.waitingOn(world);
      const { options } = rules.decision(world, seat);
      rules.apply(
        world,
        seat,
        options.find(({ kind }) => kind === 'pass' || kind === 'decline'),
      );
    }
    expect(rules.result(world).winners).toEqual([1]);
  }
});

test('the Shippuden lesson plays Z1, where Kakashi’s Power would fall short', async () => {
  const moments = await playThrough(shippuden, shippudenLesson);
  const turn = moments.filter(({ view }) => view.archenemy === 'nagato');
  expect(turn.map(({ view }) => `${view.turn.power}/${view.turn.chakra}`).join(' ')).toBe(
    '0/0 2/1 4/2 4/3 4/3 8/4 8/1',
  );

  const { rules } = shippuden;
  const world = rules.clone(turn[3].state);
  rules.apply(world, LEARNER, { kind: 'option', option: 0 });
  rules.apply(world, LEARNER, turn[5].stop.move);
  expect(rules.refusal(world, LEARNER, turn[6].stop.move)).toEqual({ code: 'tooDear', price: 8, power: 7 });
});
