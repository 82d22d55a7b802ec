import { expect, test } from 'vitest';
import { hidden, scenario, stack, withTokens } from '../../scenario.ts';
import {
  COST,
  expectImmune,
  foePlayed,
  offered,
  POWER,
  played,
  prices,
  revealed,
  upgraded,
  upgradePrices,
} from '../boards.ts';
import { lineTest } from '../line-test.ts';

lineTest('1-131', 0, 'gives 1 token to every other friendly Leaf Character in play', () => {
  const game = played('1-131', {
    you: { D: ['1-009', '1-086', hidden('1-046')], C: ['1-011'] },
    foe: { D: ['1-038'] },
  });
  game.you.accept();
  expect(['1-131', '1-009', '1-086', '1-046', '1-011', '1-038'].map((id) => game.tokens(id))).toEqual([
    0, 1, 0, 0, 1, 0,
  ]);
});

lineTest('1-132', 0, 'plays a Summon in any Mission for 5 less', () => {
  const game = played('1-132', { you: { hand: ['1-095', '1-009'] }, foe: { D: ['1-125'] } });
  expect(offered(game.you, 'play')).toEqual(['1-095']);
  expect(prices(game.you, '1-095')).toEqual({ D: 0, C: 0 });
});

lineTest('1-132', 1, 'the opponent picks their own Characters here to be defeated until 2 are left', () => {
  const game = upgraded('1-132', '1-008', {
    you: { D: ['1-019', '1-017', '1-021'] },
    foe: { D: ['1-009', '1-011', hidden('1-046'), '1-047'], C: ['1-038', '1-086', '1-070'] },
  });
  expect([game.foe.targets, game.foe.canDecline]).toEqual([['1-009', '1-011', 'hidden 1-046', '1-047'], false]);
  game.foe.target('1-009').target('1-046');
  expect([game.foe.at('D'), game.foe.at('C').length, game.you.discard]).toEqual([['1-011', '1-047'], 3, []]);
  expect(game.waiting).toBe('foe: turn');
});

test('1-132 counts a protected Character, and takes the others', () => {
  const game = upgraded('1-132', '1-008', { foe: { D: ['1-129', '1-130', '1-009'] } });
  expect(game.foe.at('D')).toEqual(['1-129', '1-130']);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-133', 0, 'hides an enemy here of Power 5 or less, and another anywhere of Power 2 or less', () => {
  const game = played('1-133', {
    you: { D: [POWER[0]] },
    foe: { D: [POWER[5], POWER[6], POWER[1]], C: [POWER[2], POWER[3]] },
  });
  expect(game.you.targets).toEqual([POWER[5], POWER[1]]);
  game.you.target(POWER[5]);
  expect([game.you.targets, game.you.canDecline]).toEqual([[POWER[1], POWER[2]], false]);
  game.you.target(POWER[2]);
  expect([game.foe.at('D'), game.foe.at('C')]).toEqual([
    ['hidden 1-086', POWER[6], POWER[1]],
    ['hidden 1-006', POWER[3]],
  ]);
});

lineTest('1-133', 1, 'defeats both instead', () => {
  const game = upgraded('1-133', '1-009', {
    you: { D: [POWER[0]] },
    foe: { D: [POWER[5], POWER[6]], C: [POWER[2], POWER[3], hidden('1-046')] },
  });
  expect(game.you.accept().targets).toEqual([POWER[5]]);
  game.you.target(POWER[5]);
  expect(game.you.targets).toEqual([POWER[2], 'hidden 1-046']);
  game.you.target(POWER[2]).accept();
  expect(game.foe.discard.sort()).toEqual([POWER[2], POWER[5]]);
});

test('1-133 may not spend the only candidate for the second pick on the first', () => {
  const game = played('1-133', { foe: { D: [POWER[5], POWER[2]] } });
  expect(game.you.targets).toEqual([POWER[5]]);
  game.you.target(POWER[5]);
  expect(game.foe.at('D')).toEqual(['hidden 1-086', 'hidden 1-006']);
});

test('1-133 still hides one enemy when only one pick can be made', () => {
  const game = played('1-133', { foe: { C: [POWER[2]] } });
  game.you.target(POWER[2]);
  expect(game.foe.at('C')).toEqual(['hidden 1-006']);
});

lineTest('1-134', 0, 'cannot be hidden or defeated by the enemy', () => {
  expectImmune('1-134');
});

