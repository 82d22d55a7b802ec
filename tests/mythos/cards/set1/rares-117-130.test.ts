import { expect, test } from 'vitest';
import { hidden, scenario, withTokens } from '../../scenario.ts';
import { COST, expectImmune, offered, POWER, played, prices, revealed, upgraded, upgradePrices } from '../boards.ts';
import { lineTest } from '../line-test.ts';

lineTest('1-117', 0, 'must move when the round ends, if he can', () => {
  const game = scenario({ round: 3, you: { D: ['1-117'] } }).endActions();
  expect(game.you.canDecline).toBe(false);
  game.you.mission('B');
  expect(game.you.at('B')).toEqual(['1-117']);

  const stuck = scenario({ you: { D: ['1-117'], C: ['1-038'] } }).endActions();
  expect(stuck.you.at('D')).toEqual(['1-117']);
});

lineTest('1-117', 1, 'discards the top of your deck and takes its cost in tokens', () => {
  const game = upgraded('1-117', '1-038', { you: { deck: [COST[5], COST[1]] }, foe: { deck: [COST[2]] } });
  game.you.accept();
  expect([game.tokens('1-117'), game.you.discard]).toEqual([5, [COST[5]]]);
});

lineTest(
  '1-118',
  0,
  'defeats a hidden Character here, then one anywhere if the first had printed Power 3 or less',
  () => {
    const game = revealed('1-118', {
      you: { D: [hidden('1-011')] },
      foe: { D: [withTokens(2, hidden(POWER[3])), POWER[0]], C: [hidden('1-046')] },
    });
    expect(game.you.targets).toEqual(['hidden 1-011', 'hidden 1-038']);
    game.you.target(POWER[3]);
    expect([game.you.targets, game.you.canDecline]).toEqual([['hidden 1-011', 'hidden 1-046'], false]);
    game.you.target('1-046');
    expect(game.foe.discard).toEqual(['1-046', POWER[3]]);

    const strong = revealed('1-118', { foe: { D: [hidden(POWER[4])], C: [hidden('1-046')] } });
    strong.you.target(POWER[4]);
    expect(strong.foe.discard).toEqual([POWER[4]]);
    expect(strong.waiting).toBe('foe: turn');
  },
);

lineTest('1-119', 0, 'moves any Character, before the MAIN picks its target', () => {
  const game = upgraded('1-119', '1-077', { you: { C: [POWER[7]] }, foe: { C: [POWER[3]] } });
  expect(game.you.targets).toEqual(['1-119', POWER[7], POWER[3]]);
  game.you.target(POWER[3]).target(POWER[3]);
  expect(game.foe.discard).toEqual([POWER[3]]);
});

lineTest('1-119', 1, 'defeats an enemy here of Power 3 or less', () => {
  const game = played('1-119', {
    you: { D: [POWER[1]] },
    foe: { D: [POWER[3], POWER[4], hidden('1-046')], C: [POWER[2]] },
  });
  expect(game.you.targets).toEqual([POWER[3], 'hidden 1-046']);
  game.you.target(POWER[3]);
  expect(game.foe.discard).toEqual([POWER[3]]);
});

lineTest('1-120', 0, 'defeats up to one enemy of Power 1 or less in each Mission', () => {
  const game = played('1-120', {
    round: 3,
    you: { D: ['1-019'] },
    foe: { D: [POWER[1], POWER[0], POWER[2]], C: [hidden('1-046')], B: [hidden('1-047')] },
  });
  expect(game.you.targets).toEqual([POWER[1], POWER[0], 'hidden 1-046', 'hidden 1-047']);
  game.you.target(POWER[1]);
  expect(game.you.targets).toEqual(['hidden 1-046', 'hidden 1-047']);
  game.you.target('1-047').decline().accept();
  expect([game.foe.at('D'), game.foe.at('C'), game.foe.at('B'), game.tokens('1-120')]).toEqual([
    [POWER[0], POWER[2]],
    ['hidden 1-046'],
    [],
    0,
  ]);
});

lineTest('1-120', 1, 'takes a token for each one defeated', () => {
  const game = upgraded('1-120', '1-074', { foe: { D: [POWER[1]], C: [hidden('1-046')] } });
  game.you.target(POWER[1]).target('1-046').accept().accept();
  expect(game.tokens('1-120')).toBe(2);
});

