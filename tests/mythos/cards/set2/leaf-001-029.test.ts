import { expect, test } from 'vitest';
import { carrying, hidden, scenario, withTokens } from '../../scenario.ts';
import { COST, offered, POWER, played, prices, revealed, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';
import {
  attached,
  bonusIncome,
  expectDone,
  expectFinds,
  knownHidden,
  late,
  ONLY_BESIDE,
  plays,
  tokensInPlay,
} from './checks.ts';

lineTest('2-001', 0, 'has 1 more Power for each friend here, if all of them are Leaf', () => {
  const beside = (...friends) =>
    scenario({ you: { D: ['2-001', ...friends], C: [POWER[4], COST[1]] }, foe: { D: [POWER[2], COST[2]] } }).power(
      '2-001',
    );
  expect([beside(), beside(POWER[0], POWER[1])]).toEqual([4, 6]);
  expect([beside(POWER[0], POWER[5]), beside(POWER[0], hidden(POWER[1]))]).toEqual([4, 4]);
});

lineTest('2-002', 0, 'takes the declared number in tokens if the top card costs at least that', () => {
  const declaring = (amount) => {
    const game = played('2-002', { you: { deck: [COST[4], COST[6]] }, foe: { deck: [COST[1]] } });
    expect(offered(game.you, 'amount')).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    game.you.amount(amount);
    expect([game.you.deck, game.foe.view.players[0].deck.at(-1).card]).toEqual([[COST[4], COST[6]], COST[4]]);
    return game.tokens('2-002');
  };
  expect([3, 4, 5].map(declaring)).toEqual([3, 4, 0]);
});

lineTest('2-003', 0, 'gives a token to a Leaf friend here', () => {
  const game = played('2-003', {
    you: { D: [POWER[3], POWER[5], hidden(POWER[1])], C: [POWER[4]] },
    foe: { D: [POWER[0]] },
  });
  expect(game.you.targets).toEqual([POWER[3]]);
  game.you.target(POWER[3]);
  expect(game.tokens(POWER[3])).toBe(1);
});

lineTest('2-004', 0, 'draws a Sannin from the top 3, and puts the rest under the deck', () => {
  expectFinds((deck) => played('2-004', { you: { deck } }), ['1-003', '1-050', POWER[3]], ['1-003', '1-050'], '1-007');
});

lineTest('2-005', 0, 'puts the top of your deck here, hidden and free', () => {
  const { you } = played('2-005', { you: { deck: [POWER[3], POWER[4]] } });
  you.accept();
  expect([you.at('D'), you.deck, you.chakra]).toEqual([['2-005', `hidden ${POWER[3]}`], [POWER[4]], 7]);
});

lineTest('2-005', 1, 'does it again, even if the MAIN was declined', () => {
  const layout = { you: { deck: [POWER[3], POWER[4], POWER[5]] } };
  expect(revealed('2-005', layout).you.accept().accept().at('D')).toEqual([
    '2-005',
    `hidden ${POWER[3]}`,
    `hidden ${POWER[4]}`,
  ]);
  expect(revealed('2-005', layout).you.decline().accept().at('D')).toEqual(['2-005', `hidden ${POWER[3]}`]);
  const fromHand = played('2-005', layout);
  fromHand.you.accept();
  expectDone(fromHand);
});

lineTest('2-006', 0, 'defeats an enemy here, and the opponent gains its cost', () => {
  const layout = { you: { D: [POWER[1]] }, foe: { D: [COST[4], hidden(COST[6]), '1-075'], C: [COST[1]] } };
  const defeating = (card) => {
    const { you, foe } = revealed('2-006', layout);
    expect(you.targets).toEqual([COST[4], `hidden ${COST[6]}`, '1-075']);
    you.target(card);
    return [foe.discard, foe.chakra, you.chakra];
  };
  expect(defeating(COST[4])).toEqual([[COST[4]], 14, 5]);
  expect(defeating(COST[6])).toEqual([[COST[6]], 10, 5]);
  // Gaara hides instead, so nothing was defeated.
  expect(defeating('1-075')).toEqual([[], 10, 5]);
  expectDone(played('2-006', layout));
});

lineTest('2-007', 0, 'must give 2 tokens to a Team 7 friend anywhere when a round begins', () => {
  const game = scenario({
    you: { D: ['2-007', '1-009', POWER[3]], C: ['1-014', hidden('1-010')] },
    foe: { D: ['1-011'] },
  }).endActions();
  expect([game.view.round, game.you.targets, game.you.canDecline]).toEqual([3, ['1-009', '1-014'], false]);
  game.you.target('1-014');
  expect(game.tokens('1-014')).toBe(2);
});

lineTest('2-008', 0, 'plays a Team 7 Character for 2 less, but not as an Upgrade', () => {
  const layout = { you: { hand: [COST[5], POWER[3]], C: ['1-009'] } };
  const { you } = played('2-008', layout);
  expect(you.options).toMatchObject([{ card: COST[5], mission: 'D', price: 3 }, { kind: 'decline' }]);
  expect(you.play(COST[5], 'D').chakra).toBe(4);
  expectDone(played('2-008', late(layout)));
});

lineTest('2-009', 0, 'discards a Food card for 1 Chakra and a card', () => {
  const { you } = played('2-009', { you: { hand: ['2-081', '2-080', POWER[3]], deck: [POWER[4], POWER[5]] } });
  expect(offered(you, 'card')).toEqual(['2-081']);
  you.card('2-081');
  expect([you.chakra, you.hand, you.discard]).toEqual([9, ['2-080', POWER[3], POWER[4]], ['2-081']]);

  const without = played('2-009', { you: { hand: ['2-080'], deck: [POWER[4]] } });
  without.you.decline();
  expect([without.waiting, without.you.chakra, without.you.hand]).toEqual(['foe: turn', 8, ['2-080']]);
});

lineTest('2-010', 0, 'gives 1 more Chakra beside a Team 10 friend', () => {
  expect(bonusIncome('2-010', POWER[0])).toEqual(ONLY_BESIDE);
  expect(bonusIncome('2-010', POWER[3]).beside).toBe(0);
});

lineTest('2-011', 0, 'looks at a hidden Character here', () => {
  const game = played('2-011', { foe: { D: [hidden(POWER[3]), hidden(POWER[4]), POWER[1]], C: [hidden(POWER[5])] } });
  expect(game.you.targets).toEqual([`hidden ${POWER[3]}`, `hidden ${POWER[4]}`]);
  game.you.target(POWER[4]);
  expect(knownHidden(game.you)).toEqual([POWER[4]]);
});

lineTest('2-012', 0, 'gives 2 tokens to a Team 10 friend here', () => {
  const game = played('2-012', {
    you: { D: [POWER[0], POWER[3], hidden('1-019')], C: [POWER[1]] },
    foe: { D: ['1-023'] },
  });
  expect(game.you.targets).toEqual([POWER[0]]);
  game.you.target(POWER[0]);
  expect(game.tokens(POWER[0])).toBe(2);
});

lineTest('2-013', 0, 'takes 5 tokens if a strongest enemy in play is here', () => {
  const tied = { you: { C: [POWER[7]] }, foe: { D: [withTokens(1, POWER[3])], C: [POWER[4]] } };
  const game = revealed('2-013', tied);
  game.you.accept();
  expect(game.tokens('2-013')).toBe(5);
  expectDone(revealed('2-013', { foe: { D: [POWER[3]], C: [POWER[4]] } }));
  expectDone(revealed('2-013'));
  expectDone(played('2-013', tied));
});

lineTest('2-013', 1, 'does it again when revealed as an Upgrade, and never from hand', () => {
  expectDone(upgraded('2-013', '2-012', { foe: { D: [POWER[4]] } }));

  const both = scenario({ you: { D: ['2-012', hidden('2-013')] }, foe: { D: [POWER[4]] } });
  both.you.reveal('2-013', '2-012').accept().accept();
  expect(both.tokens('2-013')).toBe(10);
});

lineTest('2-014', 0, 'looks at a hidden enemy here, and defeats it if its printed cost is 3 or less', () => {
  const layout = {
    you: { D: [hidden(COST[1])] },
    foe: { D: [hidden(COST[3]), hidden(COST[4]), POWER[0]], C: [hidden(COST[2])] },
  };
  const cheap = played('2-014', layout);
  expect(cheap.you.targets).toEqual([`hidden ${COST[3]}`, `hidden ${COST[4]}`]);
  cheap.you.target(COST[3]);
  expect(cheap.foe.discard).toEqual([COST[3]]);

  const dear = played('2-014', layout);
  dear.you.target(COST[4]);
  expect([dear.foe.discard, knownHidden(dear.you)]).toEqual([[], [COST[4]]]);
  expectDone(played('2-014', late(layout)));
});

lineTest('2-015', 0, 'is defeated when the round ends, unless you pay 1', () => {
  const ending = (chakra) => scenario({ you: { chakra, D: ['2-015'] } }).endActions();
  const paid = ending(1);
  expect(paid.you.prompt).toMatchObject({ kind: 'pay', amount: 1 });
  expect(paid.you.accept().at('D')).toEqual(['2-015']);
  expect(ending(1).you.decline().discard).toEqual(['2-015']);
  expect(ending(0).you.discard).toEqual(['2-015']);
});

lineTest('2-016', 0, 'gives 1 more Chakra beside a friendly Naruto or Team 8 Character', () => {
  expect([bonusIncome('2-016', '1-009'), bonusIncome('2-016', '1-032')]).toEqual([ONLY_BESIDE, ONLY_BESIDE]);
  expect(bonusIncome('2-016', '1-011').beside).toBe(0);
  expect(scenario({ you: { D: ['2-016', '1-009', '1-032'] } }).you.income).toBe(9);
});

lineTest('2-017', 0, 'has the opponent show a random card, and gains 2 if it costs 4 or more', () => {
  const against = (...hand) => {
    const game = revealed('2-017', { foe: { hand } });
    expectDone(game);
    expect([game.foe.hand, game.you.view.players[1].hand.map(({ card }) => card)]).toEqual([hand, hand]);
    return game.you.chakra;
  };
  expect([against(COST[4]), against(COST[3]), against()]).toEqual([10, 8, 8]);
  expect(played('2-017', { foe: { hand: [COST[4]] } }).you.chakra).toBe(8);
});

const TEAM_8 = { you: { D: ['1-032', '1-030', POWER[3], hidden('2-014')], C: ['1-026'] }, foe: { D: ['2-017'] } };

lineTest('2-018', 0, 'gives a token to each Team 8 friend here', () => {
  const game = played('2-018', TEAM_8);
  game.you.accept();
  expectDone(game);
  expect(tokensInPlay(game)).toEqual({ '1-032': 1, '1-030': 1 });
});

lineTest('2-018', 1, 'gives each another', () => {
  const game = upgraded('2-018', '1-034', TEAM_8);
  game.you.accept().accept();
  expect(tokensInPlay(game)).toEqual({ '1-032': 2, '1-030': 2 });
});

lineTest('2-021', 0, 'costs 1 less as your first card', () => {
  const layout = { you: { hand: ['2-021', '2-020'] } };
  const { you } = scenario(layout);
  expect([prices(you, '2-021').D, prices(you, '2-020').D]).toEqual([0, 1]);
  expect(prices(scenario(late(layout)).you, '2-021').D).toBe(1);
  expect(revealed('2-021').you.chakra).toBe(10);
});

test('2-021 offers no line to copy', () => {
  expectDone(played('1-016', { foe: { D: ['2-021'] } }));
});

lineTest('2-022', 0, 'takes 3 tokens when you put a Weapon on her', () => {
  const layout = { you: { D: [POWER[3]] } };
  expect(tokensInPlay(attached('2-080', '2-022', layout))).toEqual({ '2-022': 3 });
  expect(tokensInPlay(attached('2-091', '2-022', layout))).toEqual({});
  expect(tokensInPlay(attached('2-080', POWER[3], { you: { D: ['2-022'] } }))).toEqual({});
});

test('2-022 and 2-110 count a Weapon that your effect moves, but not one that the opponent’s does', () => {
  const you = { deck: [POWER[0]], D: ['2-022'], C: [carrying(POWER[3], '2-080')], onMission: { D: '2-110' } };
  const game = revealed('2-073', { you });
  game.you.attachment('2-080').target('2-022');
  expect([game.tokens('2-022'), game.you.hand]).toEqual([4, [POWER[0]]]);

  const byFoe = scenario({ turn: 'foe', you, foe: { D: [hidden('2-073')] } });
  byFoe.foe.reveal('2-073').attachment('2-080');
  expect([byFoe.power('2-022'), byFoe.you.hand]).toEqual([6, []]);
});

lineTest('2-022', 1, 'plays an Attachment in this Mission for 2 less', () => {
  const { you } = upgraded('2-022', '2-021', { you: { hand: ['2-099', '2-106', POWER[4]], C: [POWER[3]] } });
  expect(plays(you)).toEqual(['2-099 D 1', '2-106 D 0']);
  expectDone(played('2-022', { you: { hand: ['2-099'] } }));
});

lineTest('2-023', 0, 'looks at the top of your deck, and may put it on the bottom', () => {
  const looking = () => played('2-023', { you: { deck: [POWER[1], POWER[2], POWER[3]] } }).you.accept();
  expect(looking().view.players[0].deck.map(({ card }) => card)).toEqual([null, null, POWER[1]]);
  expect(looking().accept().deck).toEqual([POWER[2], POWER[3], POWER[1]]);
  expect(looking().decline().deck).toEqual([POWER[1], POWER[2], POWER[3]]);
});

lineTest('2-024', 0, 'gives 1 more Chakra beside a friendly Naruto', () => {
  expect(bonusIncome('2-024', '1-009')).toEqual(ONLY_BESIDE);
  expect(bonusIncome('2-024', '1-011').beside).toBe(0);
});

lineTest('2-025', 0, 'moves a hidden friend from here', () => {
  const { you } = played('2-025', {
    you: { D: [hidden(POWER[1]), POWER[2]], C: [hidden(POWER[3])] },
    foe: { D: [hidden(POWER[4])] },
  });
  expect(you.targets).toEqual([`hidden ${POWER[1]}`]);
  expect(you.target(POWER[1]).at('D')).toEqual([POWER[2], '2-025']);
});

lineTest('2-026', 0, 'has 2 more Power while carrying a Senbon', () => {
  const power = (...D) => scenario({ you: { D } }).power('2-026');
  expect(power(carrying('2-026', '2-079'))).toBe(7);
  expect([power(carrying('2-026', '2-082')), power('2-026', carrying(POWER[3], '2-079'))]).toEqual([5, 4]);
});

lineTest('2-027', 0, 'has 2 more Power for each Mission in play', () => {
  expect([1, 2, 3, 4].map((round) => scenario({ round, you: { D: ['2-027'] } }).power('2-027'))).toEqual([4, 6, 8, 10]);
});

lineTest('2-028', 0, 'looks at the top of the opponent’s deck, and may put it on the bottom', () => {
  const looking = () => {
    const game = played('2-028', {
      you: { deck: [POWER[4], POWER[5]] },
      foe: { deck: [POWER[1], POWER[2], POWER[3]] },
    });
    game.you.accept();
    expect([game.you, game.foe].map(({ view }) => view.players[1].deck.at(-1).card)).toEqual([POWER[1], null]);
    return game;
  };
  const [sunk, left] = [looking(), looking()];
  sunk.you.accept();
  left.you.decline();
  expect([sunk.foe.deck, sunk.you.deck]).toEqual([
    [POWER[2], POWER[3], POWER[1]],
    [POWER[4], POWER[5]],
  ]);
  expect(left.foe.deck).toEqual([POWER[1], POWER[2], POWER[3]]);
});

lineTest('2-029', 0, 'shows the top of the opponent’s deck, and hides an enemy of that name anywhere', () => {
  const game = played('2-029', {
    you: { deck: [POWER[3]], D: ['1-009'] },
    foe: { deck: ['1-108', POWER[3]], D: ['1-010', POWER[3], hidden('1-133')], C: [COST[5]] },
  });
  expect(game.you.accept().targets).toEqual(['1-010', COST[5]]);
  game.you.target(COST[5]);
  expect([game.foe.at('C'), game.foe.deck]).toEqual([[`hidden ${COST[5]}`], ['1-108', POWER[3]]]);
});