lineTest('1-134', 1, 'hides any face-up Characters in play whose Power adds up to 6 or less', () => {
  const game = upgraded('1-134', '1-129', {
    you: { C: [POWER[1]] },
    foe: { D: [POWER[4], POWER[7], hidden('1-046')], C: [POWER[2], POWER[3], POWER[6]] },
  });
  expect(game.you.targets).toEqual([POWER[1], POWER[4], POWER[2], POWER[3], POWER[6]]);
  game.you.target(POWER[4]);
  expect([game.you.targets, game.you.canDecline]).toEqual([[POWER[1], POWER[2]], true]);
  game.you.target(POWER[2]);
  expect([game.foe.at('D'), game.foe.at('C')]).toEqual([
    ['hidden 1-045', POWER[7], 'hidden 1-046'],
    ['hidden 1-006', POWER[3], POWER[6]],
  ]);
  expect(game.waiting).toBe('foe: turn');
});

test('1-134 lets negative Power make room for more', () => {
  const game = upgraded('1-134', '1-129', { you: { D: ['1-128'] }, foe: { D: [POWER[0]], C: [POWER[7]] } });
  game.you.target(POWER[0]).target(POWER[7]);
  expect([game.foe.at('D'), game.foe.at('C')]).toEqual([['hidden 1-021'], ['hidden 1-140']]);
});

lineTest('1-135', 0, 'must play one of the top 3 cards at full price, and discards the others', () => {
  const game = played('1-135', { you: { hand: ['1-038'], deck: ['1-009', '1-086', '1-144', '1-046'] } });
  game.you.accept();
  expect([offered(game.you, 'play'), game.you.canDecline]).toEqual([['1-009', '1-086'], false]);
  game.you.play('1-086', 'C').accept();
  expect([game.you.at('C'), game.you.chakra, game.you.deck, game.you.discard.sort()]).toEqual([
    ['1-086'],
    2,
    ['1-046'],
    ['1-009', '1-144'],
  ]);
});

lineTest('1-135', 1, 'plays it for 4 less', () => {
  const game = upgraded('1-135', '1-011', { you: { deck: ['1-144', '1-009', '1-086', '1-046'] } });
  game.you.accept().accept();
  expect(offered(game.you, 'play')).toEqual(['1-009', '1-086', '1-144']);
  expect(prices(game.you, '1-144')).toEqual({ D: 2, C: 2 });
});

test("1-135 discards the others before the played card's lines resolve", () => {
  const game = played('1-135', { you: { deck: ['1-053', '1-086'] } });
  game.you.accept().play('1-053', 'C');
  expect(offered(game.you, 'play')).toEqual(['1-086']);
});

lineTest('1-136', 0, 'gains 1 Chakra for a defeat on either side anywhere, but not his own', () => {
  const game = played('1-041', { you: { C: ['1-136'] }, foe: { D: [hidden('1-046')] } });
  game.you.target('1-046');
  expect(game.you.chakra).toBe(8);

  const friend = foePlayed('1-041', { you: { D: [hidden('1-046')], C: ['1-136'] } });
  friend.foe.target('1-046');
  expect(friend.you.chakra).toBe(11);

  const himself = scenario({ turn: 'foe', you: { D: ['1-136'] }, foe: { hand: ['1-087'], D: ['1-086'] } });
  himself.foe.upgrade('1-087', '1-086').accept().target('1-136');
  expect([himself.you.chakra, himself.you.discard]).toEqual([10, ['1-136']]);
});

lineTest('1-136', 1, 'must defeat a face-up friend and any enemy, both here', () => {
  const game = upgraded('1-136', '1-014', {
    you: { D: ['1-009', '1-011', hidden('1-047')], C: ['1-038'] },
    foe: { D: [POWER[7], hidden('1-046')], C: ['1-086'] },
  });
  expect([game.you.targets, game.you.canDecline]).toEqual([['1-009', '1-011'], false]);
  game.you.target('1-009');
  expect(game.you.targets).toEqual([POWER[7], 'hidden 1-046']);
  game.you.target('1-046');
  expect([game.you.discard, game.foe.discard, game.you.chakra]).toEqual([['1-009'], ['1-046'], 8]);
});

test('1-136 defeats the one candidate if only one side has any', () => {
  const game = upgraded('1-136', '1-014', { foe: { D: [POWER[7]] } });
  expect([game.foe.discard, game.you.at('D')]).toEqual([[POWER[7]], ['1-136']]);
});

lineTest('1-137', 0, 'moves himself, before the MAIN picks its target', () => {
  const game = upgraded('1-137', '1-015', { round: 3, foe: { B: [stack('1-010', '1-009')] } });
  game.you.mission('B');
  expect(game.you.targets.sort()).toEqual(['1-010', '1-137']);
});

