// The rules' notes are for explanations alone: asking for them changes nothing, and no event carries them.
import { expect, test } from 'vitest';
import { perform } from '../../src/core/action.ts';
import { DEALS, playGame } from './real-games.ts';

test('a game has the same events and states whether or not its notes are heard', () => {
  const kinds = new Set();
  for (const dealt of DEALS) {
    const { rules } = dealt.game;
    for (const { before, move, events, after } of playGame(dealt, 1, 60)) {
      const state = rules.clone(before);
      const heard = [];
      const sink = Object.assign((event) => heard.push(event), { note: ({ kind }) => kinds.add(kind) });
      perform(rules, state, move, sink);
      expect(JSON.stringify([heard, rules.clone(state)])).toBe(JSON.stringify([events, after]));
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['price', 'income', 'tagUnmet', 'noTarget', 'lineEnded']));
});
