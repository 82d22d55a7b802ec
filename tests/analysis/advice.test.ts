import { expect, test } from 'vitest';
import { advise } from '../../src/analysis/advice.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { describeReason } from '../../src/games/mythos/wording/advice-reasons.ts';
import { scenario } from '../mythos/scenario.ts';

const { rules } = mythos;
const [LEE, NINE_TAILS, ZAKU] = ['1-038', '1-134', '1-070'];

async function adviceIn({ state }, played) {
  const view = rules.view(state, 0);
  const request = { seat: 0, view, decision: rules.decision(state, 0), seed: 'advice', effort: 0.02, played };
  const advice = await advise(mythos, request);
  return { ...advice, say: (reasons) => reasons.map((reason) => describeReason(view, reason)).join(' ') };
}

test('a win that nothing unseen can spoil is called certain, and a pass is told what it gives up', async () => {
  const you = { chakra: 8, hand: [NINE_TAILS] };
  const game = scenario({ round: 4, edge: 'foe', you, foe: { passed: true, points: 5, hand: [LEE, ZAKU] } });
  const { moves, played, say } = await adviceIn(game, { kind: 'pass' });
  expect(moves[0]).toMatchObject({ chance: 1, choice: { kind: 'play', mission: 'A' } });
  expect(say(moves[0].why)).toBe('Wins the game, whatever the unseen cards are. Wins Mission A, for 6 points.');
  expect(moves[0].line.map(({ guessed }) => guessed)).not.toContain(true);
  expect(say(played.givesUp)).toMatch(/^Does not win Mission A, worth 6 points\./);
});

test('a win that takes a card yet to be drawn is not given as 100%', async () => {
  const you = { chakra: 5, hand: ['1-032'], deck: ['1-086', '1-009', '1-048', '1-086', '1-009', '1-048'] };
  const { moves } = await adviceIn(scenario({ round: 4, edge: 'foe', you, foe: { passed: true, points: 8 } }));
  expect(moves[0].why[0].code).toBe('unbeaten');
  expect(moves[0].chance).toBeGreaterThan(0.99);
  expect(moves[0].chance).toBeLessThan(1);
});
