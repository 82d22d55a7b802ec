import { expect, test } from 'vitest';
import { cardById } from '../../../../src/games/mythos/cards/catalogue.ts';
import { register } from '../../../../src/games/mythos/cards/pinned.ts';
import { hidden, scenario, stack, withTokens } from '../../scenario.ts';
import { COST, offered, POWER, played, prices, revealed, upgraded, upgradePrices } from '../boards.ts';
import { lineTest } from '../line-test.ts';
import { bonusPower, eventsOf, expectDone, late, ONLY_BESIDE, plays } from './checks.ts';

/** It costs 1 less for each face-up Sound Four friend in the Mission it is played in. */
function expectSoundFourDiscount(card: string, cost: number, friends: string[]) {
  const { you } = scenario({
    round: 4,
    you: { hand: [card], D: friends, C: [friends[0], COST[1]], B: [hidden(friends[0])] },
    foe: { A: friends },
  });
  expect(prices(you, card)).toEqual({ D: cost - 2, C: cost - 1, B: cost, A: cost });
}

lineTest('2-030', 0, 'puts the top of your deck into any Mission, hidden', () => {
  const layout = { you: { deck: [POWER[3], POWER[4]] } };
  const { you } = played('2-030', layout);
  you.accept();
  expect([offered(you, 'mission'), you.canDecline, you.view.players[0].deck.at(-1).card]).toEqual([
    ['C', 'D'],
    false,
    POWER[3],
  ]);
  expect([you.mission('C').at('C'), you.deck, you.chakra]).toEqual([[`hidden ${POWER[3]}`], [POWER[4]], 7]);
  expectDone(played('2-030', late(layout)));
});

lineTest('2-031', 0, 'may discard one each of Jirobo, Tayuya, Kidomaru and Sakon, each for its reward', () => {
  const layout = {
    you: {
      hand: ['1-061', '1-059', '1-064', '1-057', '1-058'],
      deck: [POWER[0], POWER[1], POWER[2]],
      D: [POWER[3]],
      C: [POWER[4]],
    },
    foe: { D: [POWER[5]] },
  };
  const game = played('2-031', layout);
  const { you } = game;
  expect(offered(you, 'card')).toEqual(['1-057', '1-058', '1-059', '1-061', '1-064']);
  expect(offered(you.card('1-061').card('1-057'), 'card')).toEqual(['1-059', '1-064']);
  you.card('1-064').card('1-059');
  expect([game.tokens('2-031'), you.chakra, you.targets]).toEqual([3, 7, [POWER[3], POWER[4]]]);
  expect(you.target(POWER[3]).at('D')).toEqual(['2-031']);
  expect(you.hand).toEqual(['1-058', POWER[0], POWER[1]]);

  const some = played('2-031', layout);
  some.you.card('1-064').decline();
  expectDone(some);
  expect([some.tokens('2-031'), some.you.chakra, some.you.discard, some.you.deck.length]).toEqual([0, 7, ['1-064'], 3]);
});

lineTest('2-032', 0, 'costs 1 less for each Sound Four friend there', () => {
  expectSoundFourDiscount('2-032', 2, ['1-059', '1-061']);
});

lineTest('2-032', 1, 'takes 2 tokens', () => {
  const game = played('2-032');
  game.you.accept();
  expect(game.tokens('2-032')).toBe(2);
  expectDone(played('2-032', late()));
});

lineTest('2-033', 0, 'takes 2 tokens for each Sound Four friend here, in one POWERUP', () => {
  const layout = { you: { D: ['1-059', '1-061', COST[1], hidden('1-064')], C: ['1-060'] }, foe: { D: ['1-062'] } };
  const game = upgraded('2-033', '1-057', layout);
  game.you.accept();
  expect(game.tokens('2-033')).toBe(4);
  expectDone(played('2-033', layout));

  const raised = upgraded('2-033', '1-057', { you: { D: ['1-059', '1-061', '2-123'] } });
  raised.you.accept();
  expect(raised.tokens('2-033')).toBe(5);
});

lineTest('2-034', 0, 'costs 1 less for each Sound Four friend there', () => {
  expectSoundFourDiscount('2-034', 3, ['1-057', '1-061']);
});

