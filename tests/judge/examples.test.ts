import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explain } from '../../src/judge/explanation.ts';
import { loadNotatedGame, readScenario } from '../../src/judge/position-file.ts';

const FOLDER = 'examples/positions';
const files = readdirSync(FOLDER);

async function run(number) {
  const scenario = await readScenario(
    readFileSync(`${FOLDER}/${files.find((name) => name.includes(`-${number}-`))}`, 'utf8'),
  );
  const { game, notation } = await loadNotatedGame(scenario.game);
  const { steps, state, pending } = explain(game, notation, scenario);
  const told = steps.flatMap((step) => step.told).filter(({ event }) => event);
  const of = (type, field) => told.filter(({ event }) => event.type === type).map(({ event }) => event[field]);
  return { state, told, pending, of, view: game.rules.view(state, 'referee') };
}

const pools = ({ state }) => [state.turn.power, state.turn.chakra];

const OUTCOMES = {
  x1: [
    ({ of, state }) => [of('scored', 'winner'), state.result.scores],
    [
      [0, 0, 1, 1, 1, 0, 0, 1, 0, 1],
      [22, 23],
    ],
  ],
  x2: [({ state }) => state.result.scores, [40, 0]],
  x3: [({ of }) => of('income', 'amount'), [7, 10]],
  x4: [
    ({ of }) => [of('played', 'price'), of('putHidden', 'from')],
    [
      [1, 1, 4, 1, 1, 3],
      ['deck', 'deck'],
    ],
  ],
  x5: [({ of }) => of('scored', 'winner'), [1, 1, undefined, 0]],
  x6: [
    ({ of, view }) => [of('scored', 'totals'), Object.values(view.figures.power).map(({ total }) => total)],
    [[[6, 7]], [4, 2, 7]],
  ],
  x7: [({ told }) => told.map(({ event }) => event.type), ['played', 'defeated', 'chakra', 'chakra', 'tokens']],
  x8: [({ of }) => of('hidden', 'who').map(({ card }) => card), ['1-015', '1-009']],
  x9: [({ of }) => of('moved', 'who').map(({ card }) => card), ['1-086']],
  x10: [({ state }) => [state.players[0].discard, state.attachments], [['2-091', '2-091'], []]],
  y3: [({ state }) => [state.result.scores, state.edge], [[13, 12], 1]],
  y4: [({ state, of }) => [state.edge, of('passed', 'tookEdge'), state.characters.length], [1, [false], 2]],
  z1: [(end) => [pools(end), end.of('bought', 'price'), end.state.players[0].discard], [[0, 1], [8], ['nagato']]],
  z2: [(end) => [pools(end), end.pending[0].moves.includes('P1 defeats Nagato')], [[7, 0], false]],
  z3: [pools, [7, 4]],
  z5: [({ state }) => state.ending, 'lineUp'],
  z7: [({ of, state }) => [of('shuffled', 'seat'), state.players.map(({ deck }) => deck.length)], [[1], [0, 6]]],
  z8: [
    ({ state }) => [state.stacks.handSign, state.players[0].owned.filter((card) => card === 'hand-sign')],
    [11, ['hand-sign']],
  ],
  z9: [(end) => [pools(end), end.of('undefended', 'seat'), end.of('defended', 'seat')], [[0, 1], [1], [2]]],
  z10: [(end) => [pools(end), end.of('discarded', 'seat'), end.of('gained', 'seat')], [[2, 0], [2, 3], [2]]],
  z11: [({ of }) => of('discarded', 'seat'), [1, 1, 1, 1, 0]],
  z12: [({ state }) => state.turn.chakra, 6],
  z13: [pools, [2, 2]],
  z14: [({ state }) => state.result, { winners: [1], scores: [24, 24], by: 'tiebreak' }],
};

test('every example has its outcome here', () => {
  expect(files.map((name) => name.split('-')[1]).sort()).toEqual(Object.keys(OUTCOMES).sort());
});

test.each(Object.entries(OUTCOMES))('%s comes out as the rules say', async (number, [figure, expected]) => {
  expect(figure(await run(number))).toEqual(expected);
});

test('the explanation itemises Power, and cites the rules', async () => {
  const { why, rules } = (await run('x6')).told.find(({ event }) => event.type === 'scored');
  expect(why).toContain('Kakashi Hatake 2 (3 printed, −1 from Itachi Uchiha)');
  expect(rules).toEqual(['M10.2', 'M15.3', 'M10.3', 'M10.5']);
});

test('the explanation never passes a stand-in off as a real card', async () => {
  expect((await run('z9')).told[0].why).toMatch(/^Jugo \(our stand-in\) reads/);
});
