import { expect, test } from 'vitest';
import { hidden, scenario, stack, withTokens } from '../../scenario.ts';
import { COST, copyable, foePlayed, offered, POWER, played, prices, revealed, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';

lineTest('1-050', 0, 'looks at a hidden enemy here, and takes it if its printed cost is 3 or less', () => {
  const game = revealed('1-050', {
    you: { D: [hidden('1-009')] },
    foe: { D: [hidden(COST[3]), hidden(COST[4]), POWER[0]], C: [hidden('1-046')] },
  });
  expect(game.you.targets).toEqual(['hidden 1-061', 'hidden 1-089']);
  game.you.target(COST[3]);
  expect(game.character(COST[3])).toMatchObject({ controller: 0, hidden: true });

  const dear = revealed('1-050', { foe: { D: [hidden(COST[4])] } });
  dear.you.target(COST[4]);
  expect(dear.you.view.characters[1]).toMatchObject({ controller: 1, stack: [{ card: COST[4] }] });
});

lineTest('1-051', 0, 'must move on from a Mission that he lost, and counts again where he lands', () => {
  const game = scenario({ you: { D: ['1-051'] }, foe: { D: [POWER[6]], C: [POWER[4]] } }).endActions();
  expect([game.you.at('C'), game.you.points, game.foe.points]).toEqual([['1-051'], 4, 3]);

  const won = scenario({ you: { D: ['1-051'] }, foe: { C: [POWER[4]] } }).endActions();
  expect(won.you.at('D')).toEqual(['1-051']);
});

lineTest('1-051', 1, 'defeats a hidden enemy anywhere', () => {
  const game = upgraded('1-051', '1-050', {
    you: { D: [hidden('1-009')] },
    foe: { D: [POWER[0]], C: [hidden('1-047')] },
  });
  expect(game.you.targets).toEqual(['hidden 1-047']);
  game.you.target('1-047');
  expect(game.foe.discard).toEqual(['1-047']);
});

test('1-051 can lose and move twice in a round', () => {
  const game = scenario({ you: { D: ['1-051'] }, foe: { D: [POWER[6]], C: [POWER[7]] } }).endActions();
  expect(game.events.filter(({ type }) => type === 'moved')).toMatchObject([{ to: 'C' }, { to: 'D' }]);
});

lineTest('1-052', 0, 'puts the top card of their deck hidden on your side of any Mission', () => {
  const game = revealed('1-052', { you: { deck: ['1-011'] }, foe: { deck: ['1-009', '1-046'] } });
  game.you.mission('C');
  expect([game.you.at('C'), game.foe.deck, game.you.deck]).toEqual([['hidden 1-009'], ['1-046'], ['1-011']]);
});

test('1-052 keeps the card from its owner until he is hidden', () => {
  const game = revealed('1-052', { foe: { hand: ['1-108'], deck: ['1-009'] } });
  game.you.mission('C');
  const taken = () => game.foe.view.characters.find(({ mission }) => mission === 'C');
  expect(taken()).toMatchObject({ controller: 0, stack: [{ card: null }] });
  game.foe.play('1-108', 'D').target('1-052');
  expect(taken()).toMatchObject({ controller: 1, stack: [{ card: '1-009' }] });
});

lineTest('1-053', 0, 'discards a card first, which the MAIN can then play', () => {
  const game = upgraded('1-053', '1-052', { you: { hand: ['1-144', '1-009'], discard: ['1-086'] } });
  game.you.card('1-144').play('1-144', 'C').decline();
  expect([game.you.at('C'), game.you.chakra, game.you.discard]).toEqual([['1-144'], 6, ['1-086']]);
});

lineTest('1-053', 1, 'plays the top card of your discard pile, and no other, for 3 less', () => {
  const game = played('1-053', { you: { hand: ['1-011'], discard: ['1-144', '1-009'] }, foe: { discard: ['1-046'] } });
  expect(offered(game.you, 'play')).toEqual(['1-144']);
  expect(prices(game.you, '1-144')).toEqual({ D: 3, C: 3 });
});

lineTest('1-054', 0, 'takes 1 token before the MAIN measures him', () => {
  const game = upgraded('1-054', '1-053', { foe: { D: [POWER[5], POWER[6]] } });
  game.you.accept().accept();
  expect([game.tokens('1-054'), game.foe.at('D')]).toEqual([1, ['hidden 1-086', POWER[6]]]);
});

lineTest('1-054', 1, 'hides every weaker Character here, on both sides', () => {
  const game = played('1-054', { you: { D: [POWER[3]] }, foe: { D: [POWER[4], POWER[5]], C: [POWER[1]] } });
  game.you.accept();
  expect([game.you.at('D'), game.foe.at('D'), game.foe.at('C')]).toEqual([
    ['hidden 1-038', '1-054'],
    ['hidden 1-045', POWER[5]],
    [POWER[1]],
  ]);
});

lineTest('1-055', 0, 'discards a card to hide any Character of cost 3 or less, himself included', () => {
  const game = revealed('1-055', { you: { hand: ['1-009'] }, foe: { C: [COST[3], COST[4]] } });
  game.you.card('1-009');
  expect(game.you.targets).toEqual(['1-055', COST[3]]);
  game.you.target(COST[3]);
  expect([game.you.discard, game.foe.at('C')]).toEqual([['1-009'], ['hidden 1-061', COST[4]]]);

  const noHand = revealed('1-055', { foe: { C: [COST[3]] } });
  expect(noHand.waiting).toBe('foe: turn');
});

lineTest('1-056', 0, 'an enemy effect that touches him costs the opponent 1 Chakra, if they have it', () => {
  const game = foePlayed('1-071', { you: { D: ['1-056', '1-009'] } });
  game.foe.target('1-056');
  expect([game.foe.chakra, game.you.chakra]).toEqual([5, 10]);

  const broke = foePlayed('1-071', { you: { D: ['1-056', '1-009'] }, foe: { chakra: 4 } });
  broke.foe.target('1-056');
  expect([broke.foe.chakra, broke.you.at('C')]).toEqual([0, ['1-056']]);

  const own = played('1-121', { you: { D: ['1-056'] } });
  own.you.target('1-056');
  expect([own.foe.chakra, own.you.chakra]).toEqual([10, 5]);
});

lineTest('1-056', 1, 'discards a card to hide any Character of cost 4 or less', () => {
  const game = upgraded('1-056', '1-055', { you: { hand: ['1-009'] }, foe: { C: [COST[4], COST[5]] } });
  game.you.card('1-009');
  expect(game.you.targets).toEqual(['1-056', COST[4]]);
  game.you.target(COST[4]);
  expect([game.you.discard, game.foe.at('C')]).toEqual([['1-009'], ['hidden 1-089', COST[5]]]);
});

test('1-056 is affected by being hidden, stripped, fixed on or changed in tokens, but not by a static', () => {
  const foeChakra = (card, act) => {
    const game = foePlayed(card, { you: { D: [withTokens(1, stack('1-056', '1-055'))] } });
    act(game.foe);
    return game.foe.chakra;
  };
  expect(foeChakra('1-087', (foe) => foe.target('1-056'))).toBe(4);
  expect(foeChakra('1-106', (foe) => foe.target('1-056'))).toBe(4);
  expect(foeChakra('1-114', (foe) => foe.accept())).toBe(4);
  expect(foeChakra('1-030', (foe) => foe.target('1-056'))).toBe(7);
  expect(foeChakra('1-067', () => {})).toBe(5);
  expect(foeChakra('1-128', () => {})).toBe(4);
});

lineTest('1-057', 0, 'takes a token for each Mission with another friendly Sound Four Character', () => {
  const game = played('1-057', {
    round: 4,
    you: { D: [hidden('1-061')], C: ['1-059', '1-061'], B: ['1-065'], A: ['1-070'] },
    foe: { A: ['1-062'] },
  });
  game.you.accept();
  expect(game.tokens('1-057')).toBe(2);
});

lineTest('1-058', 0, 'gives 1 token to each other friendly Sound Four Character here', () => {
  const game = played('1-058', {
    you: { D: ['1-059', '1-061', '1-070', hidden('1-062')], C: ['1-065'] },
    foe: { D: ['1-060'] },
  });
  game.you.accept();
  expect(['1-058', '1-059', '1-061', '1-070', '1-062', '1-065', '1-060'].map((id) => game.tokens(id))).toEqual([
    0, 1, 1, 0, 0, 0, 0,
  ]);
});

lineTest('1-058', 1, 'does the same for friends in the other Missions', () => {
  const game = upgraded('1-058', '1-057', {
    round: 3,
    you: { D: ['1-059'], C: ['1-061', '1-070'], B: ['1-065'] },
    foe: { C: ['1-060'] },
  });
  game.you.accept().accept();
  expect(['1-058', '1-059', '1-061', '1-070', '1-065', '1-060'].map((id) => game.tokens(id))).toEqual([
    0, 1, 1, 0, 1, 0,
  ]);
});

test('1-058 offers only its MAIN to a copier', () => {
  const game = scenario({ you: { D: ['1-061', hidden('1-062')], C: ['1-058'] } });
  game.you.reveal('1-062', '1-061');
  expect(copyable(game.you)).toEqual(['1-058/0']);
});

lineTest('1-059', 0, 'moves one different friend for each Mission with another friendly Sound Four Character', () => {
  const game = played('1-059', {
    you: { D: ['1-057', '1-009'], C: ['1-061', hidden('1-046')] },
    foe: { D: ['1-060'] },
  });
  expect(game.you.targets).toEqual(['1-057', '1-009', '1-061', 'hidden 1-046']);
  game.you.target('1-009');
  expect([game.you.targets, game.you.canDecline]).toEqual([['1-057', '1-061', 'hidden 1-046'], false]);
  game.you.target('1-046');
  expect([game.character('1-009').mission, game.character('1-046').mission]).toEqual(['C', 'D']);
  expect(game.waiting).toBe('foe: turn');

  const alone = played('1-059', { you: { D: ['1-009'] } });
  expect(alone.waiting).toBe('foe: turn');
});

lineTest('1-060', 0, 'moves any Character from here, himself included', () => {
  const game = played('1-060', { you: { D: ['1-009'], C: ['1-011'] }, foe: { D: [hidden('1-046'), POWER[7]] } });
  expect(game.you.targets).toEqual(['1-009', 'hidden 1-046', POWER[7], '1-060']);
  game.you.target(POWER[7]);
  expect(game.foe.at('C')).toEqual([POWER[7]]);
  expect(game.waiting).toBe('foe: turn');
});

lineTest('1-060', 1, 'defeats an enemy of Power 1 or less anywhere', () => {
  const game = revealed('1-060', { you: { C: [POWER[0]] }, foe: { C: [POWER[1], POWER[2], hidden('1-046')] } });
  game.you.decline();
  expect(game.you.targets).toEqual([POWER[1], 'hidden 1-046']);
  game.you.target(POWER[1]);
  expect(game.foe.discard).toEqual([POWER[1]]);
});

lineTest('1-061', 0, 'draws a card for each Mission with another friendly Sound Four Character', () => {
  const game = played('1-061', {
    round: 4,
    you: {
      deck: ['1-009', '1-011', '1-046', '1-047'],
      C: ['1-057', '1-059'],
      B: ['1-065'],
      A: [hidden('1-060'), '1-070'],
    },
    foe: { A: ['1-062'] },
  });
  game.you.accept();
  expect(game.you.hand).toEqual(['1-009', '1-011']);
});