lineTest('1-137', 1, 'hides a stack of either side here', () => {
  const game = played('1-137', {
    you: { D: [stack('1-010', '1-009')] },
    foe: { D: [stack('1-018', '1-017'), '1-046'], C: [stack('1-039', '1-038')] },
  });
  expect(game.you.targets).toEqual(['1-010', '1-018']);
  game.you.target('1-018');
  expect(game.foe.at('D')).toEqual(['hidden 1-018', '1-046']);
});

lineTest('1-138', 0, 'can upgrade any cheaper Character but a Summon', () => {
  expect(upgradePrices('1-138', ['1-009', '1-086', '1-094', '1-144', hidden('1-046')])).toEqual({
    '1-009': 4,
    '1-086': 3,
  });
});

lineTest('1-138', 1, 'gains 2 points if what he covered had 6 Power or more, tokens included', () => {
  const game = upgraded('1-138', withTokens(1, POWER[5]));
  game.you.accept();
  expect(game.you.points).toBe(2);

  const weak = upgraded('1-138', POWER[5]);
  expect(weak.you.points).toBe(0);
  expect(weak.waiting).toBe('foe: turn');
});

test('1-138 cannot upgrade a cheaper Orochimaru', () => {
  expect(upgradePrices('1-138', ['1-050'])).toEqual({});
});

lineTest('1-139', 0, 'defeats an enemy anywhere that costs less than your number of hidden Characters', () => {
  const game = played('1-139', {
    you: { D: [hidden('1-009'), '1-019'], C: [hidden('1-011'), hidden('1-047')] },
    foe: { D: [COST[3], hidden('1-046')], C: [COST[2]] },
  });
  expect(game.you.targets).toEqual(['hidden 1-046', COST[2]]);
  game.you.target(COST[2]);
  expect(game.foe.discard).toEqual([COST[2]]);

  const noneHidden = played('1-139', { foe: { D: [hidden('1-046')] } });
  expect(noneHidden.waiting).toBe('foe: turn');
});