lineTest('2-034', 1, 'moves a friend anywhere', () => {
  const layout = { you: { D: [POWER[3]], C: [hidden(POWER[4])] }, foe: { D: [POWER[5]] } };
  const { you } = played('2-034', layout);
  expect(you.targets).toEqual([POWER[3], `hidden ${POWER[4]}`]);
  expect(you.target(POWER[4]).at('C')).toEqual([]);
  expectDone(played('2-034', late(layout)));
});

lineTest(
  '2-035',
  0,
  'moves a different Character for each Sound Four friend here, costing no more than that friend',
  () => {
    const layout = {
      you: { D: ['1-057', '1-062', hidden('1-123')], C: ['1-063'] },
      foe: { D: [COST[4], COST[5]], C: [COST[2], COST[3]] },
    };
    const game = upgraded('2-035', '1-059', layout);
    const { you, foe } = game;
    expect(you.targets).toEqual(['1-057', '1-062', 'hidden 1-123', COST[4], COST[2], COST[3]]);
    // Cost 4 used up Sakon, so Jirobo's 2 is left.
    expect(you.target(COST[4]).targets).toEqual(['1-057', 'hidden 1-123', COST[2]]);
    expect(foe.at('D')).toEqual([COST[4], COST[5]]);
    you.target(COST[2]);
    expectDone(game);
    expect([foe.at('D').sort(), foe.at('C').sort()]).toEqual([
      [COST[2], COST[5]],
      [COST[3], COST[4]],
    ]);
    expectDone(played('2-035', layout));
    expectDone(upgraded('2-035', '1-059', { foe: layout.foe }));
  },
);

lineTest('2-036', 0, 'costs 1 less for each Sound Four friend there', () => {
  expectSoundFourDiscount('2-036', 3, ['1-057', '1-059']);
});

test('a Sound Four Character about to be upgraded still counts for the discount', () => {
  // No printed Sakon costs less than 3.
  register({ ...cardById('1-061'), id: '0-061', cost: 1 });
  expect(upgradePrices('2-036', ['0-061'])).toEqual({ '0-061': 1 });
});

lineTest('2-036', 1, 'draws 1', () => {
  const layout = { you: { deck: [POWER[3], POWER[4]] } };
  expect(played('2-036', layout).you.accept().hand).toEqual([POWER[3]]);
  expectDone(played('2-036', late(layout)));
});

lineTest('2-037', 0, 'shows Sound Four cards, and defeats an enemy anywhere that costs less than their number', () => {
  const layout = {
    you: { hand: ['1-057', '1-057', '1-059', '1-064', COST[1]], C: [POWER[0]] },
    foe: { D: [COST[3], hidden(COST[6])], C: [COST[2]] },
  };
  const { you, foe } = upgraded('2-037', '1-061', layout);
  expect(offered(you, 'card')).toEqual(['1-057', '1-059', '1-064']);
  expect(offered(you.card('1-057').card('1-057'), 'card')).toEqual(['1-059', '1-064']);
  expect(you.card('1-059').decline().targets).toEqual([`hidden ${COST[6]}`, COST[2]]);
  you.target(COST[2]);
  expect([foe.discard, you.hand]).toEqual([[COST[2]], layout.you.hand]);
  expectDone(played('2-037', layout));
});

lineTest('2-038', 0, 'becomes an Attachment of −5 Power on a face-up enemy here, and loses his tokens', () => {
  const foe = { D: [POWER[7], hidden(POWER[3])], C: [POWER[4]] };
  const game = scenario({ you: { D: [withTokens(2, hidden('2-038')), POWER[1]] }, foe });
  expect(game.you.reveal('2-038').targets).toEqual([POWER[7]]);
  game.you.target(POWER[7]);
  expect([game.power(POWER[7]), game.you.at('D'), game.you.total('D'), game.you.income]).toEqual([2, [POWER[1]], 1, 6]);
  expectDone(played('2-038', { foe }));
});

test('2-038 falls off a host that is hidden, into his owner’s pile', () => {
  const game = revealed('2-038', { you: { hand: ['1-087'] }, foe: { passed: true, D: [POWER[7]] } });
  game.you.target(POWER[7]).play('1-087', 'D').target(POWER[7]);
  expect([game.carried(POWER[7]), game.you.discard, game.foe.discard]).toEqual([[], ['2-038'], []]);
});

