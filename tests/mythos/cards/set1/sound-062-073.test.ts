import { expect, test } from 'vitest';
import { hidden, scenario, withTokens } from '../../scenario.ts';
import { COST, copyable, expectReturnsToHand, POWER, played, revealed, upgraded, upgradePrices } from '../boards.ts';
import { lineTest } from '../line-test.ts';

lineTest('1-062', 0, 'copies an Instant of another friendly Sound Four Character anywhere', () => {
  const game = revealed('1-062', {
    you: { D: ['1-017', '1-064', hidden('1-059')], C: ['1-057'] },
    foe: { D: ['1-060'] },
  });
  expect(copyable(game.you)).toEqual(['1-057/0']);
  game.you.line('1-057');
  expect(game.tokens('1-062')).toBe(2);
});

test('1-062 copies an UPGRADE line only when revealed as an Upgrade', () => {
  const game = scenario({ you: { D: ['1-061', hidden('1-062')], C: ['1-122'] }, foe: { D: [POWER[1]] } });
  game.you.reveal('1-062', '1-061');
  expect(copyable(game.you)).toEqual(['1-122/0', '1-122/1']);

  const plain = revealed('1-062', { you: { C: ['1-122'] }, foe: { D: [POWER[1]] } });
  expect(copyable(plain.you)).toEqual(['1-122/0']);
});

lineTest('1-063', 0, 'can upgrade any cheaper Sound Character', () => {
  expect(upgradePrices('1-063', ['1-070', '1-050', '1-054', '1-009', hidden('1-072')])).toEqual({
    '1-070': 3,
    '1-050': 1,
  });
});

lineTest('1-064', 0, 'adds 1 to your income for each Mission with another friendly Sound Four Character', () => {
  const game = scenario({
    round: 4,
    you: { D: ['1-064'], C: ['1-057', '1-059'], B: ['1-061'], A: [hidden('1-060'), '1-070'] },
    foe: { A: ['1-062'] },
  });
  expect([game.you.income, game.foe.income]).toEqual([13, 6]);
});

lineTest('1-065', 0, 'gives 2 tokens to another friendly Sound Character anywhere', () => {
  const game = revealed('1-065', { you: { D: ['1-009', hidden('1-072')], C: ['1-070'] }, foe: { D: ['1-057'] } });
  expect(game.you.targets).toEqual(['1-070']);
  game.you.target('1-070');
  expect(game.tokens('1-070')).toBe(2);
});

lineTest('1-065', 1, 'draws every Summon in the top 3', () => {
  const game = upgraded('1-065', '1-064', { you: { deck: ['1-094', '1-009', '1-097', '1-095', '1-046'] } });
  game.you.accept();
  expect([game.you.hand.sort(), game.you.deck]).toEqual([
    ['1-094', '1-097'],
    ['1-009', '1-095', '1-046'],
  ]);
});

lineTest('1-066', 0, 'steals 1 Chakra beside a friendly Sound Four Character', () => {
  const game = played('1-066', { you: { D: ['1-057'] } });
  game.you.accept();
  expect([game.you.chakra, game.foe.chakra]).toEqual([7, 9]);

  const apart = played('1-066', { you: { D: ['1-070', hidden('1-059')], C: ['1-057'] }, foe: { D: ['1-061'] } });
  expect(apart.waiting).toBe('foe: turn');
});

lineTest('1-066', 1, 'goes back to hand when the round ends', () => {
  expectReturnsToHand('1-066');
});

lineTest('1-067', 0, 'strips the strongest enemy here and holds it at 0, even once a stronger one comes', () => {
  const game = played('1-067', {
    you: { D: [POWER[7]] },
    foe: { hand: ['1-086'], D: [withTokens(2, POWER[3]), '1-009'], C: [POWER[6]] },
  });
  expect([
    game.tokens(POWER[3]),
    game.power(POWER[3]),
    game.power('1-009'),
    game.power(POWER[6]),
    game.power(POWER[7]),
  ]).toEqual([0, 0, 3, 6, 7]);
  game.foe.play('1-086', 'D');
  expect([game.power(POWER[3]), game.power('1-086')]).toEqual([0, 5]);
});

lineTest('1-067', 1, 'goes back to hand when the round ends', () => {
  expectReturnsToHand('1-067');
});

test('1-067 fixes on the first enemy to come, and removes tokens only then', () => {
  const game = played('1-067', { foe: { hand: ['1-017'] } });
  game.foe.play('1-017', 'D').accept();
  expect([game.tokens('1-017'), game.power('1-017')]).toEqual([3, 0]);
});

test('1-067 picks again when its target moves or changes sides', () => {
  const game = played('1-067', { foe: { hand: ['1-121'], D: [POWER[6], POWER[3]] } });
  game.foe.play('1-121', 'C').target(POWER[6]);
  expect([game.power(POWER[6]), game.power(POWER[3])]).toEqual([6, 0]);

  const taken = played('1-067', { you: { hand: ['1-020'] }, foe: { passed: true, D: [COST[2], POWER[3]] } });
  taken.you.play('1-020', 'D').target(COST[2]);
  expect([taken.power(COST[2]), taken.power(POWER[3])]).toEqual([4, 0]);
});