lineTest('1-139', 1, 'also hides a cheaper enemy with the name of the defeated one', () => {
  const game = upgraded('1-139', '1-074', {
    round: 4,
    you: { D: [hidden('1-046'), hidden('1-046'), hidden('1-046'), hidden('1-046'), '1-009'] },
    foe: { D: ['1-010', '1-011'], C: ['1-009'], B: ['1-010'], A: ['1-108'] },
  });
  game.you.target(game.foe.find('1-010', 'D')).accept();
  expect([game.foe.at('D'), game.foe.at('C'), game.foe.at('B'), game.foe.at('A'), game.you.at('D').at(-1)]).toEqual([
    ['1-011'],
    ['hidden 1-009'],
    ['1-010'],
    ['1-108'],
    '1-009',
  ]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-140', 0, 'the opponent discards their hand and draws as many, like it or not', () => {
  const game = played('1-140', {
    you: { hand: ['1-038'] },
    foe: { hand: ['1-009', '1-011'], deck: ['1-046', '1-047', '1-086'] },
  });
  game.foe.accept();
  expect([game.foe.hand, game.foe.discard.sort(), game.you.hand]).toEqual([
    ['1-046', '1-047'],
    ['1-009', '1-011'],
    ['1-038'],
  ]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-140', 1, 'defeats any Character that costs no more than the number discarded', () => {
  const game = upgraded('1-140', '1-090', {
    you: { D: [COST[1]] },
    foe: { hand: ['1-009', '1-011'], C: [COST[2], COST[3]] },
  });
  game.foe.accept();
  expect(game.you.targets).toEqual([COST[1], COST[2]]);
  game.you.target(COST[2]);
  expect(game.foe.at('C')).toEqual([COST[3]]);
});

test('1-140 reaches only cost 0 when the hand was empty', () => {
  const game = upgraded('1-140', '1-090', { foe: { C: [COST[1], hidden('1-046')] } });
  expect(game.you.targets).toEqual(['hidden 1-046']);
});

lineTest('1-141', 0, 'discards a card to hide an enemy here of Power 4 or less', () => {
  const game = played('1-141', {
    you: { hand: ['1-011'], D: [POWER[1]] },
    foe: { D: [POWER[3], POWER[4], POWER[5]], C: [POWER[2]] },
  });
  game.you.card('1-011');
  expect(game.you.targets).toEqual([POWER[3], POWER[4]]);
  game.you.target(POWER[4]);
  expect([game.you.discard, game.foe.at('D')]).toEqual([['1-011'], [POWER[3], 'hidden 1-045', POWER[5]]]);

  const noHand = played('1-141', { foe: { D: [POWER[4]] } });
  expect(noHand.waiting).toBe('foe: turn');
});

lineTest('1-142', 0, 'discards a card for 1 token, and 1 more for each enemy here', () => {
  const game = played('1-142', {
    you: { hand: ['1-011'], D: ['1-009'] },
    foe: { D: ['1-038', hidden('1-046')], C: ['1-047'] },
  });
  game.you.card('1-011');
  expect([game.you.discard, game.tokens('1-142')]).toEqual([['1-011'], 3]);

  const noHand = played('1-142', { foe: { D: ['1-038'] } });
  expect(noHand.waiting).toBe('foe: turn');
});

lineTest('1-143', 0, 'brings a friend here', () => {
  const game = played('1-143', {
    round: 3,
    you: { D: ['1-009'], C: ['1-011'], B: [hidden('1-046')] },
    foe: { C: ['1-038'] },
  });
  expect(game.you.targets).toEqual(['1-011', 'hidden 1-046']);
  game.you.target('1-011');
  expect(game.you.at('D')).toEqual(['1-009', '1-011', '1-143']);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-143', 1, 'brings an enemy here', () => {
  const game = revealed('1-143', {
    round: 3,
    you: { C: ['1-011'] },
    foe: { D: ['1-009'], C: [POWER[7]], B: [hidden('1-046')] },
  });
  game.you.decline();
  expect(game.you.targets).toEqual([POWER[7], 'hidden 1-046']);
  game.you.target(POWER[7]);
  expect(game.foe.at('D')).toEqual(['1-009', POWER[7]]);
});

lineTest('1-144', 0, 'steals 1 Chakra, if there is any', () => {
  const game = played('1-144');
  game.you.accept();
  expect([game.you.chakra, game.foe.chakra]).toEqual([5, 9]);

  const broke = played('1-144', { foe: { chakra: 0 } });
  expect(broke.you.chakra).toBe(4);
  expect(broke.waiting).toBe('foe: turn');
});

test('1-145 to 1-148 have their revised cost and Power', () => {
  const figures = (id) => {
    const game = played(id, { edge: 'foe' });
    return [10 - game.you.chakra, game.power(id)];
  };
  expect(['1-145', '1-146', '1-147', '1-148'].map(figures)).toEqual([
    [4, 4],
    [4, 4],
    [4, 4],
    [4, 5],
  ]);
});

lineTest('1-145', 0, 'while you hold the Edge, hidden friends here have 1 more Power', () => {
  const game = scenario({
    you: { D: ['1-145', hidden('1-046'), '1-011'], C: [hidden('1-047')] },
    foe: { D: [hidden('1-038')] },
  });
  expect(['1-145', '1-046', '1-011', '1-047', '1-038'].map((id) => game.power(id))).toEqual([4, 1, 2, 0, 0]);

  const noEdge = scenario({ edge: 'foe', you: { D: ['1-145', hidden('1-046')] } });
  expect(noEdge.power('1-046')).toBe(0);
});

lineTest('1-146', 0, 'while you hold the Edge, hidden enemies here have 1 less Power', () => {
  const game = scenario({
    you: { D: ['1-146', hidden('1-038')] },
    foe: { D: [hidden('1-046'), '1-011'], C: [hidden('1-047')] },
  });
  expect(['1-046', '1-011', '1-047', '1-038'].map((id) => game.power(id))).toEqual([-1, 2, 0, 0]);

  const noEdge = scenario({ edge: 'foe', you: { D: ['1-146'] }, foe: { D: [hidden('1-046')] } });
  expect(noEdge.power('1-046')).toBe(0);
});

lineTest('1-147', 0, 'has 3 more Power while you hold the Edge', () => {
  const game = scenario({ you: { D: ['1-147'] }, foe: { D: ['1-147'] } });
  expect([game.you.total('D'), game.foe.total('D')]).toEqual([7, 4]);
});

lineTest('1-148', 0, 'takes the Edge, and keeps it for this round only', () => {
  const game = played('1-148', { edge: 'foe', you: { hand: ['1-009'] } });
  game.you.accept();
  game.foe.pass();
  expect(game.edge).toBe('you');
  game.you.pass().play('1-009', 'C');
  game.foe.pass();
  expect(game.edge).toBe('foe');
});

test('1-148 does nothing once the opponent has locked the Edge', () => {
  const game = foePlayed('1-148', { you: { hand: ['1-148'] } });
  game.foe.accept();
  game.you.play('1-148', 'C');
  expect(game.edge).toBe('foe');
  expect(game.waiting).toBe('foe: turn');
});
