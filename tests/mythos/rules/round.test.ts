// M5, M10 and M11: turns, scoring, the End phase and the Edge.
import { describe, expect, test } from 'vitest';
import { rules } from '../../../src/games/mythos/rules/rules.ts';
import { hidden, scenario, withTokens } from '../scenario.ts';

describe('the round', () => {
  test('M5.7, M5.8: turns alternate until one passes, and the other then plays on', () => {
    const hand = ['1-009', '1-086', '1-038'];
    const game = scenario({ you: { hand }, foe: { hand } });
    game.you.play('1-009', 'D');
    expect(game.you.refusal({ kind: 'pass' })).toEqual({ code: 'notYourDecision' });
    game.foe.pass();
    game.you.play('1-086', 'D').playHidden('1-038', 'C');
    expect([game.waiting, game.view.round]).toEqual(['you: turn', 2]);
    expect(game.you.pass().view.round).toBe(3);
  });

  test('M5.7: a player with nothing to play is still asked to pass', () => {
    expect(scenario({ you: { chakra: 0, hand: ['1-009'] } }).you.options).toEqual([{ kind: 'pass' }]);
  });

  test('M5.3, M15.1: CHAKRA +X works face-up only, and on the Mission just turned up', () => {
    const game = scenario({ missions: { B: '1-M10' }, you: { D: ['1-005'] }, foe: { D: [hidden('1-005')] } });
    expect([game.endActions().you.chakra, game.foe.chakra]).toEqual([8, 7]);
  });

  test('M1.7: a short deck gives what it has, and an empty one loses nothing', () => {
    const game = scenario({ you: { deck: ['1-009'] } }).endActions();
    expect([game.you.hand, game.foe.hand, game.waiting]).toEqual([['1-009'], [], 'you: turn']);
  });

  test('M5.10, M5.11: tokens go, and everything else stays', () => {
    const game = scenario({ you: { hand: ['1-038'], D: [withTokens(2, '1-009'), withTokens(1, hidden('1-086'))] } });
    game.endActions();
    expect([game.tokens('1-009'), game.tokens('1-086')]).toEqual([0, 0]);
    expect([game.you.at('D'), game.you.hand]).toEqual([['1-009', 'hidden 1-086'], ['1-038']]);
  });

  test('M5.12: end-of-round effects follow scoring and still count tokens, in round 4 too', () => {
    const game = scenario({ round: 4, you: { D: [withTokens(1, '1-103')] }, foe: { C: ['1-086'] } }).endActions();
    expect([game.you.points, game.you.targets]).toEqual([3, ['1-103', '1-086']]);
    game.you.target('1-086');
    expect([game.you.hand, game.waiting]).toEqual([['1-103'], 'over']);
  });
});

describe('scoring', () => {
  test("M10.6: only the winner's face-up SCORE lines trigger, and in every round", () => {
    const deck = Array(6).fill('1-009');
    const game = scenario({ you: { deck, D: ['1-081', '1-086', hidden('1-081')] }, foe: { deck, D: ['1-081'] } });
    for (const held of [3, 6]) expect(game.endActions().you.accept().hand).toHaveLength(held);
    expect(game.foe.hand).toHaveLength(4);
  });

  test('M10.9, M10.10: a Character moved on counts again, and the first result stands', () => {
    const game = scenario({ you: { D: ['1-099'] } }).endActions();
    game.you.mission('C').decline();
    expect([game.you.points, game.you.at('C')]).toEqual([7, ['1-099']]);
  });

  test('M10.10: a Character moved back does not reopen a Mission', () => {
    const game = scenario({ you: { C: ['1-099'] } }).endActions();
    expect(game.you.mission('D').points).toBe(4);
  });

  test('M10.11, M10.13: losing triggers before the next Mission, and not when nobody wins', () => {
    const lost = scenario({ you: { D: ['1-051'] }, foe: { D: ['1-126'] } });
    lost.endActions().you.line('1-051');
    lost.foe.decline();
    expect([lost.you.at('C'), lost.you.points]).toEqual([['1-051'], 4]);

    const unwon = scenario({ turn: 'foe', you: { D: ['1-051'] }, foe: { hand: ['1-067'] } });
    unwon.foe.play('1-067', 'D');
    expect([unwon.endActions().you.at('D'), unwon.you.points]).toEqual([['1-051'], 0]);
  });

  test.each([
    ['a tie with the Edge', 'you', ['1-009'], undefined],
    ['a tie without it', 'foe', ['1-009'], 'forbidden'],
    ['0 to 0 with the Edge', 'you', [], 'forbidden'],
  ] as const)('M10.12: whether %s is currently winning', (_, edge, D, code) => {
    const { you } = scenario({ edge, you: { hand: ['1-040'], D }, foe: { D } });
    expect(you.refusal({ kind: 'play', card: '1-040', mission: 'D' })?.code).toBe(code);
  });
});

describe('the Edge', () => {
  test('M11.3: the first pass takes it at once, and the second changes nothing', () => {
    const game = scenario({ edge: 'foe', you: { D: ['1-079'] } });
    game.you.pass();
    expect([game.edge, game.power('1-079')]).toEqual(['you', 4]);
    game.foe.pass();
    expect([game.edge, game.waiting]).toEqual(['you', 'you: turn']);
  });

  test('M1.2, M11.4: the first pass of round 4 settles a tied game, and only a tied one', () => {
    const resultWith = (points) =>
      scenario({ round: 4, turn: 'foe', you: { points }, foe: { points: 7 } }).endActions().view.result;
    expect(resultWith(7)).toEqual({ winners: [1], scores: [7, 7], by: 'tiebreak' });
    expect(resultWith(8)).toEqual({ winners: [0], scores: [8, 7], by: 'score' });
  });

  test('M11.5: an effect takes it after the first pass', () => {
    const game = scenario({ edge: 'foe', you: { hand: ['1-148'] }, foe: { passed: true } });
    game.you.play('1-148', 'D').accept().pass();
    expect([game.edge, game.waiting]).toEqual(['you', 'you: turn']);
  });

  test('M11.5: a lock holds against a pass, for that round only', () => {
    const game = scenario({ you: { hand: ['1-148', '1-009'] } });
    game.you.play('1-148', 'D').accept();
    expect(game.endActions().edge).toBe('you');
    game.you.play('1-009', 'D');
    game.foe.pass();
    expect(game.edge).toBe('foe');
  });
});

test('a game that ends on a move loads back from its Position unchanged', () => {
  const game = scenario({ round: 4, you: { D: ['1-117'] } }).endActions();
  game.you.mission('C');
  expect(game.waiting).toBe('over');
  expect(rules.view(rules.fromPosition(rules.toPosition(game.state)), 'referee')).toEqual(game.view);
});