lineTest('1-068', 0, 'looks at a hidden Character anywhere', () => {
  const game = played('1-068', { foe: { D: ['1-009'], C: [hidden('1-046'), hidden('1-047')] } });
  expect(game.you.targets).toEqual(['hidden 1-046', 'hidden 1-047']);
  game.you.target('1-046');
  expect(game.you.view.characters.map(({ stack }) => stack[0].card)).toEqual(['1-009', '1-046', null, '1-068']);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-068', 1, 'defeats a hidden Character of either side anywhere', () => {
  const game = revealed('1-068', { you: { C: [hidden('1-011')] }, foe: { D: [POWER[0]], C: [hidden('1-046')] } });
  game.you.decline();
  expect(game.you.targets).toEqual(['hidden 1-011', 'hidden 1-046']);
  game.you.target('1-046');
  expect(game.foe.discard).toEqual(['1-046']);
});

lineTest('1-069', 0, 'looks at a hidden Character before the MAIN picks one', () => {
  const game = upgraded('1-069', '1-068', { foe: { C: [hidden('1-046'), hidden('1-047')] } });
  game.you.target('1-046');
  expect(game.you.view.characters.map(({ stack }) => stack.at(-1).card)).toEqual(['1-069', '1-046', null]);
  expect(game.waiting).toBe('you: target');
});

lineTest('1-069', 1, 'may pick a hidden enemy, which is revealed for 2 more or else defeated', () => {
  const ready = () =>
    played('1-069', { you: { D: [hidden('1-011')] }, foe: { D: [POWER[0], hidden('1-046')], C: [hidden('1-086')] } });
  const game = ready();
  expect([game.you.targets, game.you.canDecline]).toEqual([['hidden 1-046', 'hidden 1-086'], true]);
  game.you.target('1-086');
  game.foe.reveal('1-086');
  expect([game.foe.at('C'), game.foe.chakra]).toEqual([['1-086'], 5]);
  const { you, foe } = ready();
  you.target('1-086');
  foe.decline();
  expect(foe.discard).toEqual(['1-086']);
});

test('1-069 defeats a hidden enemy whose reveal cannot be paid for', () => {
  const game = played('1-069', { foe: { chakra: 4, C: [hidden('1-086')] } });
  game.you.target('1-086');
  expect(game.foe.options).toEqual([{ kind: 'decline' }]);
  game.foe.decline();
  expect(game.foe.discard).toEqual(['1-086']);
});

test('1-069 lets the reveal be an Upgrade, and leaves only defeat where 1-111 forbids reveals', () => {
  const game = played('1-069', { foe: { C: ['1-009', hidden('1-010')] } });
  game.you.target('1-010');
  game.foe.reveal('1-010', '1-009');
  expect(game.foe.chakra).toBe(7);

  const barred = played('1-069', { you: { D: ['1-111'] }, foe: { D: [hidden('1-009')] } });
  barred.you.target('1-009');
  expect(barred.foe.options).toEqual([{ kind: 'decline' }]);
});

lineTest('1-070', 0, 'gives the opponent 1 Chakra, like it or not', () => {
  const game = played('1-070');
  expect([game.you.chakra, game.foe.chakra]).toEqual([8, 11]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-071', 0, 'moves an enemy from here if you have fewer face-up Characters here', () => {
  const game = played('1-071', {
    you: { D: [hidden('1-011')], C: ['1-038'] },
    foe: { D: ['1-009', POWER[7], hidden('1-046')], C: ['1-047'] },
  });
  expect(game.you.targets).toEqual(['1-009', POWER[7], 'hidden 1-046']);
  game.you.target(POWER[7]);
  expect(game.foe.at('D')).toEqual(['1-009', 'hidden 1-046']);

  const level = played('1-071', { foe: { D: ['1-009', hidden('1-046')], C: ['1-047'] } });
  expect(level.waiting).toBe('foe: turn');
});

lineTest('1-071', 1, 'takes 2 tokens', () => {
  const game = upgraded('1-071', '1-070');
  game.you.accept();
  expect(game.tokens('1-071')).toBe(2);
});

lineTest('1-072', 0, 'the opponent draws 1, like it or not', () => {
  const game = played('1-072', { you: { deck: ['1-011'] }, foe: { deck: ['1-009', '1-046'] } });
  expect([game.you.hand, game.foe.hand]).toEqual([[], ['1-009']]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-073', 0, 'discards a card to hide an enemy of Power 4 or less anywhere', () => {
  const game = played('1-073', {
    you: { hand: ['1-009'], D: [POWER[1]] },
    foe: { D: [POWER[3], POWER[5]], C: [POWER[4]] },
  });
  game.you.card('1-009');
  expect(game.you.targets).toEqual([POWER[3], POWER[4]]);
  game.you.target(POWER[4]);
  expect([game.you.discard, game.foe.at('C')]).toEqual([['1-009'], ['hidden 1-045']]);
});

lineTest('1-073', 1, 'puts the top card of your deck here, hidden and free', () => {
  const game = upgraded('1-073', '1-072', { you: { deck: ['1-009', '1-046'] } });
  game.you.accept();
  expect([game.you.at('D'), game.you.deck, game.you.chakra]).toEqual([['1-073', 'hidden 1-009'], ['1-046'], 7]);
});

test('1-073 may discard with nothing to hide, after a warning', () => {
  const game = played('1-073', { you: { hand: ['1-009'] } });
  expect(game.you.prompt.futile).toBe(true);
  game.you.card('1-009');
  expect(game.you.discard).toEqual(['1-009']);
});