test('a copier of 2-038 attaches itself, and the cards under it are discarded', () => {
  const game = scenario({ you: { D: [hidden(stack('1-062', '1-061'))], C: ['2-038'] }, foe: { D: [POWER[7]] } });
  game.you.reveal('1-062').line('2-038');
  expect([game.carried(POWER[7]), game.power(POWER[7]), game.you.discard]).toEqual([['1-062'], 2, ['1-061']]);
});

lineTest('2-039', 0, 'costs 1 less for each Sound Four friend there', () => {
  expectSoundFourDiscount('2-039', 2, ['1-057', '1-059']);
});

lineTest('2-039', 1, 'gains 2 Chakra', () => {
  expect(played('2-039').you.accept().chakra).toBe(10);
  expectDone(played('2-039', late()));
});

lineTest(
  '2-040',
  0,
  'plays Summons here or beside a friendly Tayuya, 1 cheaper for each Sound Four friend there',
  () => {
    const layout = {
      round: 4,
      you: {
        hand: ['1-094', '1-103', POWER[3]],
        D: ['1-057', '1-059'],
        C: ['2-039'],
        B: ['1-061', hidden('1-065')],
      },
      foe: { D: ['1-062'], A: ['1-065'] },
    };
    const game = upgraded('2-040', '1-064', layout);
    expect(plays(game.you)).toEqual(['1-094 C 2', '1-094 D 1', '1-103 C 3', '1-103 D 2']);
    expect(plays(game.you.play('1-094', 'D'))).toEqual(['1-103 C 3', '1-103 D 2']);
    expect(game.you.play('1-103', 'D').chakra).toBe(3);
    expectDone(played('2-040', layout));
  },
);

lineTest('2-041', 0, 'has 1 more Power beside a Team Dosu friend', () => {
  expect(bonusPower('2-041', '2-043')).toEqual(ONLY_BESIDE);
  expect(bonusPower('2-041', COST[1]).beside).toBe(0);
  expect(scenario({ you: { D: ['2-041', '2-043', '2-045'] } }).power('2-041')).toBe(4);
});

lineTest('2-042', 0, 'beside a Team Dosu friend, defeats any Character of cost 3 or less', () => {
  const foe = { D: [COST[4], '2-045'], C: [COST[3], hidden(COST[6])] };
  const game = upgraded('2-042', '2-041', { you: { D: ['2-043'] }, foe });
  expect(game.you.targets).toEqual(['2-043', '2-045', COST[3], `hidden ${COST[6]}`]);
  game.you.target(COST[3]);
  expect(game.foe.discard).toEqual([COST[3]]);
  expectDone(upgraded('2-042', '2-041', { you: { C: ['2-043'] }, foe }));
  expectDone(played('2-042', { you: { D: ['2-043'] }, foe }));
});

lineTest('2-043', 0, 'costs 1 less if your discard pile has a card', () => {
  const price = (discard) =>
    prices(scenario({ you: { hand: ['2-043'], discard }, foe: { discard: [POWER[0]] } }).you, '2-043').D;
  expect([price([]), price(['2-080']), price([POWER[1], POWER[2]])]).toEqual([2, 1, 1]);
});

lineTest('2-044', 0, 'makes the opponent discard a random card, unasked', () => {
  const layout = { you: { hand: [POWER[0]] }, foe: { hand: [POWER[3], POWER[4]] } };
  const game = upgraded('2-044', '2-043', layout);
  expectDone(game);
  expect([game.foe.hand.length, game.foe.discard.length, game.you.hand]).toEqual([1, 1, [POWER[0]]]);
  expect(played('2-044', layout).foe.discard).toEqual([]);
});

