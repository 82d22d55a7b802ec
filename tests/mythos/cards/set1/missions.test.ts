import { expect } from 'vitest';
import { hidden, scenario, withTokens } from '../../scenario.ts';
import { POWER } from '../boards.ts';
import { lineTest } from '../line-test.ts';

lineTest('1-M01', 0, 'the winner gives 2 tokens to any Character, in time for later Missions', () => {
  const game = scenario({
    missions: { D: '1-M01' },
    you: { D: ['1-009'], C: [hidden('1-046')] },
    foe: { C: [POWER[1]] },
  }).endActions();
  expect(game.you.targets).toEqual(['1-009', 'hidden 1-046', POWER[1]]);
  game.you.target('1-046');
  expect([game.you.points, game.foe.points]).toEqual([6, 0]);
  expect(game.events.filter(({ type }) => type === 'tokens')).toMatchObject([{ amount: 2 }]);
});

lineTest('1-M02', 0, 'face-up Characters here have 1 more Power', () => {
  const game = scenario({
    missions: { D: '1-M02' },
    you: { D: ['1-009', hidden('1-046')], C: ['1-011'] },
    foe: { D: [POWER[4]] },
  });
  expect(['1-009', '1-046', '1-011', POWER[4]].map((id) => game.power(id))).toEqual([4, 0, 2, 5]);
});

lineTest('1-M03', 0, 'the loser must discard a card of their choice', () => {
  const game = scenario({
    missions: { D: '1-M03' },
    you: { hand: ['1-038'], D: ['1-009'] },
    foe: { hand: ['1-011', '1-046'] },
  }).endActions();
  expect(game.foe.canDecline).toBe(false);
  game.foe.card('1-046');
  expect([game.foe.hand, game.foe.discard, game.you.hand]).toEqual([['1-011'], ['1-046'], ['1-038']]);
});

lineTest('1-M04', 0, 'the winner defeats a hidden enemy anywhere', () => {
  const game = scenario({
    missions: { D: '1-M04' },
    you: { D: [POWER[0]], C: [hidden('1-046')] },
    foe: { D: ['1-009', hidden('1-047')] },
  }).endActions();
  expect(game.foe.targets).toEqual(['hidden 1-046']);
  game.foe.target('1-046');
  expect(game.you.discard).toEqual(['1-046']);
});

lineTest('1-M05', 0, 'the winner must take a face-up friend here back into hand, if there is one', () => {
  const game = scenario({
    missions: { D: '1-M05' },
    you: { D: ['1-009', '1-011', hidden('1-046')], C: ['1-038'] },
    foe: { D: [POWER[1]] },
  }).endActions();
  expect([game.you.targets, game.you.canDecline]).toEqual([['1-009', '1-011'], false]);
  game.you.target('1-011');
  expect(game.you.hand).toEqual(['1-011']);

  const onlyHidden = scenario({ missions: { D: '1-M05' }, you: { D: [withTokens(1, hidden('1-046'))] } }).endActions();
  expect([onlyHidden.you.points, onlyHidden.you.hand]).toEqual([4, []]);
});

lineTest('1-M06', 0, 'the winner draws 1', () => {
  const game = scenario({
    round: 4,
    missions: { D: '1-M06' },
    you: { deck: ['1-038'] },
    foe: { deck: ['1-046', '1-047'], D: ['1-009'] },
  }).endActions();
  game.foe.accept();
  expect([game.foe.hand, game.you.hand]).toEqual([['1-046'], []]);
});

lineTest('1-M07', 0, 'the winner moves a hidden friend from anywhere', () => {
  const game = scenario({
    missions: { D: '1-M07' },
    you: { D: ['1-009'], C: [hidden('1-046')] },
    foe: { D: [hidden('1-047')] },
  }).endActions();
  expect(game.you.targets).toEqual(['hidden 1-046']);
  game.you.target('1-046');
  expect(game.you.at('D')).toEqual(['1-009', 'hidden 1-046']);
});

lineTest('1-M08', 0, 'the winner puts a card from hand hidden in any Mission, for free', () => {
  const game = scenario({
    missions: { D: '1-M08' },
    you: { chakra: 0, hand: ['1-046', '1-047'], D: ['1-009'] },
  }).endActions();
  expect(game.waiting).toBe('you: putHidden');
  game.you.playHidden('1-047', 'C');
  expect([game.you.at('C'), game.you.hand]).toEqual([['hidden 1-047'], ['1-046']]);
});

lineTest('1-M09', 0, 'Characters here with 4 Power or more, tokens included, have 1 more', () => {
  const game = scenario({
    missions: { D: '1-M09' },
    you: { D: [POWER[3], POWER[4], withTokens(4, hidden('1-046'))], C: ['1-070'] },
    foe: { D: [withTokens(1, '1-009'), POWER[5]] },
  });
  expect([POWER[3], POWER[4], '1-046', '1-070', '1-009', POWER[5]].map((id) => game.power(id))).toEqual([
    3, 5, 5, 4, 5, 6,
  ]);
});

lineTest('1-M10', 0, 'adds 1 to both incomes, once it is in play', () => {
  const game = scenario({ missions: { D: '1-M10' } });
  expect([game.you.income, game.foe.income]).toEqual([6, 6]);

  const faceDown = scenario({ missions: { A: '1-M10' } });
  expect([faceDown.you.income, faceDown.foe.income]).toEqual([5, 5]);
});
