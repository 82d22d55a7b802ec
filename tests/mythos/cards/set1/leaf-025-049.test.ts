import { expect, test } from 'vitest';
import { hidden, scenario, withTokens } from '../../scenario.ts';
import {
  COST,
  copyable,
  expectKeepsTokens,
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

lineTest('1-025', 0, 'adds 1 to your income beside a face-up Akamaru of either side', () => {
  const game = scenario({ you: { D: ['1-025'] }, foe: { D: ['1-027'] } });
  expect([game.you.income, game.foe.income]).toEqual([7, 6]);

  const apart = scenario({ you: { D: ['1-025'] }, foe: { D: [hidden('1-027')], C: ['1-028'] } });
  expect(apart.you.income).toBe(6);
});

lineTest('1-026', 0, 'hides the cheapest face-up enemy here, picking among ties', () => {
  const game = played('1-026', {
    you: { D: [COST[1]] },
    foe: { D: [COST[2], '1-009', COST[3], hidden('1-046')], C: ['1-019'] },
  });
  expect(game.you.targets).toEqual([COST[2], '1-009']);
  game.you.target('1-009');
  expect(game.label('1-009')).toBe('hidden 1-009');
});

lineTest('1-026', 1, 'draws every Akamaru in the top 3, and leaves the rest in order', () => {
  const game = upgraded('1-026', '1-025', { you: { deck: ['1-027', '1-009', '1-028', '1-029', '1-046'] } });
  game.you.accept();
  expect([game.you.hand.sort(), game.you.deck]).toEqual([
    ['1-027', '1-028'],
    ['1-009', '1-029', '1-046'],
  ]);

  const noMatch = upgraded('1-026', '1-025', { you: { deck: ['1-046', '1-009', '1-011', '1-027'] } });
  noMatch.you.accept();
  expect(noMatch.you.deck).toEqual(['1-046', '1-009', '1-011', '1-027']);
});

lineTest('1-027', 0, 'goes back to hand when the round ends, unless a Kiba of either side is here', () => {
  const game = scenario({ you: { D: ['1-027', hidden('1-025')], C: ['1-026'] } }).endActions();
  expect(game.you.hand).toEqual(['1-027']);

  const withKiba = scenario({ you: { D: ['1-027'] }, foe: { D: ['1-026'] } }).endActions();
  expect(withKiba.you.at('D')).toEqual(['1-027']);
});

lineTest('1-028', 0, 'may go back to hand when the round ends', () => {
  const game = scenario({ you: { D: ['1-028'] } }).endActions();
  game.you.accept();
  expect(game.you.hand).toEqual(['1-028']);

  const stays = scenario({ you: { D: ['1-028'] } }).endActions();
  stays.you.decline();
  expect(stays.you.at('D')).toEqual(['1-028']);
});

lineTest('1-028', 1, 'gives 2 tokens to a friendly Kiba here', () => {
  const game = revealed('1-028', { you: { D: ['1-025', '1-030'], C: ['1-026'] }, foe: { D: ['1-113'] } });
  expect(game.you.targets).toEqual(['1-025']);
  game.you.target('1-025');
  expect(game.tokens('1-025')).toBe(2);
});

lineTest('1-029', 0, 'can upgrade a cheaper Kiba', () => {
  expect(upgradePrices('1-029', ['1-025', '1-030', hidden('1-026')])).toEqual({ '1-025': 2 });
  expect(upgradePrices('1-029', ['1-113', '1-027'])).toEqual({ '1-027': 3 });
});

lineTest('1-029', 1, 'hides the cheapest face-up enemy here', () => {
  const game = upgraded('1-029', '1-028', {
    you: { D: [COST[1]] },
    foe: { D: [COST[2], COST[3], hidden('1-046')], C: ['1-019'] },
  });
  expect(game.you.targets).toEqual([COST[2]]);
  game.you.target(COST[2]);
  expect(game.foe.at('D')).toEqual(['hidden 1-070', COST[3], 'hidden 1-046']);
});

lineTest('1-030', 0, 'removes up to 2 tokens from one enemy anywhere', () => {
  const game = played('1-030', {
    you: { D: [withTokens(1, '1-009')] },
    foe: { C: [withTokens(3, '1-046'), withTokens(1, hidden('1-047'))] },
  });
  expect(game.you.targets).toEqual(['1-046', 'hidden 1-047']);
  game.you.target('1-046');
  expect(offered(game.you, 'amount')).toEqual([1, 2]);
  game.you.amount(2);
  expect([game.tokens('1-046'), game.tokens('1-030')]).toEqual([1, 0]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-031', 0, 'gains 1 Chakra when an enemy is played face-up or revealed here', () => {
  const game = scenario({
    you: { hand: ['1-009'], D: ['1-031'] },
    foe: { chakra: 20, hand: ['1-038', '1-046', '1-086'], D: [hidden('1-047')] },
  });
  game.you.play('1-009', 'D');
  game.foe.play('1-038', 'C');
  game.you.pass();
  game.foe.playHidden('1-046', 'D');
  expect(game.you.chakra).toBe(8);
  game.foe.play('1-086', 'D');
  expect(game.you.chakra).toBe(9);
  game.foe.reveal('1-047');
  expect(game.you.chakra).toBe(10);
});

lineTest('1-032', 0, 'both players draw 1, and it cannot be declined', () => {
  const game = played('1-032', { you: { deck: ['1-009', '1-011'] }, foe: { deck: ['1-046', '1-047'] } });
  expect([game.you.hand, game.foe.hand]).toEqual([['1-009'], ['1-046']]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-033', 0, 'is revealed for 4 less opposite an enemy Jutsu Character', () => {
  const game = revealed('1-033', { foe: { D: ['1-017'] } });
  expect(game.you.chakra).toBe(10);

  const taxed = revealed('1-033', { foe: { D: ['1-125'] } });
  expect(taxed.you.chakra).toBe(9);

  const none = revealed('1-033', { you: { D: ['1-017'] }, foe: { D: [hidden('1-010'), '1-038'], C: ['1-020'] } });
  expect(none.you.chakra).toBe(6);

  const fromHand = played('1-033', { foe: { D: ['1-017'] } });
  expect(fromHand.you.chakra).toBe(6);
});

lineTest('1-033', 1, 'moves himself', () => {
  const game = upgraded('1-033', '1-032', { round: 3 });
  game.you.mission('B');
  expect(game.you.at('B')).toEqual(['1-033']);
});

test('1-033 offers nothing to copy', () => {
  const game = revealed('1-016', { foe: { D: ['1-033', '1-017'] } });
  expect(copyable(game.you)).toEqual(['1-017/0']);
});

lineTest('1-034', 0, 'other Team 8 Characters cost 1 less here, for either side, but at least 1', () => {
  const game = scenario({ you: { hand: ['1-030', '1-027', '1-009'], D: ['1-034'] }, foe: { hand: ['1-026'] } });
  expect(['1-030', '1-027', '1-009'].map((id) => prices(game.you, id))).toEqual([
    { D: 1, C: 2 },
    { D: 1, C: 1 },
    { D: 2, C: 2 },
  ]);
  game.you.pass();
  expect(prices(game.foe, '1-026')).toEqual({ D: 2, C: 3 });
});

test('1-034 never raises a price that another discount brought below 1', () => {
  const game = revealed('1-033', { you: { D: ['1-034'] }, foe: { D: ['1-017'] } });
  expect(game.you.chakra).toBe(10);
});

lineTest('1-035', 0, 'enemies here cannot be moved by anyone; friends and enemies elsewhere can', () => {
  const game = foePlayed('1-121', { you: { D: ['1-035'] }, foe: { D: ['1-009'], C: ['1-011'] } });
  expect(game.foe.targets).toEqual(['1-011']);

  const own = played('1-047', { you: { D: ['1-035', '1-010'] }, foe: { D: ['1-009'] } });
  expect(own.you.targets).toEqual(['1-010']);
});

lineTest('1-035', 1, 'defeats an enemy here of Power 1 or less', () => {
  const game = upgraded('1-035', '1-034', {
    you: { D: [POWER[0]] },
    foe: { D: [POWER[1], POWER[2], hidden('1-046')], C: ['1-019'] },
  });
  expect(game.you.targets).toEqual([POWER[1], 'hidden 1-046']);
  game.you.target(POWER[1]);
  expect(game.foe.discard).toEqual([POWER[1]]);
});

lineTest('1-036', 0, 'removes up to 2 tokens from one enemy anywhere', () => {
  const game = played('1-036', { you: { D: [withTokens(1, '1-009')] }, foe: { C: [withTokens(3, '1-046')] } });
  expect(game.you.targets).toEqual(['1-046']);
  game.you.target('1-046');
  expect(offered(game.you, 'amount')).toEqual([1, 2]);
  game.you.amount(1);
  expect(game.tokens('1-046')).toBe(2);
});

lineTest('1-037', 0, 'takes 1 token when an enemy is played face-up here', () => {
  const game = scenario({ you: { hand: ['1-009'], D: ['1-037'] }, foe: { hand: ['1-038', '1-046', '1-086'] } });
  game.you.play('1-009', 'D');
  game.foe.play('1-038', 'C');
  game.you.pass();
  game.foe.playHidden('1-046', 'D');
  expect(game.tokens('1-037')).toBe(0);
  game.foe.play('1-086', 'D');
  expect([game.tokens('1-037'), game.tokens('1-086')]).toEqual([1, 0]);
});

lineTest('1-037', 1, 'removes every token from an enemy here', () => {
  const game = upgraded('1-037', '1-036', {
    you: { D: [withTokens(1, '1-009')] },
    foe: { D: [withTokens(5, '1-046')], C: [withTokens(1, '1-047')] },
  });
  expect(game.you.targets).toEqual(['1-046']);
  game.you.target('1-046');
  expect([game.tokens('1-046'), game.tokens('1-037')]).toEqual([0, 0]);
});

lineTest('1-038', 0, 'takes 1 token when revealed', () => {
  const game = revealed('1-038');
  game.you.accept();
  expect(game.tokens('1-038')).toBe(1);
});

lineTest('1-039', 0, 'keeps his tokens into the next round', () => {
  expectKeepsTokens('1-039');
});

lineTest('1-039', 1, 'takes 2 tokens', () => {
  const game = upgraded('1-039', '1-038');
  game.you.accept();
  expect(game.tokens('1-039')).toBe(2);
});

lineTest('1-040', 0, 'is played face-up only where you would win now', () => {
  const game = scenario({
    round: 4,
    you: { hand: ['1-040'], D: [POWER[3]], C: [POWER[3]], B: [POWER[3]] },
    foe: { C: ['1-009'], B: [POWER[4]] },
  });
  expect(prices(game.you, '1-040')).toEqual({ D: 1, C: 1 });

  const noEdge = scenario({
    edge: 'foe',
    you: { hand: ['1-040'], D: [POWER[3]], C: [POWER[3]] },
    foe: { C: ['1-009'] },
  });
  expect(prices(noEdge.you, '1-040')).toEqual({ D: 1 });
});

test('1-040 can be played hidden anywhere, but not revealed where you are losing', () => {
  const game = scenario({ you: { hand: ['1-040'] }, foe: { passed: true, D: ['1-009'] } });
  game.you.playHidden('1-040', 'D');
  expect(game.you.refusal({ kind: 'reveal', character: game.find('1-040') })).toMatchObject({ code: 'forbidden' });
});

lineTest('1-041', 0, 'defeats a hidden Character of either side here', () => {
  const game = played('1-041', {
    you: { D: [hidden('1-009')] },
    foe: { D: [hidden('1-046'), POWER[0]], C: [hidden('1-047')] },
  });
  expect(game.you.targets).toEqual(['hidden 1-009', 'hidden 1-046']);
  game.you.target('1-046');
  expect(game.foe.discard).toEqual(['1-046']);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-041', 1, 'gives 1 token to another Leaf Character of either side anywhere', () => {
  const game = upgraded('1-041', '1-040', { you: { D: ['1-009', '1-086'] }, foe: { C: ['1-011', hidden('1-046')] } });
  expect(game.you.targets).toEqual(['1-009', '1-011']);
  game.you.target('1-009');
  expect(game.tokens('1-009')).toBe(1);
});

lineTest('1-042', 0, 'other Team Guy Characters here, on either side, have 1 more Power', () => {
  const game = scenario({
    you: { D: ['1-042', '1-038', '1-009', hidden('1-041')], C: ['1-036'] },
    foe: { D: ['1-040'] },
  });
  expect(['1-042', '1-038', '1-009', '1-041', '1-036', '1-040'].map((id) => game.power(id))).toEqual([
    3, 4, 3, 0, 2, 3,
  ]);
});

lineTest('1-043', 0, 'keeps his tokens into the next round', () => {
  expectKeepsTokens('1-043');
});

lineTest('1-043', 1, 'takes 3 tokens', () => {
  const game = upgraded('1-043', '1-042');
  game.you.accept();
  expect(game.tokens('1-043')).toBe(3);
});

lineTest('1-044', 0, 'adds 1 to your income beside other friendly Leaf Characters, however many', () => {
  const game = scenario({ you: { D: ['1-044', '1-009', '1-011'] } });
  expect(game.you.income).toBe(9);

  const one = scenario({ you: { D: ['1-044', '1-009'] } });
  expect(one.you.income).toBe(8);

  const apart = scenario({ you: { D: ['1-044', '1-086', hidden('1-046')], C: ['1-009'] }, foe: { D: ['1-011'] } });
  expect(apart.you.income).toBe(9);
});

lineTest('1-045', 0, 'defeats a hidden enemy anywhere', () => {
  const game = revealed('1-045', {
    you: { D: [hidden('1-009')] },
    foe: { D: [POWER[0], hidden('1-046')], C: [hidden('1-047')] },
  });
  expect(game.you.targets).toEqual(['hidden 1-046', 'hidden 1-047']);
  game.you.target('1-047');
  expect(game.foe.discard).toEqual(['1-047']);
});

lineTest('1-046', 0, 'draws 1 beside a weaker face-up friend', () => {
  const game = played('1-046', { you: { deck: ['1-009', '1-011'], D: [POWER[2]] } });
  game.you.accept();
  expect(game.you.hand).toEqual(['1-009']);

  const none = played('1-046', {
    you: { deck: ['1-009'], D: [POWER[3], hidden('1-047')], C: [POWER[1]] },
    foe: { D: [POWER[2]] },
  });
  expect(none.waiting).toBe('foe: turn');
});

lineTest('1-047', 0, 'moves a face-up Naruto of either side, from anywhere', () => {
  const game = played('1-047', { round: 3, you: { D: ['1-009', '1-011', hidden('1-108')] }, foe: { C: ['1-010'] } });
  expect(game.you.targets).toEqual(['1-009', '1-010']);
  game.you.target('1-010').mission('B');
  expect(game.foe.at('B')).toEqual(['1-010']);
});

lineTest('1-048', 0, 'is hidden instead of defeated, whoever does it; once hidden he can fall', () => {
  const game = foePlayed('1-119', { you: { hand: ['1-041'], D: ['1-048'] } });
  game.foe.target('1-048');
  expect(game.you.at('D')).toEqual(['hidden 1-048']);
  game.you.play('1-041', 'D').target('1-048');
  expect(game.you.discard).toEqual(['1-048']);

  const own = played('1-116', { you: { D: [withTokens(1, '1-048')] } });
  own.you.target('1-048');
  expect(own.label('1-048')).toBe('hidden 1-048');
});

lineTest('1-049', 0, 'may fall in place of a Leaf friend here that the enemy would hide or defeat', () => {
  const game = foePlayed('1-108', { you: { D: ['1-049', '1-009'] } });
  game.foe.target('1-009');
  game.you.target('1-049');
  expect([game.you.at('D'), game.you.discard]).toEqual([['1-009'], ['1-049']]);

  const defeat = foePlayed('1-119', { you: { D: ['1-049', '1-009'] } });
  defeat.foe.target('1-009');
  defeat.you.target('1-049');
  expect(defeat.you.discard).toEqual(['1-049']);

  const declined = foePlayed('1-119', { you: { D: ['1-049', '1-009'] } });
  declined.foe.target('1-009');
  declined.you.decline();
  expect(declined.you.discard).toEqual(['1-009']);
});

test('1-049 does not cover other factions, other Missions or your own effects', () => {
  const game = foePlayed('1-119', { you: { D: ['1-049', '1-072'] } });
  game.foe.target('1-072');
  expect(game.you.discard).toEqual(['1-072']);

  const elsewhere = foePlayed('1-119', { you: { D: ['1-009'], C: ['1-049'] } });
  elsewhere.foe.target('1-009');
  expect(elsewhere.you.discard).toEqual(['1-009']);

  const own = played('1-116', { you: { D: ['1-049', POWER[4]] } });
  own.you.target(POWER[4]);
  expect(own.you.discard).toEqual([POWER[4]]);
});

test('1-049 saves one Character, even from an effect that threatens him too', () => {
  const game = foePlayed('1-054', { you: { D: ['1-049', '1-009', '1-011'] } });
  game.foe.accept();
  game.you.target('1-049');
  expect([game.you.at('D'), game.you.discard]).toEqual([['1-009', 'hidden 1-011'], ['1-049']]);
});
