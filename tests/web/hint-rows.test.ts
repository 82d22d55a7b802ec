import { expect, test } from 'vitest';
import { describeReason } from '../../src/games/mythos/wording/advice-reasons.ts';
import { rowsOf } from '../../src/web/play/hint/rows.ts';

const screens = { describeChoice: () => 'Play Sakura at Mission B', describeReason };
const reason = (code: string, params = {}, lacking = false) => ({ code, params, lacking, usually: false });
const reasonsOf = (why, givesUp = []) => rowsOf({ screens, moves: [{ choice: {}, why, givesUp }] })[0].reasons;

test('a move is not said to win a Mission that it only leads to', () => {
  const wins = (later: boolean) => reason('winsMission', { mission: 'C', left: 1, points: 0, later });
  expect(reasonsOf([wins(false), wins(true)])).toEqual([
    'Wins Mission C, which scores once more.',
    'Lets you go on to win Mission C, which scores once more.',
  ]);
});

test('the sentence that sums a move up comes last', () => {
  const givesUp = [reason('edge', { had: true }, true), reason('close', {}, true)];
  expect(reasonsOf([reason('income', { amount: 1 })], givesUp)).toEqual([
    'Gives up the Edge.',
    'Earns 1 more Chakra next round.',
    'Overall, it is about as good as the best move.',
  ]);
});

test('a move that was played is listed in the order of its chance, but never before the best', () => {
  const move = (chance: number) => ({ choice: { chance }, chance, why: [], givesUp: [] });
  const signsWith = (chance: number) =>
    rowsOf({ screens, moves: [0.5, 0.4, 0.3].map(move), tagged: [{ tag: 'Played', move: move(chance) }] })
      .map(({ sign }) => sign)
      .join('');
  expect([0.1, 0.45, 0.6].map(signsWith)).toEqual(['123P', '1P23', '1P23']);
});
