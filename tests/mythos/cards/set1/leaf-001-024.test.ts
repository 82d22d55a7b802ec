import { expect, test } from 'vitest';
import { hidden, scenario, withTokens } from '../../scenario.ts';
import { COST, copyable, foePlayed, offered, POWER, played, prices, revealed, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';

lineTest('1-001', 0, 'gives 2 tokens to another friendly Leaf Character anywhere', () => {
  const game = played('1-001', {
    you: { D: ['1-009', '1-086', hidden('1-046')], C: ['1-011'] },
    foe: { D: ['1-038'] },
  });
  expect(game.you.targets).toEqual(['1-009', '1-011']);
  game.you.target('1-011');
  expect(game.tokens('1-011')).toBe(2);
});

lineTest('1-002', 0, 'plays a Leaf Character in any Mission for 1 less', () => {
  const game = played('1-002', { you: { hand: ['1-009', '1-086'] } });
  expect(offered(game.you, 'play')).toEqual(['1-009']);
  expect(prices(game.you, '1-009')).toEqual({ D: 1, C: 1 });
  game.you.play('1-009', 'C');
  expect([game.you.chakra, game.tokens('1-009')]).toEqual([4, 0]);
});

lineTest('1-002', 1, 'the Character he played gets 2 tokens', () => {
  const game = upgraded('1-002', '1-001', { you: { hand: ['1-009'], D: ['1-011'] } });
  game.you.play('1-009', 'C').accept();
  expect([game.tokens('1-009'), game.tokens('1-002'), game.tokens('1-011')]).toEqual([2, 0, 0]);
});

lineTest('1-003', 0, 'gains 2 Chakra for a friendly defeat anywhere, but not for an enemy or herself', () => {
  const game = foePlayed('1-041', { you: { D: [hidden('1-046')], C: ['1-003'] } });
  game.foe.target('1-046');
  expect(game.you.chakra).toBe(12);

  const enemy = played('1-041', { you: { C: ['1-003'] }, foe: { D: [hidden('1-046')] } });
  enemy.you.target('1-046');
  expect(enemy.you.chakra).toBe(7);

  const herself = foePlayed('1-119', { you: { D: ['1-003'] } });
  herself.foe.target('1-003');
  expect([herself.you.discard, herself.you.chakra]).toEqual([['1-003'], 10]);
});

lineTest('1-004', 0, 'other defeated friends go to hand; enemies and she herself do not', () => {
  const game = foePlayed('1-119', { you: { D: ['1-009'], C: ['1-004'] } });
  game.foe.target('1-009');
  expect([game.you.hand, game.you.discard]).toEqual([['1-009'], []]);

  const enemy = played('1-119', { you: { C: ['1-004'] }, foe: { D: ['1-009'] } });
  enemy.you.target('1-009');
  expect([enemy.you.hand, enemy.foe.discard]).toEqual([[], ['1-009']]);

  const herself = foePlayed('1-116', { you: { D: ['1-004'] } });
  herself.foe.target('1-004');
  expect([herself.you.hand, herself.you.discard]).toEqual([[], ['1-004']]);
});

lineTest('1-004', 1, 'takes any one card of your discard pile into hand', () => {
  const game = upgraded('1-004', '1-003', { you: { discard: ['1-009', '1-086'] }, foe: { discard: ['1-011'] } });
  expect(offered(game.you, 'card')).toEqual(['1-009', '1-086']);
  game.you.card('1-086');
  expect([game.you.hand, game.you.discard]).toEqual([['1-086'], ['1-009']]);
  expect(game.waiting).toBe('foe: turn');
});

test('1-004 does not save a borrowed card', () => {
  const game = played('1-020', { you: { C: ['1-004'] }, foe: { hand: ['1-119'], D: ['1-009'] } });
  game.you.target('1-009');
  game.foe.play('1-119', 'D').target('1-009');
  expect([game.you.hand, game.foe.hand, game.foe.discard]).toEqual([[], [], ['1-009']]);
});

test('1-004 saves a friend that is defeated together with her', () => {
  const game = scenario({ turn: 'foe', you: { D: ['1-004'], C: [POWER[2]] }, foe: { hand: ['1-133'], D: ['1-108'] } });
  game.foe.upgrade('1-133', '1-108').accept().target('1-004');
  expect([game.you.hand, game.you.discard]).toEqual([[POWER[2]], ['1-004']]);
});

test('1-003 is not paid for a friend that is defeated together with her', () => {
  const game = scenario({ turn: 'foe', you: { D: ['1-003'], C: [POWER[2]] }, foe: { hand: ['1-133'], D: ['1-108'] } });
  game.foe.upgrade('1-133', '1-108').accept().target('1-003').accept();
  expect([game.you.chakra, game.you.discard.length]).toEqual([10, 2]);
});

lineTest('1-005', 0, 'adds 1 to your income while face-up', () => {
  const game = scenario({ you: { D: ['1-005'] }, foe: { D: [hidden('1-005')] } });
  expect([game.you.income, game.foe.income]).toEqual([7, 6]);
});

lineTest('1-006', 0, 'moves an enemy of Power 3 or less from any Mission', () => {
  const game = played('1-006', {
    you: { D: [POWER[1]] },
    foe: { D: [POWER[3], POWER[4], hidden('1-086')], C: [POWER[0], withTokens(3, POWER[1])] },
  });
  expect(game.you.targets).toEqual([POWER[3], 'hidden 1-086', POWER[0]]);
  game.you.target(POWER[3]);
  expect(game.foe.at('C')).toEqual([POWER[3], POWER[0], POWER[1]]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-006', 1, 'gains 2 Chakra', () => {
  const game = upgraded('1-006', '1-005');
  game.you.accept();
  expect([game.you.chakra, game.foe.chakra]).toEqual([11, 10]);
});

lineTest('1-007', 0, 'plays a Summon in any Mission for 1 less', () => {
  const game = played('1-007', { you: { hand: ['1-094', '1-009'] } });
  expect(offered(game.you, 'play')).toEqual(['1-094']);
  expect(prices(game.you, '1-094')).toEqual({ D: 2, C: 2 });
  game.you.play('1-094', 'C');
  expect(game.you.chakra).toBe(4);
});

lineTest('1-008', 0, 'plays a Summon in any Mission for 2 less', () => {
  const game = played('1-008', { you: { hand: ['1-094', '1-009'] } });
  expect(offered(game.you, 'play')).toEqual(['1-094']);
  expect(prices(game.you, '1-094')).toEqual({ D: 1, C: 1 });
});

lineTest('1-008', 1, 'hides an enemy here of cost 3 or less', () => {
  const game = upgraded('1-008', '1-007', { you: { D: [COST[1]] }, foe: { D: [COST[3], COST[4]], C: [COST[2]] } });
  expect(game.you.targets).toEqual([COST[3]]);
  game.you.target(COST[3]);
  expect(game.foe.at('D')).toEqual(['hidden 1-061', COST[4]]);
});

lineTest('1-010', 0, 'moves himself when revealed, but not when played from hand', () => {
  const game = revealed('1-010', { round: 3 });
  expect(offered(game.you, 'mission')).toEqual(['B', 'C']);
  game.you.mission('B');
  expect(game.you.at('B')).toEqual(['1-010']);

  const fromHand = played('1-010');
  expect(fromHand.waiting).toBe('foe: turn');
});

lineTest('1-011', 0, 'draws 1 beside another Team 7 Character of either side', () => {
  const game = played('1-011', { you: { deck: ['1-046', '1-047'] }, foe: { D: ['1-009'] } });
  game.you.accept();
  expect(game.you.hand).toEqual(['1-046']);

  const apart = played('1-011', { you: { deck: ['1-046'], D: [hidden('1-009'), '1-038'], C: ['1-014'] } });
  expect(apart.waiting).toBe('foe: turn');
});

lineTest('1-012', 0, 'adds 1 to your income', () => {
  const game = scenario({ you: { D: ['1-012'] } });
  expect([game.you.income, game.foe.income]).toEqual([7, 5]);
});

lineTest('1-012', 1, 'draws 1 and then must discard 1; with no draw there is no discard', () => {
  const game = upgraded('1-012', '1-011', { you: { hand: ['1-009'], deck: ['1-046', '1-047'] } });
  game.you.accept();
  expect(game.you.canDecline).toBe(false);
  game.you.card('1-009');
  expect([game.you.hand, game.you.discard]).toEqual([['1-046'], ['1-009']]);

  const noDeck = upgraded('1-012', '1-011', { you: { hand: ['1-009'] } });
  expect(noDeck.waiting).toBe('foe: turn');
});

lineTest('1-013', 0, 'loses 1 Power for each other face-up friend here', () => {
  const game = scenario({
    you: { D: ['1-013', '1-009', '1-038', hidden('1-046')], C: ['1-011'] },
    foe: { D: ['1-047'] },
  });
  expect([game.power('1-013'), game.power('1-009')]).toEqual([2, 3]);
});

lineTest('1-014', 0, "sees the opponent's hand when revealed", () => {
  const game = revealed('1-014', { you: { hand: ['1-011'] }, foe: { hand: ['1-009', '1-046'] } });
  game.you.accept();
  expect(game.you.view.players[1].hand).toMatchObject([{ card: '1-009' }, { card: '1-046' }]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-014', 1, 'revealed as an Upgrade, trades a discard for one that he picks from their hand', () => {
  const game = scenario({
    you: { hand: ['1-011', '1-038'], D: ['1-013', hidden('1-014')] },
    foe: { hand: ['1-009', '1-046'] },
  });
  game.you.reveal('1-014', '1-013').accept().accept();
  expect(game.you.canDecline).toBe(false);
  game.you.card('1-011').card('1-046');
  expect([game.you.discard, game.foe.discard, game.foe.hand]).toEqual([['1-011'], ['1-046'], ['1-009']]);

  const fromHand = upgraded('1-014', '1-013', { you: { hand: ['1-011'] }, foe: { hand: ['1-009'] } });
  expect(fromHand.waiting).toBe('foe: turn');
});

lineTest('1-015', 0, 'other Team 7 Characters here, on either side, have 1 more Power', () => {
  const game = scenario({
    you: { D: ['1-015', '1-009', '1-038', hidden('1-014')], C: ['1-011'] },
    foe: { D: ['1-010'] },
  });
  expect(['1-015', '1-009', '1-038', '1-014', '1-011', '1-010'].map((id) => game.power(id))).toEqual([
    3, 4, 3, 0, 2, 4,
  ]);
});

lineTest('1-016', 0, 'copies an Instant of a face-up enemy of cost 4 or less, as his own', () => {
  const game = played('1-016', {
    you: { hand: ['1-009'], deck: ['1-046'], D: ['1-070'] },
    foe: {
      D: ['1-005', '1-039', '1-081', hidden('1-072'), '1-144', '1-114', '1-024'],
      C: ['1-017', '1-089'],
      deck: ['1-047'],
    },
  });
  expect(copyable(game.you)).toEqual(['1-017/0', '1-089/0']);
  game.you.line('1-017');
  expect([game.tokens('1-016'), game.tokens('1-017')]).toEqual([3, 0]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-016', 1, 'copies whatever the cost, but still no UPGRADE line', () => {
  const game = upgraded('1-016', '1-015', { you: { C: ['1-017'] }, foe: { D: ['1-039'], C: ['1-144'] } });
  expect(copyable(game.you)).toEqual(['1-144/0']);
  game.you.line('1-144');
  expect([game.you.chakra, game.foe.chakra]).toEqual([10, 9]);
});

test('1-016 copies a line as printed, without the line that alters it', () => {
  const game = upgraded('1-016', '1-015', { foe: { D: ['1-087'] } });
  game.you.line('1-087');
  expect(game.foe.at('D')).toEqual(['hidden 1-087']);
});

lineTest('1-017', 0, 'takes 3 tokens', () => {
  const game = played('1-017');
  game.you.accept();
  expect(game.tokens('1-017')).toBe(3);
});

lineTest('1-018', 0, 'moved by you, must hide a weaker enemy where he lands; moved by the enemy, does not', () => {
  const game = played('1-121', {
    you: { D: ['1-018'], C: [POWER[0]] },
    foe: { D: [POWER[1]], C: [POWER[2], POWER[3], POWER[4]] },
  });
  game.you.target('1-018');
  expect([game.you.targets, game.you.canDecline]).toEqual([[POWER[2], POWER[3]], false]);
  game.you.target(POWER[3]);
  expect(game.foe.at('C')).toEqual([POWER[2], 'hidden 1-038', POWER[4]]);

  const pushed = foePlayed('1-071', { you: { D: ['1-018', '1-009'] }, foe: { C: [POWER[2]] } });
  pushed.foe.target('1-018');
  expect([pushed.you.at('C'), pushed.foe.at('C')]).toEqual([['1-018'], [POWER[2]]]);
  expect(pushed.waiting).toBe('you: turn');
});

lineTest('1-018', 1, 'moves himself', () => {
  const game = upgraded('1-018', '1-017', { round: 3 });
  game.you.mission('B');
  expect(game.you.at('B')).toEqual(['1-018']);
});

lineTest('1-019', 0, 'takes 1 token beside another Team 10 Character of either side', () => {
  const game = played('1-019', { foe: { D: ['1-017'] } });
  game.you.accept();
  expect(game.tokens('1-019')).toBe(1);

  const apart = played('1-019', { you: { D: [hidden('1-017'), '1-009'], C: ['1-021'] } });
  expect(apart.waiting).toBe('foe: turn');
});

lineTest('1-020', 0, 'takes an enemy here of cost 2 or less', () => {
  const game = played('1-020', {
    you: { D: ['1-009'] },
    foe: { D: [COST[2], COST[3], hidden('1-086')], C: [COST[1]] },
  });
  expect(game.you.targets).toEqual([COST[2], 'hidden 1-086']);
  game.you.target(COST[2]);
  expect([game.you.at('D').includes(COST[2]), game.foe.at('D')]).toEqual([true, [COST[3], 'hidden 1-086']]);
});

lineTest('1-020', 1, 'reaches cost 3', () => {
  const game = upgraded('1-020', '1-019', { foe: { D: [COST[3], COST[4]], C: [COST[1]] } });
  expect(game.you.targets).toEqual([COST[3]]);
  game.you.target(COST[3]);
  expect(game.foe.at('D')).toEqual([COST[4]]);
});

lineTest('1-021', 0, 'draws 1 only with the Edge', () => {
  const game = played('1-021', { you: { deck: ['1-046', '1-047'] } });
  game.you.accept();
  expect(game.you.hand).toEqual(['1-046']);

  const noEdge = played('1-021', { edge: 'foe', you: { deck: ['1-046'] } });
  expect(noEdge.waiting).toBe('foe: turn');
});

lineTest('1-022', 0, 'moves an enemy played in the turn just before', () => {
  const game = foePlayed('1-009', { you: { D: [hidden('1-022')] }, foe: { D: ['1-038'] } });
  game.you.reveal('1-022');
  expect(game.you.targets).toEqual(['1-009']);
  game.you.target('1-009');
  expect(game.foe.at('C')).toEqual(['1-009']);

  const earlier = foePlayed('1-009', { you: { hand: ['1-086'], D: [hidden('1-022')] } });
  earlier.you.play('1-086', 'C');
  earlier.foe.pass();
  earlier.you.reveal('1-022');
  expect(earlier.waiting).toBe('you: turn');
});

test('1-022 counts hidden plays, Upgrades, reveals and plays by an effect', () => {
  const targetsAfter = (act) => {
    const game = scenario({
      turn: 'foe',
      you: { D: [hidden('1-022')] },
      foe: { hand: ['1-007', '1-010', '1-094'], D: ['1-009'], C: [hidden('1-086')] },
    });
    act(game.foe);
    return game.you.reveal('1-022').targets;
  };
  expect(targetsAfter((foe) => foe.playHidden('1-094', 'C'))).toEqual(['hidden 1-094']);
  expect(targetsAfter((foe) => foe.upgrade('1-010', '1-009'))).toEqual(['1-010']);
  expect(targetsAfter((foe) => foe.reveal('1-086'))).toEqual(['1-086']);
  expect(targetsAfter((foe) => foe.play('1-007', 'D').play('1-094', 'C'))).toEqual(['1-007', '1-094']);
});

lineTest('1-023', 0, 'moves another Team 10 Character of either side from here', () => {
  const game = played('1-023', {
    you: { D: ['1-017', '1-009', hidden('1-020')], C: ['1-021'] },
    foe: { D: ['1-019'] },
  });
  expect(game.you.targets).toEqual(['1-017', '1-019']);
  game.you.target('1-019');
  expect(game.foe.at('C')).toEqual(['1-019']);
});

lineTest('1-024', 0, 'draws 1, then discards 1 for 3 tokens', () => {
  const game = revealed('1-024', { you: { hand: ['1-009'], deck: ['1-046', '1-047'] } });
  game.you.accept().card('1-009');
  expect([game.you.hand, game.you.discard, game.tokens('1-024')]).toEqual([['1-046'], ['1-009'], 3]);

  const noCards = revealed('1-024');
  expect(noCards.tokens('1-024')).toBe(0);
  expect(noCards.waiting).toBe('foe: turn');
});