lineTest('2-045', 0, 'takes back a hidden friend, and hides a card from hand in its Mission', () => {
  const layout = { you: { hand: [POWER[4]], C: [hidden(POWER[3]), POWER[2]] }, foe: { D: [hidden(POWER[5])] } };
  const { you } = revealed('2-045', layout);
  expect(you.targets).toEqual([`hidden ${POWER[3]}`]);
  expect(
    you
      .target(POWER[3])
      .options.map(({ card, mission }) => `${card} ${mission}`)
      .sort(),
  ).toEqual([`${POWER[3]} C`, `${POWER[4]} C`]);
  you.playHidden(POWER[4], 'C');
  expect([you.hand, you.at('C'), you.chakra]).toEqual([[POWER[3]], [POWER[2], `hidden ${POWER[4]}`], 8]);
  expectDone(played('2-045', layout));
  expectDone(revealed('2-045', { you: { hand: [POWER[4]] } }));
});

test('2-045 may put back the card that he returned, without its tokens', () => {
  const game = revealed('2-045', { you: { C: [withTokens(2, hidden(POWER[3]))], hand: [POWER[4]] } });
  game.you.target(POWER[3]).playHidden(POWER[3], 'C');
  expect([game.you.at('C'), game.you.hand, game.tokens(POWER[3])]).toEqual([[`hidden ${POWER[3]}`], [POWER[4]], 0]);
});

lineTest('2-046', 0, 'shows cards until a Sand Character, draws it, and shuffles the others in', () => {
  const digging = (...deck) => {
    const game = played('2-046', { you: { deck } });
    game.you.accept();
    return [eventsOf(game, 'showedCards')[0].cards, game.you.hand, eventsOf(game, 'shuffled').length];
  };
  expect(digging('2-092', POWER[3], '2-048', '2-049')).toEqual([['2-092', POWER[3], '2-048'], ['2-048'], 1]);
  expect(digging('2-048', POWER[3])).toEqual([['2-048'], ['2-048'], 0]);
  expect(digging(POWER[3], POWER[4])).toEqual([[POWER[3], POWER[4]], [], 1]);
});

lineTest('2-047', 0, 'can upgrade Gaara', () => {
  expect(upgradePrices('2-047', ['2-046', '2-048'])).toEqual({ '2-046': 4 });
});

lineTest('2-047', 1, 'defeats an enemy of Power 3 or less anywhere', () => {
  const layout = {
    you: { C: [POWER[1]] },
    foe: { D: [POWER[4], withTokens(2, POWER[2]), hidden(POWER[7])], C: [POWER[3]] },
  };
  const { you, foe } = upgraded('2-047', '2-046', layout);
  expect(you.targets).toEqual([`hidden ${POWER[7]}`, POWER[3]]);
  you.target(POWER[3]);
  expect(foe.discard).toEqual([POWER[3]]);
  expectDone(played('2-047', layout));
});

lineTest('2-049', 0, 'moves any Character from here', () => {
  const layout = { you: { D: [POWER[1]], C: [POWER[2]] }, foe: { D: [hidden(POWER[3])] } };
  const { you, foe } = played('2-049', layout);
  expect(you.targets).toEqual([POWER[1], `hidden ${POWER[3]}`, '2-049']);
  you.target(POWER[3]);
  expect(foe.at('C')).toEqual([`hidden ${POWER[3]}`]);
  expectDone(played('2-049', late(layout)));
});

lineTest('2-050', 0, 'gives 2 tokens to a Sand friend anywhere, in time for later Missions', () => {
  const game = scenario({
    you: { D: ['2-050', POWER[1], hidden('2-046')], C: ['2-049'] },
    foe: { C: ['2-048'] },
  }).endActions();
  expect(game.you.targets).toEqual(['2-049']);
  game.you.target('2-049');
  expect([game.you.points, eventsOf(game, 'tokens')]).toMatchObject([7, [{ amount: 2 }]]);
});

lineTest('2-051', 0, 'makes your Sand Characters 1 cheaper anywhere', () => {
  const hand = ['2-048', POWER[3], '2-085'];
  const { you } = scenario({ you: { hand, D: ['2-051'] } });
  expect(plays(you)).toEqual([`${POWER[3]} C 2`, `${POWER[3]} D 2`, '2-048 C 1', '2-048 D 1', '2-085 D 2']);
  expect(prices(scenario({ you: { hand }, foe: { D: ['2-051'] } }).you, '2-048')).toEqual({ D: 2, C: 2 });
  expect(revealed('2-048', { you: { C: ['2-051'] } }).you.chakra).toBe(9);
});
