import { expect, test, vi } from 'vitest';
import { simulate } from '../../src/analysis/simulate.ts';
import { addTallies, gainInterval, winInterval } from '../../src/analysis/tally.ts';
import { diceGame } from '../core/dice.ts';

const BATCH = { seed: 'test', bots: ['random', 'random'], check: true, from: 1, games: 30 };
const evenStart = (players) => ({ scores: players.map(() => 0) });
const run = (change = {}, game = diceGame(), deal = evenStart) => simulate(game, deal, { ...BATCH, ...change });

const PIECES = [1, 8, 15, 22, 29].map((from) => ({ from, games: Math.min(7, 31 - from) }));
const untimed = ({ effort: _, ...tally }) => tally;

function withRules(change) {
  const game = diceGame();
  return { ...game, rules: { ...game.rules, ...change } };
}

test('the tally is the same however a run is cut and ordered, and whether or not it is checked', () => {
  const pieces = PIECES.map((batch) => run(batch));
  expect(untimed(pieces.toReversed().reduce(addTallies))).toEqual(untimed(run()));
  expect(untimed(run({ check: false }))).toEqual(untimed(run()));
  expect(run({ seed: 'other' }).digest).not.toBe(run().digest);
});

test('seats rotate, and a win goes to the bot and not the seat', () => {
  const bots = ['random', 'random', 'random'];
  expect(run({ bots }, diceGame(), () => ({ scores: [99, 0, 0] })).wins).toEqual([10, 10, 10]);
  const favourLast = (players) => ({ scores: players.map((player) => (player === 2 ? 99 : 0)) });
  expect(run({ bots }, diceGame(), favourLast).wins).toEqual([0, 0, 30]);
});

test('a survey adds up by Character and ending, however the run is cut', () => {
  const game = { ...diceGame(), survey: () => ({ characters: ['hare', 'tortoise'], ending: 'finish', turns: 7 }) };
  const pieces = PIECES.map((batch) => run(batch, game, () => ({ scores: [0, 99] })));
  expect(pieces.reduce(addTallies)).toMatchObject({
    dealt: { hare: 30, tortoise: 30 },
    won: { hare: 0, tortoise: 30 },
    endings: { finish: 30 },
    turns: 210,
  });
});

test('decisions are counted, and no view is built unless a bot asks', () => {
  const view = vi.fn();
  // Seven leaps for the winner and six for the loser, at two choices each.
  expect(run({ bots: ['genin', 'genin'] }, withRules({ view })).decisions).toBe(30 * 26);
  expect(view).not.toHaveBeenCalled();
});

test('a game that throws is counted, and fails again when played alone', () => {
  const sometimes = (players, random) => {
    if (random.below(2) === 0) throw new Error('A bug');
    return evenStart(players);
  };
  const { games, errors, wins, failures } = run({}, diceGame(), sometimes);
  expect([games, wins[0] + wins[1] + errors, failures.length]).toEqual([30, 30, 5]);
  expect(run({ from: failures[4].game, games: 1 }, diceGame(), sometimes).failures).toEqual([failures[4]]);
});

test.each([
  ['a game that never ends', withRules({ apply: () => {} }), 'did not end'],
  ['a decision with no options', withRules({ decision: () => ({ prompt: 'turn', options: [] }) }), 'no options'],
  ['a listed option that is refused', withRules({ refusal: () => 'never' }), 'was refused: "never"'],
  [
    'a fault in the final state',
    { ...diceGame(), faults: ({ result }) => (result ? ['Lost a die'] : []) },
    'Lost a die',
  ],
])('%s is an error', (_, game, words) => {
  expect(run({ games: 1 }, game).failures).toEqual([{ game: 1, message: expect.stringContaining(words) }]);
});

test("the interval is Wilson's", () => {
  expect(winInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(winInterval(10, 10)).toEqual([expect.closeTo(0.7225, 4), expect.closeTo(1, 9)]);
});

test("the interval of a paired gain is Agresti and Min's", () => {
  // 30.5 and 10.5 of 102 pairs: 20/102, give or take 1.96 * sqrt(41 - 400/102) / 102.
  expect(gainInterval(30, 10, 100)).toEqual([expect.closeTo(0.0791, 4), expect.closeTo(0.3131, 4)]);
  expect(gainInterval(0, 0, 10)[1]).toBeGreaterThan(0.1);
});

test('each decision is timed for the bot that made it, whatever its seat', () => {
  const choose = vi.fn(({ decision }) => decision.options[0]);
  expect(run({ bots: ['random', { choose }] }).effort.decisions).toEqual([0, choose.mock.calls.length]);
});

test('genin is timed in the first game and every seventh after it', () => {
  const timed = (games: number) => run({ bots: ['genin', 'random'], games }).effort.decisions[0];
  expect(timed(1)).toBeGreaterThan(0);
  expect(timed(7)).toBe(timed(1));
  expect(timed(8)).toBeGreaterThan(timed(7));
});
