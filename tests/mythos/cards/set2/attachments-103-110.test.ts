import { expect, test } from 'vitest';
import { carrying, hidden, scenario, withTokens } from '../../scenario.ts';
import { COST, copyable, foePlayed, offered, POWER, played, prices, revealed, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';
import { attached, eventsOf, expectDone, plays, tokensInPlay } from './checks.ts';

test.each([
  ['2-103', 1, 1],
  ['2-104', 2, 0],
  ['2-105', 2, 2],
  ['2-106', 2, 0],
  ['2-107', 1, 0],
  ['2-108', 1, 0],
  ['2-109', 2, 0],
  ['2-110', 1, 1],
])('%s costs %i, goes only on a Mission, and adds %i to your total there', (card, cost, power) => {
  const { you, foe } = scenario({ you: { hand: [card], C: [POWER[3]] } });
  expect([prices(you, card), you.hostsFor(card)]).toEqual([{ D: cost, C: cost }, []]);
  expect([you.play(card, 'D').total('D'), foe.total('D'), you.total('C')]).toEqual([power, 0, 3]);
});

lineTest('2-103', 0, 'makes its Mission pay 1 more to either player', () => {
  const points = (D) => {
    const { you, foe } = scenario({ you: { onMission: { D: '2-103' }, C: [POWER[1]] }, foe: { D } }).endActions();
    return [you.points, foe.points];
  };
  expect([points([]), points([POWER[3]])]).toEqual([
    [8, 0],
    [4, 4],
  ]);
});

lineTest('2-104', 0, 'gives 1 Power to your face-up Characters here of cost 2 or less', () => {
  const game = scenario({
    you: { onMission: { D: '2-104' }, D: [COST[2], COST[3], hidden(COST[1])], C: [POWER[3]] },
    foe: { D: [POWER[1]] },
  });
  expect([COST[2], COST[3], COST[1], POWER[3], POWER[1]].map((card) => game.power(card))).toEqual([5, 2, 0, 3, 1]);
});

lineTest('2-104', 1, 'gives 1 Power to those with Food, on top of that', () => {
  const game = scenario({
    you: {
      onMission: { D: '2-104' },
      D: [carrying(COST[3], '2-082'), carrying(COST[2], '2-082'), carrying(COST[4], '2-080')],
      C: [carrying(COST[5], '2-082')],
    },
    foe: { D: [carrying(COST[6], '2-082')] },
  });
  expect([3, 2, 4, 5, 6].map((cost) => game.power(COST[cost]))).toEqual([4, 7, 5, 5, 6]);
});

lineTest('2-105', 0, 'counts as a Sound Four friend here for your Sound Four cards', () => {
  const onMission = { D: '2-105' };
  expect(prices(scenario({ you: { onMission, hand: ['2-034'] } }).you, '2-034')).toEqual({ D: 2, C: 3 });
  expect(prices(scenario({ you: { hand: ['2-034'] }, foe: { onMission } }).you, '2-034')).toEqual({ D: 3, C: 3 });

  const jirobo = upgraded('2-033', '1-057', { you: { onMission } });
  jirobo.you.accept();
  expect(jirobo.tokens('2-033')).toBe(2);
  expect(upgraded('2-035', '1-059', { you: { onMission }, foe: { C: [COST[2], COST[3]] } }).you.targets).toEqual([
    COST[2],
  ]);
  expect(plays(upgraded('2-040', '1-064', { you: { onMission, hand: ['1-094'] } }).you)).toEqual(['1-094 D 2']);
  expect(played('1-061', { you: { onMission: { C: '2-105' }, deck: POWER } }).you.accept().hand).toEqual([POWER[0]]);
  expect(scenario({ you: { onMission, C: ['1-064'] } }).you.income).toBe(7);
});

test('2-105 cannot be targeted or copied from', () => {
  const you = { onMission: { D: '2-105' } };
  expectDone(played('2-034', { you }));
  expectDone(revealed('1-062', { you }));
});

lineTest('2-106', 0, 'gives 2 Power to your Characters here of printed Power 5 or more', () => {
  const game = scenario({
    you: { onMission: { D: '2-106' }, D: [POWER[5], withTokens(1, POWER[4]), hidden(COST[6])], C: [POWER[6]] },
    foe: { D: [POWER[7]] },
  });
  expect([POWER[5], POWER[4], COST[6], POWER[6], POWER[7]].map((card) => game.power(card))).toEqual([7, 5, 0, 6, 7]);
});

lineTest('2-107', 0, 'either player’s Character played here from hand triggers its AMBUSH', () => {
  const onMission = { D: '2-107' };
  expect(played('2-055', { you: { onMission } }).you.accept().chakra).toBe(7);
  expect(foePlayed('2-055', { you: { onMission } }).foe.accept().chakra).toBe(7);
  expectDone(played('2-055', { you: { onMission: { C: '2-107' } } }));

  const once = revealed('2-055', { you: { onMission } });
  once.you.accept();
  expectDone(once);
});

test('a play under 2-107 is an AMBUSH for altering, copying and 2-M06, but gets no reveal discount', () => {
  const onMission = { D: '2-107' };
  const altered = played('2-145', { you: { onMission }, foe: { D: [COST[1], COST[2]] } });
  altered.you.accept();
  expect(altered.foe.discard).toEqual([COST[1]]);
  expect(copyable(played('1-016', { you: { onMission }, foe: { D: ['2-055'] } }).you)).toEqual(['2-055/0']);

  const lowProfile = played('2-020', { missions: { D: '2-M06' }, you: { onMission } });
  lowProfile.you.accept();
  expect(lowProfile.tokens('2-020')).toBe(2);
  expect(played('1-075', { you: { onMission } }).you.chakra).toBe(7);
});

lineTest('2-108', 0, 'a friend anywhere uses its own Instant DUEL line, with no rival needed', () => {
  const game = scenario({
    you: { onMission: { D: '2-108' }, D: [POWER[1], '2-054', '2-113', hidden('2-147')], C: ['2-148', '2-078'] },
    foe: { C: ['2-119', COST[1], withTokens(2, POWER[4])] },
  }).endActions();
  expect(copyable(game.you)).toEqual(['2-148/0', '2-078/0']);
  expect(game.you.line('2-148').points).toBe(7);
  expect(eventsOf(game, 'tokens')).toMatchObject([{ who: { card: '2-148' }, amount: 3 }]);
});

test.each([
  ['2-137', (game) => expect(game.foe.targets).toEqual([POWER[0], POWER[1]])],
  ['2-149', (game) => expect(offered(game.you, 'card')).toEqual(['1-099'])],
  ['2-112', (game) => expect(game.you.targets).toEqual([POWER[0], POWER[1]])],
])('2-108 has %s use its DUEL line in its own Mission', (card, check) => {
  const game = scenario({
    you: { onMission: { D: '2-108' }, deck: ['1-099', POWER[2]], D: [POWER[3]], C: [card] },
    foe: { D: [POWER[2]], C: [POWER[0], POWER[1]] },
  }).endActions();
  game.you.line(card, 1);
  check(game);
});

lineTest('2-109', 0, 'when revealed, puts the top of your deck here, hidden', () => {
  const layout = { you: { deck: POWER } };
  expect(revealed('2-109', layout).you.accept().at('D')).toEqual([`hidden ${POWER[0]}`]);
  expectDone(played('2-109', layout));
});

lineTest('2-109', 1, 'must do so when the round ends', () => {
  const { you } = scenario({ you: { onMission: { C: '2-109' }, deck: POWER }, foe: { deck: [COST[1]] } }).endActions();
  expect([you.at('C'), you.at('D'), you.chakra]).toEqual([[`hidden ${POWER[0]}`], [], 6]);
});

lineTest('2-110', 0, 'draws 1 and gives a token when you put a Weapon or Armor on a friend here', () => {
  const layout = (rank) => ({ you: { onMission: { [rank]: '2-110' }, deck: POWER } });
  const after = (game) => [game.you.hand, tokensInPlay(game)];
  for (const card of ['2-080', '2-091'])
    expect(after(attached(card, COST[1], layout('D')))).toEqual([[POWER[0]], { [COST[1]]: 1 }]);

  const onEnemy = scenario({ you: { ...layout('D').you, hand: ['2-084'] }, foe: { D: [COST[1]] } });
  onEnemy.you.attach('2-084', COST[1]);
  const byEnemy = scenario({ turn: 'foe', you: { ...layout('D').you, D: ['2-022'] }, foe: { hand: ['2-084'] } });
  byEnemy.foe.attach('2-084', '2-022');
  for (const game of [
    attached('2-102', COST[1], layout('D')),
    attached('2-080', COST[1], layout('C')),
    onEnemy,
    byEnemy,
  ])
    expect(after(game)).toEqual([[], {}]);
});
