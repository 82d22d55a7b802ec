import { expect, test } from 'vitest';
import { hidden, scenario, stack, withTokens } from '../../scenario.ts';
import { COST, foePlayed, offered, POWER, played, prices, revealed, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';

lineTest('1-104', 0, 'turns any amount of your Chakra into tokens', () => {
  const game = played('1-104', { you: { chakra: 8 } });
  expect(offered(game.you, 'amount')).toEqual([1, 2, 3]);
  game.you.amount(2);
  expect([game.you.chakra, game.tokens('1-104')]).toEqual([1, 2]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-104', 1, 'takes as many tokens again, for free', () => {
  const game = upgraded('1-104', '1-004');
  game.you.amount(3).accept();
  expect([game.you.chakra, game.tokens('1-104')]).toEqual([6, 6]);
});

lineTest('1-105', 0, 'plays a Summon in any Mission for 3 less', () => {
  const game = played('1-105', { you: { hand: ['1-095', '1-009'] } });
  expect(offered(game.you, 'play')).toEqual(['1-095']);
  expect(prices(game.you, '1-095')).toEqual({ D: 1, C: 1 });
});

lineTest('1-105', 1, 'moves any enemy from here', () => {
  const game = upgraded('1-105', '1-007', {
    you: { D: ['1-009'] },
    foe: { D: [POWER[7], hidden('1-046')], C: ['1-011'] },
  });
  expect(game.you.targets).toEqual([POWER[7], 'hidden 1-046']);
  game.you.target(POWER[7]);
  expect(game.foe.at('D')).toEqual(['hidden 1-046']);
});

lineTest('1-106', 0, 'discards the top card of an enemy stack anywhere, hidden or not, and it is no defeat', () => {
  const game = played('1-106', {
    you: { D: [stack('1-010', '1-009')] },
    foe: { D: ['1-003'], C: [stack('1-018', '1-017'), hidden(stack('1-039', '1-038'))] },
  });
  expect(game.you.targets).toEqual(['1-018', 'hidden 1-039']);
  game.you.target('1-018');
  expect([game.foe.at('C'), game.foe.discard, game.foe.chakra]).toEqual([['1-017', 'hidden 1-039'], ['1-018'], 10]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-106', 1, 'also copies an Instant of the discarded card, but not its UPGRADE', () => {
  const game = upgraded('1-106', '1-015', { foe: { D: [POWER[1]], C: [stack('1-122', '1-057')] } });
  game.you.target('1-122').accept();
  expect(game.tokens('1-106')).toBe(2);
  expect(game.foe.at('D')).toEqual([POWER[1]]);
  expect(game.waiting).toBe('foe: turn');
});

test('1-106 does not end control that the stack has taken', () => {
  const game = scenario({
    turn: 'foe',
    you: { hand: ['1-106'], D: ['1-009'] },
    foe: { hand: ['1-020'], D: ['1-019'] },
  });
  game.foe.upgrade('1-020', '1-019').target('1-009');
  game.you.play('1-106', 'D').target('1-020');
  expect(game.foe.at('D').sort()).toEqual(['1-009', '1-019']);
});

test('1-106 has an uncovered duplicate name discarded', () => {
  const game = played('1-106', { foe: { D: [stack('1-029', '1-025'), '1-026'] } });
  game.you.target('1-029');
  expect([game.foe.at('D'), game.foe.discard]).toEqual([['1-026'], ['1-025', '1-029']]);
});

lineTest('1-107', 0, 'must move every other face-up friend that can leave', () => {
  const game = played('1-107', {
    you: { D: ['1-009', '1-011', hidden('1-046')], C: ['1-012', '1-047'] },
    foe: { D: ['1-038'] },
  });
  expect([game.you.at('D'), game.you.at('C'), game.foe.at('D')]).toEqual([
    ['1-011', 'hidden 1-046', '1-107'],
    ['1-009', '1-012', '1-047'],
    ['1-038'],
  ]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-107', 1, 'takes a token for each friend that moved', () => {
  const game = upgraded('1-107', '1-014', { you: { D: ['1-009', '1-038', '1-011', hidden('1-046')], C: ['1-012'] } });
  game.you.accept();
  expect(game.tokens('1-107')).toBe(2);
});

lineTest('1-108', 0, 'hides an enemy here of Power 3 or less', () => {
  const game = played('1-108', { you: { D: [POWER[1]] }, foe: { D: [POWER[3], POWER[4]], C: [POWER[2]] } });
  expect(game.you.targets).toEqual([POWER[3]]);
  game.you.target(POWER[3]);
  expect([game.foe.at('D'), game.tokens('1-108')]).toEqual([['hidden 1-038', POWER[4]], 0]);
});

lineTest('1-108', 1, 'also takes the Power that it had just before, in tokens', () => {
  const game = upgraded('1-108', '1-009', { foe: { D: [withTokens(1, POWER[1])] } });
  game.you.target(POWER[1]).accept();
  expect([game.foe.at('D'), game.tokens('1-108')]).toEqual([['hidden 1-017'], 2]);
});

lineTest('1-109', 0, 'plays any Leaf Character from your discard pile at full price', () => {
  const game = played('1-109', { you: { hand: ['1-038'], discard: ['1-086', '1-009'] }, foe: { discard: ['1-046'] } });
  expect(offered(game.you, 'play')).toEqual(['1-009']);
  expect(prices(game.you, '1-009')).toEqual({ D: 2, C: 2 });
  game.you.play('1-009', 'C');
  expect(game.you.discard).toEqual(['1-086']);
});

lineTest('1-109', 1, 'plays it for 2 less', () => {
  const game = upgraded('1-109', '1-011', { you: { discard: ['1-086', '1-046'] } });
  expect(offered(game.you.accept(), 'play')).toEqual(['1-046']);
  expect(prices(game.you, '1-046')).toEqual({ D: 1, C: 1 });
});

lineTest('1-110', 0, 'with 2 or more enemies here, moves the weakest face-up one here', () => {
  const game = played('1-110', {
    you: { D: [POWER[1]] },
    foe: { D: [POWER[3], POWER[4], hidden('1-046')], C: [POWER[0]] },
  });
  expect(game.you.targets).toEqual([POWER[3]]);
  game.you.target(POWER[3]);
  expect(game.foe.at('C')).toEqual([POWER[3], POWER[0]]);

  const oneHidden = played('1-110', { foe: { D: [POWER[3], hidden('1-046')] } });
  expect(oneHidden.you.targets).toEqual([POWER[3]]);

  const single = played('1-110', { you: { D: [POWER[1]] }, foe: { D: [POWER[3]], C: [POWER[0]] } });
  expect(single.waiting).toBe('foe: turn');
});

lineTest('1-110', 1, 'hides it after the move', () => {
  const game = upgraded('1-110', '1-019', { foe: { D: [POWER[3], POWER[4]] } });
  game.you.target(POWER[3]).accept();
  expect(game.foe.at('C')).toEqual(['hidden 1-038']);
});

test('1-110 hides nothing that could not move', () => {
  const game = upgraded('1-110', '1-019', { foe: { D: ['1-009', POWER[4]], C: ['1-010'] } });
  expect(game.foe.at('D')).toEqual(['1-009', POWER[4]]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-111', 0, 'the opponent cannot reveal here, but can play hidden here and reveal elsewhere', () => {
  const game = scenario({
    turn: 'foe',
    you: { D: ['1-111', hidden('1-086')] },
    foe: { hand: ['1-011'], D: [hidden('1-009')], C: [hidden('1-046')] },
  });
  expect(game.foe.options.filter(({ kind }) => kind === 'reveal')).toMatchObject([{ character: game.find('1-046') }]);
  game.foe.playHidden('1-011', 'D');
  game.you.reveal('1-086');
  expect(game.you.at('D')).toEqual(['1-111', '1-086']);
});

lineTest('1-111', 1, 'hides an enemy here of Power 3 or less', () => {
  const game = upgraded('1-111', '1-021', { you: { D: [POWER[1]] }, foe: { D: [POWER[3], POWER[4]], C: [POWER[2]] } });
  expect(game.you.targets).toEqual([POWER[3]]);
  game.you.target(POWER[3]);
  expect(game.foe.at('D')).toEqual(['hidden 1-038', POWER[4]]);
});

lineTest('1-112', 0, 'discards a card and takes its cost in tokens', () => {
  const game = played('1-112', { you: { hand: [COST[3], COST[6]] } });
  game.you.card(COST[6]);
  expect([game.tokens('1-112'), game.you.discard]).toEqual([6, [COST[6]]]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-112', 1, 'does it a second time', () => {
  const game = upgraded('1-112', '1-017', { you: { hand: [COST[3], COST[6], COST[1]] } });
  game.you.card(COST[6]).card(COST[3]);
  expect([game.tokens('1-112'), game.you.hand]).toEqual([9, [COST[1]]]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-113', 0, 'hides a friendly Akamaru anywhere, then another Character here, never himself', () => {
  const game = played('1-113', { you: { D: ['1-009'], C: ['1-027'] }, foe: { D: [POWER[7], '1-028'], C: ['1-011'] } });
  expect(game.you.targets).toEqual(['1-027']);
  game.you.target('1-027');
  expect(game.you.targets).toEqual(['1-009', POWER[7], '1-028']);
  game.you.target(POWER[7]);
  expect([game.you.at('C'), game.foe.at('D')]).toEqual([['hidden 1-027'], ['hidden 1-140', '1-028']]);

  const noAkamaru = played('1-113', { foe: { D: ['1-028'] } });
  expect(noAkamaru.waiting).toBe('foe: turn');
});

lineTest('1-113', 1, 'defeats both instead', () => {
  const game = upgraded('1-113', '1-025', {
    you: { C: ['1-027', '1-009'] },
    foe: { D: [POWER[7], hidden('1-046')], C: ['1-028'] },
  });
  expect(game.you.accept().targets).toEqual(['1-027']);
  game.you.target('1-027');
  expect(game.you.targets).toEqual([POWER[7], 'hidden 1-046']);
  game.you.target(POWER[7]);
  expect([game.you.discard, game.foe.discard]).toEqual([['1-027'], [POWER[7]]]);
});

lineTest('1-114', 0, 'takes 2 tokens, and must give 1 to another Character anywhere', () => {
  const game = played('1-114', { you: { C: ['1-009'] }, foe: { D: [hidden('1-046')] } });
  game.you.accept();
  expect([game.you.targets, game.you.canDecline]).toEqual([['1-009', 'hidden 1-046'], false]);
  game.you.target('1-009');
  expect([game.tokens('1-114'), game.tokens('1-009')]).toEqual([2, 1]);

  const onlyEnemy = played('1-114', { foe: { C: ['1-046'] } });
  onlyEnemy.you.accept();
  expect(onlyEnemy.tokens('1-046')).toBe(1);
});

lineTest('1-114', 1, 'removes every token from an enemy anywhere', () => {
  const game = upgraded('1-114', '1-030', {
    you: { D: [withTokens(1, '1-009')] },
    foe: { C: [withTokens(5, '1-046')] },
  });
  game.you.decline();
  expect(game.you.targets).toEqual(['1-046']);
  game.you.target('1-046');
  expect(game.tokens('1-046')).toBe(0);
});

lineTest('1-115', 0, 'the enemy cannot hide his friends here, but can hide him; you can hide them', () => {
  const game = scenario({
    turn: 'foe',
    you: { D: ['1-115', '1-009'], C: ['1-011'] },
    foe: { hand: ['1-134'], D: ['1-129'] },
  });
  game.foe.upgrade('1-134', '1-129');
  expect(game.foe.targets).toEqual(['1-115', '1-011']);

  const own = played('1-054', { you: { D: ['1-115', '1-009'] } });
  own.you.accept();
  expect(own.label('1-009')).toBe('hidden 1-009');

  const defeat = foePlayed('1-119', { you: { D: ['1-115', '1-009'] } });
  defeat.foe.target('1-009');
  expect(defeat.you.discard).toEqual(['1-009']);
});

lineTest('1-115', 1, 'brings a friend here from another Mission', () => {
  const game = revealed('1-115', {
    round: 3,
    you: { D: ['1-009'], C: ['1-011'], B: [hidden('1-046')] },
    foe: { C: ['1-038'] },
  });
  expect(game.you.targets).toEqual(['1-011', 'hidden 1-046']);
  game.you.target('1-011');
  expect(game.you.at('D')).toEqual(['1-115', '1-009', '1-011']);
});

lineTest('1-116', 0, 'defeats a Character of either side here with exactly 4 Power', () => {
  const game = played('1-116', {
    you: { D: [withTokens(1, '1-009')] },
    foe: { D: [POWER[3], POWER[4], POWER[5]], C: ['1-070'] },
  });
  expect(game.you.targets).toEqual(['1-009', POWER[4]]);
  game.you.target(POWER[4]);
  expect(game.foe.discard).toEqual([POWER[4]]);
});

lineTest('1-116', 1, 'defeats a Character of either side here with exactly 6 Power', () => {
  const game = upgraded('1-116', '1-036', {
    you: { D: [withTokens(3, '1-009')] },
    foe: { D: [POWER[5], POWER[6], POWER[7]], C: ['1-144'] },
  });
  expect(game.you.targets).toEqual(['1-009', POWER[6]]);
  game.you.target(POWER[6]);
  expect(game.foe.discard).toEqual([POWER[6]]);
});