test('1-120 does not count a Character whose defeat was replaced', () => {
  const game = upgraded('1-120', '1-074', { foe: { D: ['1-049', POWER[1]], C: [hidden('1-046')] } });
  game.you.target(POWER[1]).target('1-046');
  game.foe.target('1-049');
  game.you.accept().accept();
  expect(game.tokens('1-120')).toBe(1);
});

lineTest('1-121', 0, 'moves another friend from anywhere', () => {
  const game = played('1-121', { you: { D: [POWER[7]], C: [hidden('1-046')] }, foe: { D: ['1-009'] } });
  expect(game.you.targets).toEqual([POWER[7], 'hidden 1-046']);
  game.you.target('1-046');
  expect(game.you.at('C')).toEqual([]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-121', 1, 'moves any Character, herself included', () => {
  const game = upgraded('1-121', '1-079', { you: { D: ['1-011'] }, foe: { C: [POWER[7]] } });
  game.you.decline();
  expect(game.you.targets).toEqual(['1-121', '1-011', POWER[7]]);
  game.you.target(POWER[7]);
  expect(game.foe.at('D')).toEqual([POWER[7]]);
});

lineTest('1-122', 0, 'takes a token for every Character here, himself and hidden ones included', () => {
  const game = played('1-122', { you: { D: ['1-009'], C: ['1-011'] }, foe: { D: [hidden('1-046'), '1-047'] } });
  game.you.accept();
  expect(game.tokens('1-122')).toBe(4);
});

lineTest('1-122', 1, 'defeats an enemy here of Power 1 or less', () => {
  const game = upgraded('1-122', '1-057', { you: { D: [POWER[0]] }, foe: { D: [POWER[1], POWER[2]], C: ['1-019'] } });
  game.you.decline();
  expect(game.you.targets).toEqual([POWER[1]]);
  game.you.target(POWER[1]);
  expect(game.foe.discard).toEqual([POWER[1]]);
});

lineTest('1-123', 0, 'is defeated when the round ends if your hand is empty', () => {
  const game = scenario({ you: { D: ['1-123'] }, foe: { hand: ['1-009'] } }).endActions();
  expect([game.you.discard, game.you.points]).toEqual([['1-123'], 3]);

  const holding = scenario({ you: { hand: ['1-009'], D: ['1-123'] } }).endActions();
  expect(holding.you.at('D')).toEqual(['1-123']);
});

lineTest('1-123', 1, 'discards a card to defeat any Character of cost 5 or less', () => {
  const game = upgraded('1-123', '1-055', { you: { hand: ['1-009'], D: [COST[1]] }, foe: { C: [COST[5], COST[6]] } });
  game.you.card('1-009');
  expect(game.you.targets).toEqual([COST[1], COST[5]]);
  game.you.target(COST[5]);
  expect([game.you.discard, game.foe.discard]).toEqual([['1-009'], [COST[5]]]);
});

test('1-123 survives if a card reaches your hand before his trigger resolves', () => {
  const game = scenario({ you: { D: ['1-123', '1-097'] } }).endActions();
  game.you.line('1-097');
  expect([game.you.at('D'), game.you.hand]).toEqual([['1-123'], ['1-097']]);
});

lineTest('1-124', 0, 'defeats an enemy of Power 3 or less in another Mission', () => {
  const game = revealed('1-124', { you: { C: [POWER[1]] }, foe: { D: [POWER[2]], C: [POWER[3], POWER[4]] } });
  expect(game.you.targets).toEqual([POWER[3]]);
  game.you.target(POWER[3]);
  expect(game.foe.discard).toEqual([POWER[3]]);
});

lineTest('1-124', 1, 'revealed as an Upgrade, reaches Power 5', () => {
  const game = scenario({
    you: { D: ['1-059', hidden('1-124')], C: [POWER[1]] },
    foe: { D: [POWER[2]], C: [POWER[5], POWER[6]] },
  });
  game.you.reveal('1-124', '1-059');
  expect(game.you.targets).toEqual([POWER[5]]);
  game.you.target(POWER[5]);
  expect(game.foe.discard).toEqual([POWER[5]]);
});

lineTest('1-125', 0, 'the opponent pays 1 more to play face-up or reveal here, but not to play hidden', () => {
  const game = scenario({ you: { hand: ['1-009'], D: ['1-125'] }, foe: { hand: ['1-011'], D: [hidden('1-086')] } });
  expect(prices(game.you, '1-009')).toEqual({ D: 2, C: 2 });
  game.you.pass();
  expect(prices(game.foe, '1-011')).toEqual({ D: 3, C: 2 });
  game.foe.playHidden('1-011', 'D');
  expect(game.foe.chakra).toBe(9);
  game.foe.reveal('1-086');
  expect(game.foe.chakra).toBe(5);
});

lineTest('1-125', 1, 'plays a Sound Character in any Mission for 2 less', () => {
  const game = upgraded('1-125', '1-064', { you: { hand: ['1-050', '1-009'] } });
  expect(offered(game.you, 'play')).toEqual(['1-050']);
  expect(prices(game.you, '1-050')).toEqual({ D: 2, C: 2 });
});

lineTest('1-126', 0, 'on winning, defeats the weakest face-up enemy in play', () => {
  const game = scenario({
    you: { D: ['1-126', POWER[0]] },
    foe: { D: [POWER[3], hidden('1-046')], C: [POWER[2], '1-011'] },
  }).endActions();
  expect(game.you.targets).toEqual([POWER[2], '1-011']);
  game.you.target(POWER[2]);
  expect(game.foe.discard).toEqual([POWER[2]]);
});

lineTest('1-126', 1, 'takes 3 tokens', () => {
  const game = upgraded('1-126', '1-050');
  game.you.accept();
  expect(game.tokens('1-126')).toBe(3);
});

lineTest('1-127', 0, 'can upgrade any cheaper Sound Character', () => {
  expect(upgradePrices('1-127', ['1-070', '1-050', '1-054', '1-009', hidden('1-072')])).toEqual({
    '1-070': 3,
    '1-050': 1,
  });
});

lineTest('1-127', 1, 'hides an enemy here of Power 5 or less', () => {
  const game = revealed('1-127', { you: { D: [POWER[1]] }, foe: { D: [POWER[5], POWER[6]], C: [POWER[2]] } });
  expect(game.you.targets).toEqual([POWER[5]]);
  game.you.target(POWER[5]);
  expect(game.foe.at('D')).toEqual(['hidden 1-086', POWER[6]]);
});

lineTest('1-128', 0, 'every enemy here has 1 less Power, hidden ones too', () => {
  const game = scenario({ you: { D: ['1-128', '1-009'] }, foe: { D: [POWER[4], hidden('1-046')], C: [POWER[3]] } });
  expect(['1-128', '1-009', POWER[4], '1-046', POWER[3]].map((id) => game.power(id))).toEqual([6, 3, 3, -1, 3]);
});

lineTest('1-128', 1, 'moves another friend from anywhere', () => {
  const game = upgraded('1-128', '1-090', { you: { D: ['1-009'], C: [hidden('1-046')] }, foe: { D: ['1-011'] } });
  expect(game.you.targets).toEqual(['1-009', 'hidden 1-046']);
  game.you.target('1-009');
  expect(game.you.at('D')).toEqual(['1-128']);
});

lineTest('1-129', 0, 'can upgrade Naruto', () => {
  expect(upgradePrices('1-129', ['1-009', '1-011', hidden('1-010')])).toEqual({ '1-009': 5 });
});

lineTest('1-129', 1, 'cannot be hidden or defeated by the enemy', () => {
  expectImmune('1-129');
});

lineTest('1-130', 0, 'cannot be hidden or defeated by the enemy', () => {
  expectImmune('1-130');
});

lineTest('1-130', 1, 'defeats every hidden enemy in one Mission of your choice', () => {
  const game = upgraded('1-130', '1-076', {
    you: { C: [hidden('1-009')] },
    foe: { D: [hidden('1-011')], C: [hidden('1-046'), hidden('1-047'), POWER[0]] },
  });
  game.you.mission('C').accept();
  expect([game.foe.at('D'), game.foe.at('C'), game.you.at('C'), game.foe.discard.sort()]).toEqual([
    ['hidden 1-011'],
    [POWER[0]],
    ['hidden 1-009'],
    ['1-046', '1-047'],
  ]);
});
