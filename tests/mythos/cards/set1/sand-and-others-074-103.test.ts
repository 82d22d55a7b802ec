import { expect, test } from 'vitest';
import { hidden, scenario, withTokens } from '../../scenario.ts';
import {
  COST,
  expectImmune,
  expectReturnsToHand,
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

lineTest('1-074', 0, 'takes a token for each hidden friend here', () => {
  const game = played('1-074', {
    you: { D: [hidden('1-009'), hidden('1-011'), '1-038'], C: [hidden('1-046')] },
    foe: { D: [hidden('1-047')] },
  });
  game.you.accept();
  expect(game.tokens('1-074')).toBe(2);
});

lineTest('1-075', 0, 'hides instead of being moved or defeated by the enemy, but not by you', () => {
  const game = foePlayed('1-006', { you: { D: ['1-075'] } });
  game.foe.target('1-075');
  expect(game.you.at('D')).toEqual(['hidden 1-075']);

  const defeat = foePlayed('1-119', { you: { D: ['1-075'] } });
  defeat.foe.target('1-075');
  expect(defeat.you.at('D')).toEqual(['hidden 1-075']);

  const own = played('1-121', { you: { D: ['1-075'] } });
  own.you.target('1-075');
  expect(own.you.at('C')).toEqual(['1-075']);
});

lineTest('1-075', 1, 'is revealed for 2 less, but costs the full price from hand', () => {
  const game = revealed('1-075');
  expect([game.you.chakra, played('1-075').you.chakra]).toEqual([9, 7]);
});

test('1-075 still hides beside 1-115, since the effect is his own', () => {
  const game = foePlayed('1-119', { you: { D: ['1-075', '1-115'] } });
  game.foe.target('1-075');
  expect(game.you.at('D')).toEqual(['hidden 1-075', '1-115']);
});

lineTest('1-076', 0, 'can upgrade Gaara', () => {
  expect(upgradePrices('1-076', ['1-074', '1-079', hidden('1-075')])).toEqual({ '1-074': 4 });
});

lineTest('1-076', 1, 'cannot be hidden or defeated by the enemy', () => {
  expectImmune('1-076');
});

lineTest('1-077', 0, 'adds 1 to your income opposite face-up enemies, however many', () => {
  const game = scenario({ you: { D: ['1-077'] }, foe: { D: ['1-009', '1-011'] } });
  expect(game.you.income).toBe(7);

  const one = scenario({ you: { D: ['1-077'] }, foe: { D: ['1-009'] } });
  expect(one.you.income).toBe(7);

  const none = scenario({ you: { D: ['1-077', '1-038'] }, foe: { D: [hidden('1-009')], C: ['1-011'] } });
  expect(none.you.income).toBe(7);
});

lineTest('1-078', 0, 'moves any Character of Power 4 or less, himself included', () => {
  const game = revealed('1-078', { you: { C: [POWER[3]] }, foe: { D: [POWER[5]], C: [POWER[4]] } });
  expect(game.you.targets).toEqual(['1-078', POWER[3], POWER[4]]);
  game.you.target(POWER[4]);
  expect(game.foe.at('D')).toEqual([POWER[5], POWER[4]]);
});

lineTest('1-078', 1, 'reveals a hidden friend anywhere for 1 less', () => {
  const game = upgraded('1-078', '1-077', {
    you: { hand: ['1-009'], C: [hidden('1-086')] },
    foe: { D: [hidden('1-046')] },
  });
  expect(game.you.options.map(({ kind }) => kind).sort()).toEqual(['decline', 'reveal']);
  game.you.reveal('1-086');
  expect([game.you.at('C'), game.you.chakra]).toEqual([['1-086'], 7]);
});

lineTest('1-079', 0, 'has 2 more Power while you hold the Edge', () => {
  const game = scenario({ you: { D: ['1-079'] }, foe: { D: ['1-079'] } });
  expect([game.you.total('D'), game.foe.total('D')]).toEqual([4, 2]);
});

lineTest('1-080', 0, 'moves another friendly Sand Character from anywhere', () => {
  const game = played('1-080', { you: { D: ['1-009', hidden('1-077')], C: ['1-074'] }, foe: { D: ['1-081'] } });
  expect(game.you.targets).toEqual(['1-074']);
  game.you.target('1-074');
  expect(game.you.at('C')).toEqual([]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-080', 1, 'moves herself', () => {
  const game = upgraded('1-080', '1-079', { round: 3 });
  game.you.mission('B');
  expect(game.you.at('B')).toEqual(['1-080']);
});

lineTest('1-081', 0, 'draws 1 on winning his Mission, and nothing on losing it', () => {
  const game = scenario({ round: 4, you: { deck: ['1-009', '1-011'], D: ['1-081'] } }).endActions();
  game.you.accept();
  expect(game.you.hand).toEqual(['1-009']);

  const lost = scenario({
    round: 4,
    you: { deck: ['1-009'], D: ['1-081'], C: [POWER[3]] },
    foe: { D: [POWER[3]] },
  }).endActions();
  expect([lost.waiting, lost.you.hand]).toEqual(['over', []]);
});

lineTest('1-082', 0, 'on winning, defeats a hidden Character of either side anywhere', () => {
  const game = scenario({
    you: { D: ['1-082', hidden('1-009')] },
    foe: { D: [POWER[0]], C: [hidden('1-046')] },
  }).endActions();
  expect(game.you.targets).toEqual(['hidden 1-009', 'hidden 1-046']);
  game.you.target('1-046');
  expect(game.foe.discard).toEqual(['1-046']);
});

lineTest('1-082', 1, 'defeats an enemy here of Power 1 or less', () => {
  const game = upgraded('1-082', '1-081', { you: { D: [POWER[0]] }, foe: { D: [POWER[1], POWER[2]], C: ['1-019'] } });
  expect(game.you.targets).toEqual([POWER[1]]);
  game.you.target(POWER[1]);
  expect(game.foe.discard).toEqual([POWER[1]]);
});

lineTest('1-083', 0, 'on winning beside another friendly Sand Character, gains 1 more point', () => {
  const game = scenario({ you: { D: ['1-083', '1-074', '1-079'] } }).endActions();
  game.you.accept();
  expect(game.you.points).toBe(4);

  const one = scenario({ you: { D: ['1-083', '1-074'] } }).endActions();
  one.you.accept();
  expect(one.you.points).toBe(4);

  const apart = scenario({
    you: { D: ['1-083', '1-009', hidden('1-079')], C: ['1-074'] },
    foe: { D: ['1-077'] },
  }).endActions();
  expect(apart.you.points).toBe(7);
  expect(apart.waiting).toBe('you: turn');
});

lineTest('1-084', 0, 'has 2 more Power beside a friendly Gaara', () => {
  const game = scenario({ you: { D: ['1-084', '1-074'] } });
  expect([game.power('1-084'), game.power('1-074')]).toEqual([3, 2]);

  const apart = scenario({ you: { D: ['1-084', hidden('1-074'), '1-077'], C: ['1-075'] }, foe: { D: ['1-120'] } });
  expect(apart.power('1-084')).toBe(1);
});

lineTest('1-085', 0, 'on winning, may fall to defeat another Character here', () => {
  const game = scenario({ you: { D: ['1-085', '1-009'] }, foe: { D: [POWER[5]], C: ['1-011'] } }).endActions();
  game.you.accept();
  expect([game.you.targets, game.you.canDecline]).toEqual([['1-009', POWER[5]], false]);
  game.you.target(POWER[5]);
  expect([game.you.discard, game.foe.discard, game.you.points]).toEqual([['1-085'], [POWER[5]], 3]);
});

lineTest('1-087', 0, 'hides the face-up enemy here if there is exactly one', () => {
  const game = played('1-087', {
    you: { D: ['1-009', '1-038'] },
    foe: { D: [POWER[7], hidden('1-046'), hidden('1-047')], C: ['1-011'] },
  });
  expect(game.you.targets).toEqual([POWER[7]]);
  game.you.target(POWER[7]);
  expect(game.foe.at('D')).toEqual(['hidden 1-140', 'hidden 1-046', 'hidden 1-047']);

  const two = played('1-087', { foe: { D: ['1-009', '1-011'] } });
  expect(two.waiting).toBe('foe: turn');
});

lineTest('1-087', 1, 'defeats that enemy instead', () => {
  const game = upgraded('1-087', '1-086', { foe: { D: [POWER[7], hidden('1-046'), hidden('1-047')], C: ['1-011'] } });
  expect(game.you.accept().targets).toEqual([POWER[7]]);
  game.you.target(POWER[7]);
  expect(game.foe.discard).toEqual([POWER[7]]);

  const two = upgraded('1-087', '1-086', { foe: { D: ['1-009', '1-011'] } });
  expect(two.waiting).toBe('foe: turn');
});

lineTest('1-088', 0, 'draws 1, and then must put a card from hand on top of the deck', () => {
  const game = played('1-088', { you: { hand: ['1-009'], deck: ['1-046', '1-047'] } });
  game.you.accept();
  expect(game.you.canDecline).toBe(false);
  game.you.card('1-009');
  expect([game.you.hand, game.you.deck]).toEqual([['1-046'], ['1-009', '1-047']]);

  const noDeck = played('1-088', { you: { hand: ['1-009'] } });
  expect(noDeck.waiting).toBe('foe: turn');
});

lineTest('1-089', 0, 'discards the top of their deck and takes its cost in tokens', () => {
  const game = played('1-089', { you: { deck: [COST[1]] }, foe: { deck: [COST[5], COST[2]] } });
  game.you.accept();
  expect([game.tokens('1-089'), game.foe.discard, game.you.discard]).toEqual([5, [COST[5]], []]);
});

lineTest('1-089', 1, 'uses your own deck instead', () => {
  const game = upgraded('1-089', '1-088', { you: { deck: [COST[3], COST[1]] }, foe: { deck: [COST[5]] } });
  game.you.accept().accept();
  expect([game.tokens('1-089'), game.foe.discard, game.you.discard]).toEqual([3, [], [COST[3]]]);
});

lineTest('1-090', 0, 'is revealed for 3 less where there is a Sasuke of either side', () => {
  const game = revealed('1-090', { foe: { D: ['1-014'] } });
  expect(game.you.chakra).toBe(10);

  const taxed = revealed('1-090', { foe: { D: ['1-014', '1-125'] } });
  expect(taxed.you.chakra).toBe(9);

  const apart = revealed('1-090', { you: { D: [hidden('1-014')] }, foe: { D: ['1-009'], C: ['1-013'] } });
  expect(apart.you.chakra).toBe(7);

  const fromHand = played('1-090', { you: { D: ['1-014'] } });
  expect(fromHand.you.chakra).toBe(7);
});

lineTest('1-091', 0, "sees the opponent's hand", () => {
  const game = played('1-091', { foe: { hand: ['1-009', '1-046'] } });
  game.you.accept();
  expect(game.you.view.players[1].hand).toMatchObject([{ card: '1-009' }, { card: '1-046' }]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-091', 1, 'also picks a card there to be discarded', () => {
  const game = upgraded('1-091', '1-090', { foe: { hand: ['1-009', '1-046'] } });
  game.you.accept().accept().card('1-046');
  expect([game.foe.hand, game.foe.discard]).toEqual([['1-009'], ['1-046']]);
});

lineTest('1-092', 0, 'takes up to 2 tokens from an enemy here', () => {
  const game = revealed('1-092', {
    you: { D: [withTokens(1, '1-009')] },
    foe: { D: [withTokens(3, '1-046')], C: [withTokens(1, '1-047')] },
  });
  expect(game.you.targets).toEqual(['1-046']);
  game.you.target('1-046');
  expect(offered(game.you, 'amount')).toEqual([1, 2]);
  game.you.amount(2);
  expect([game.tokens('1-046'), game.tokens('1-092')]).toEqual([1, 2]);
});

lineTest('1-093', 0, 'takes up to 2 tokens from an enemy anywhere', () => {
  const game = played('1-093', { you: { D: [withTokens(1, '1-009')] }, foe: { C: [withTokens(3, '1-046')] } });
  expect(game.you.targets).toEqual(['1-046']);
  game.you.target('1-046');
  expect(offered(game.you, 'amount')).toEqual([1, 2]);
  game.you.amount(2);
  expect([game.tokens('1-046'), game.tokens('1-093')]).toEqual([1, 2]);
});

lineTest('1-093', 1, 'takes them all instead', () => {
  const game = upgraded('1-093', '1-092', {
    you: { D: [withTokens(1, '1-009')] },
    foe: { C: [withTokens(5, '1-046')] },
  });
  expect(game.you.accept().targets).toEqual(['1-046']);
  game.you.target('1-046');
  expect([game.tokens('1-046'), game.tokens('1-093')]).toEqual([0, 5]);
});

lineTest('1-094', 0, 'goes back to hand when the round ends', () => {
  expectReturnsToHand('1-094');
});

lineTest('1-095', 0, 'draws 1 beside any friend, even a hidden one', () => {
  const game = played('1-095', { you: { deck: ['1-009', '1-011'], D: [hidden('1-046')] } });
  game.you.accept();
  expect(game.you.hand).toEqual(['1-009']);

  const alone = played('1-095', { you: { deck: ['1-009'], C: ['1-046'] }, foe: { D: ['1-047'] } });
  expect(alone.waiting).toBe('foe: turn');
});

lineTest('1-095', 1, 'goes back to hand when the round ends', () => {
  expectReturnsToHand('1-095');
});

lineTest('1-096', 0, 'costs 1 less beside a friendly Naruto', () => {
  const game = scenario({
    round: 3,
    you: { hand: ['1-096'], D: ['1-009'], C: [hidden('1-010'), '1-011'] },
    foe: { B: ['1-108'] },
  });
  expect(prices(game.you, '1-096')).toEqual({ D: 1, C: 2, B: 2 });

  const reveal = revealed('1-096', { you: { D: ['1-009'] } });
  expect(reveal.you.chakra).toBe(9);
});

lineTest('1-096', 1, 'goes back to hand when the round ends', () => {
  expectReturnsToHand('1-096');
});

lineTest('1-097', 0, 'goes back to hand when the round ends', () => {
  expectReturnsToHand('1-097');
});

lineTest('1-098', 0, 'takes 2 tokens if you have a Tsunade anywhere', () => {
  const game = played('1-098', { you: { C: ['1-003'] } });
  game.you.accept();
  expect(game.tokens('1-098')).toBe(2);

  const none = played('1-098', { you: { D: [hidden('1-003'), '1-007'] }, foe: { D: ['1-004'] } });
  expect(none.waiting).toBe('foe: turn');
});

lineTest('1-098', 1, 'goes back to hand when the round ends', () => {
  expectReturnsToHand('1-098');
});

lineTest('1-099', 0, 'on winning, moves on and counts again', () => {
  const game = scenario({ you: { D: ['1-099'] } }).endActions();
  game.you.mission('C').decline();
  expect([game.you.at('C'), game.you.points]).toEqual([['1-099'], 7]);
});

lineTest('1-100', 0, 'after moving, looks at a hidden Character where it lands', () => {
  const game = foePlayed('1-006', {
    you: { D: ['1-100'] },
    foe: { D: [hidden('1-009')], C: [hidden('1-046'), hidden('1-047'), '1-011'] },
  });
  game.foe.target('1-100');
  expect([game.you.targets, game.you.canDecline]).toEqual([['hidden 1-046', 'hidden 1-047'], false]);
  game.you.target('1-047');
  expect(game.you.view.characters.filter(({ hidden }) => hidden).map(({ stack }) => stack[0].card)).toEqual([
    null,
    null,
    '1-047',
  ]);
});

lineTest('1-101', 0, 'has 1 more Power beside a friendly Tsunade or Shizune, or both', () => {
  const beside = (friends) =>
    scenario({ you: { D: ['1-101', ...friends], C: ['1-003'] }, foe: { D: ['1-005'] } }).power('1-101');
  expect([['1-003'], ['1-005'], ['1-003', '1-005'], [hidden('1-003'), '1-009']].map(beside)).toEqual([1, 1, 1, 0]);
});

lineTest('1-102', 0, 'defeats an enemy Summon here', () => {
  const game = revealed('1-102', {
    you: { D: ['1-097'] },
    foe: { D: ['1-094', '1-009', hidden('1-096')], C: ['1-095'] },
  });
  expect(game.you.targets).toEqual(['1-094']);
  game.you.target('1-094');
  expect(game.foe.discard).toEqual(['1-094']);
});

lineTest('1-102', 1, 'goes back to hand when the round ends', () => {
  expectReturnsToHand('1-102');
});

lineTest(
  '1-103',
  0,
  'when the round ends, must hide a Character anywhere that is no stronger, then goes back to hand',
  () => {
    const game = scenario({
      you: { D: [withTokens(1, '1-103'), POWER[1]] },
      foe: { C: [POWER[5], POWER[6]] },
    }).endActions();
    expect([game.you.targets, game.you.canDecline]).toEqual([['1-103', POWER[1], POWER[5]], false]);
    game.you.target(POWER[5]);
    expect([game.you.hand, game.foe.at('C')]).toEqual([['1-103'], ['hidden 1-086', POWER[6]]]);
  },
);

test('1-103 goes back to hand even after hiding itself', () => {
  const game = scenario({ you: { D: ['1-103'] }, foe: { C: [POWER[1]] } }).endActions();
  game.you.target('1-103');
  expect([game.you.hand, game.you.at('D'), game.foe.at('C')]).toEqual([['1-103'], [], [POWER[1]]]);
});
