import { expect, test } from 'vitest';
import { carrying, hidden, hostile, scenario } from '../../scenario.ts';
import { COST, expectReturnsToHand, foePlayed, offered, POWER, played, revealed, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';
import {
  attached,
  bonusIncome,
  bonusPower,
  duel,
  eventsOf,
  expectDone,
  expectFinds,
  knownHidden,
  late,
  ONLY_BESIDE,
  plays,
  tokensInPlay,
} from './checks.ts';

lineTest('2-052', 0, 'moves either side’s Zabuza into or out of this Mission', () => {
  const layout = { round: 3, you: { C: [POWER[5], POWER[3]], B: [hidden('2-150')] }, foe: { D: ['1-087'] } };
  const { you } = revealed('2-052', layout);
  expect(you.targets).toEqual([POWER[5], '1-087']);
  expect(you.target(POWER[5]).at('D')).toEqual(['2-052', POWER[5]]);
  expect(offered(revealed('2-052', layout).you.target('1-087'), 'mission')).toEqual(['B', 'C']);
  expectDone(played('2-052', layout));
});

lineTest('2-053', 0, 'must hide a face-up Character here of cost 2 or less, himself if need be', () => {
  const layout = { you: { D: [COST[1]] }, foe: { D: [COST[2], COST[3], hidden(POWER[0])], C: [POWER[1]] } };
  const game = played('2-053', layout);
  expect([game.you.targets, game.you.canDecline]).toEqual([[COST[1], COST[2], '2-053'], false]);
  game.you.target(COST[2]);
  expect(game.label(COST[2])).toBe(`hidden ${COST[2]}`);
  expect(played('2-053').you.at('D')).toEqual(['hidden 2-053']);
  expect(played('2-053', late()).you.at('D')).toEqual(['2-053']);
});

lineTest('2-054', 0, 'has 3 less Power while either side’s Sasuke is face-up here', () => {
  expect(bonusPower('2-054', '1-014')).toEqual({ alone: 0, beside: -3, enemy: -3, hidden: 0, elsewhere: 0 });
});

lineTest('2-055', 0, 'steals 1 Chakra when revealed', () => {
  const { you, foe } = revealed('2-055');
  expect([you.accept().chakra, foe.chakra]).toEqual([7, 9]);
  expectDone(played('2-055'));
  expectDone(revealed('2-055', { foe: { chakra: 0 } }));
});

lineTest('2-055', 1, 'steals 1 Chakra as an Upgrade', () => {
  const game = upgraded('2-055', '1-092');
  expect([game.you.accept().chakra, game.foe.chakra]).toEqual([10, 9]);
  expectDone(game);
});

lineTest('2-056', 0, 'discards an enemy Attachment here, whatever it is on', () => {
  const layout = {
    you: { D: [carrying(POWER[3], '2-080', hostile('2-084'))] },
    foe: { D: [carrying(POWER[4], '2-091')], C: [carrying(POWER[5], '2-092')], onMission: { D: '2-103' } },
  };
  const { you, foe } = revealed('2-056', layout);
  expect(you.attachmentTargets).toEqual(['2-084', '2-091', '2-103']);
  you.attachment('2-084');
  expect(foe.discard).toEqual(['2-084']);
  expectDone(played('2-056', layout));
});

lineTest('2-056', 1, 'returns to hand when the round ends', () => expectReturnsToHand('2-056'));

lineTest('2-057', 0, 'must defeat an enemy here when its own Mission is about to be scored', () => {
  const game = scenario({
    you: { C: ['2-057', POWER[1]] },
    foe: { D: [POWER[3]], C: [POWER[7], hidden(POWER[4])] },
  }).endActions();
  expect([game.foe.points, game.you.targets, game.you.canDecline]).toEqual([
    3,
    [POWER[7], `hidden ${POWER[4]}`],
    false,
  ]);
  game.you.target(POWER[7]);
  expect([game.you.points, game.foe.discard]).toEqual([4, [POWER[7]]]);
});

lineTest('2-057', 1, 'returns to hand when the round ends', () => expectReturnsToHand('2-057'));

lineTest('2-058', 0, 'draws an Uchiha from the top 3, and puts the rest under the deck', () => {
  expectFinds((deck) => played('2-058', { you: { deck } }), ['1-013', '1-090', '1-009'], ['1-013', '1-090'], '2-058');
});

lineTest('2-059', 0, 'looks at a hidden enemy here, and takes its printed cost in tokens', () => {
  const game = played('2-059', {
    you: { D: [hidden(COST[1])] },
    foe: { D: [hidden(COST[4]), COST[3]], C: [hidden(COST[6])] },
  });
  expect(game.you.targets).toEqual([`hidden ${COST[4]}`]);
  game.you.target(COST[4]);
  expect([tokensInPlay(game), knownHidden(game.you)]).toEqual([{ '2-059': 4 }, [COST[4]]]);
});

lineTest('2-060', 0, 'must hide a friend here if he can, for 1 point', () => {
  const game = scenario({
    you: { D: ['2-060', POWER[3], POWER[4], hidden(POWER[1])] },
    foe: { D: [POWER[2]] },
  }).endActions();
  expect([game.you.targets, game.you.canDecline]).toEqual([[POWER[3], POWER[4]], false]);
  expect([game.you.target(POWER[3]).points, game.label(POWER[3])]).toEqual([4, `hidden ${POWER[3]}`]);
  const { you } = scenario({ you: { D: ['2-060', hidden(POWER[1])], C: [POWER[0]] } }).endActions();
  expect([you.points, you.at('C')]).toEqual([3, [POWER[0]]]);
});

lineTest('2-061', 0, 'gives 1 more Chakra unless a hidden friend is here', () => {
  expect(bonusIncome('2-061', POWER[3])).toEqual({ alone: 1, beside: 1, enemy: 1, hidden: 0, elsewhere: 1 });
  expect(scenario({ you: { D: ['2-061'], C: [hidden(POWER[3])] }, foe: { D: [hidden(POWER[4])] } }).you.income).toBe(8);
});

lineTest('2-062', 0, 'has 1 more Power for each Academy Student friend here', () => {
  expect(bonusPower('2-062', '2-063')).toEqual(ONLY_BESIDE);
  expect(scenario({ you: { D: ['2-062', '2-063', '2-064', POWER[3]] } }).power('2-062')).toBe(3);
});

const NO_KONOHAMARU = {
  you: { deck: [POWER[3]], D: [hidden('2-062'), POWER[1]], C: ['2-062'] },
  foe: { D: ['2-062'] },
};

lineTest('2-063', 0, 'takes a token beside a friendly Konohamaru', () => {
  const game = played('2-063', { you: { D: ['2-062'] } });
  game.you.accept();
  expect(tokensInPlay(game)).toEqual({ '2-063': 1 });
  expectDone(played('2-063', NO_KONOHAMARU));
});

lineTest('2-064', 0, 'draws 1 beside a friendly Konohamaru', () => {
  expect(played('2-064', { you: { deck: [POWER[3], POWER[4]], D: ['2-062'] } }).you.accept().hand).toEqual([POWER[3]]);
  expectDone(played('2-064', NO_KONOHAMARU));
});

lineTest('2-065', 0, 'gathers any number of your Attachments from Characters and Missions', () => {
  const game = played('2-065', {
    you: {
      D: [carrying(POWER[3], '2-080')],
      C: [carrying('2-048', '2-085'), carrying(POWER[1], '2-091')],
      onMission: { D: '2-103' },
    },
    foe: { C: [carrying(POWER[4], '2-092', hostile('2-084'))] },
  });
  expect(game.you.attachmentTargets).toEqual(['2-080', '2-085', '2-091', '2-084', '2-103']);
  game.you.attachment('2-080').attachment('2-085').decline();
  expect([game.power('2-065'), game.power(POWER[3]), game.power(POWER[1]), game.you.discard]).toEqual([10, 3, 3, []]);
});

lineTest('2-065', 1, 'carries any number of your Attachments, whatever their conditions', () => {
  const game = attached('2-101', carrying('2-065', '2-080'), late());
  expect([game.power('2-065'), game.you.discard]).toEqual([8, []]);
});

test('2-065 without his text keeps only the newest Attachment that suits him', () => {
  const game = scenario({ you: { hand: ['2-083'] }, foe: { D: [carrying('2-065', '2-080', '2-091', '2-085')] } });
  game.you.attach('2-083', '2-065');
  expect([game.carried('2-065'), game.foe.discard.sort()]).toEqual([
    ['2-091', '2-083'],
    ['2-080', '2-085'],
  ]);
});

lineTest('2-066', 0, 'has more Power by the cost of the Weapons on him, the opponent’s too', () => {
  const power = (...cards) =>
    scenario({ you: { D: [carrying('2-066', ...cards), carrying(POWER[3], '2-099')] } }).power('2-066');
  expect([power(), power('2-091'), power('2-080'), power('2-090'), power('2-090', hostile('2-084'))]).toEqual([
    3, 5, 7, 8, 8,
  ]);
});

lineTest('2-067', 0, 'makes your Food Attachments 1 cheaper', () => {
  const hand = ['2-081', '2-080'];
  expect(plays(scenario({ you: { hand, D: ['2-067'], C: [POWER[3]] } }).you)).toEqual([
    '2-080 C 1',
    '2-080 D 1',
    '2-081 C 1',
    '2-081 D 1',
  ]);
  expect(plays(scenario({ you: { hand, D: [POWER[3]] }, foe: { D: ['2-067'] } }).you)).toEqual([
    '2-080 D 1',
    '2-081 D 2',
  ]);
  expect(scenario({ you: { D: ['2-067', hidden('2-081')] } }).you.revealOnto('2-081', '2-067').chakra).toBe(9);
});

lineTest('2-068', 0, 'takes a token for each Independent Character here, himself and enemies too', () => {
  const layout = {
    you: { D: [carrying(POWER[3], '2-080'), POWER[5], hidden('2-069')], C: ['2-070'] },
    foe: { D: [COST[4]] },
  };
  const game = revealed('2-068', layout);
  game.you.accept();
  expect(tokensInPlay(game)).toEqual({ '2-068': 3 });
  expectDone(played('2-068', layout));
});

lineTest('2-069', 0, 'has 2 more Power beside his brother', () => {
  expect(bonusPower('2-069', '2-070')).toEqual({ ...ONLY_BESIDE, beside: 2 });
  expect(bonusPower('2-069', POWER[5]).beside).toBe(0);
});

lineTest('2-070', 0, 'has 2 more Power beside his brother', () => {
  expect(bonusPower('2-070', '2-069')).toEqual({ ...ONLY_BESIDE, beside: 2 });
  expect(bonusPower('2-070', POWER[5]).beside).toBe(0);
});

lineTest('2-071', 0, 'takes a token for each face-up Attachment here', () => {
  const game = played('2-071', {
    you: { D: [carrying(POWER[3], '2-080'), hidden('2-091')], C: [carrying(POWER[1], '2-092')] },
    foe: { D: [carrying(POWER[4], '2-093')], onMission: { D: '2-103', C: '2-106' } },
  });
  game.you.accept();
  expect([tokensInPlay(game), eventsOf(game, 'tokens').length]).toEqual([{ '2-071': 3 }, 1]);
});

lineTest('2-072', 0, 'takes back the uppermost Attachment of your discard pile', () => {
  const { you } = played('2-072', {
    you: { discard: [POWER[3], '2-103', POWER[4], '2-080'] },
    foe: { discard: ['2-091'] },
  });
  expect(offered(you, 'card')).toEqual(['2-103']);
  expect([you.card('2-103').hand, you.discard]).toEqual([['2-103'], [POWER[3], POWER[4], '2-080']]);
  expectDone(played('2-072', { you: { discard: [POWER[3]] } }));
});

lineTest('2-073', 0, 'moves either player’s Attachment to another Character that meets its condition', () => {
  const layout = {
    you: { D: [carrying(POWER[3], '2-080')], onMission: { D: '2-103' } },
    foe: { D: [carrying('2-048', '2-085'), POWER[4]], C: ['2-049', '2-046'] },
  };
  const game = revealed('2-073', layout);
  expect(game.you.attachmentTargets).toEqual(['2-080', '2-085']);
  expect(game.you.attachment('2-085').targets).toEqual(['2-049', '2-046']);
  game.you.target('2-049');
  expect([game.power('2-048'), game.power('2-049')]).toEqual([3, 5]);
  expectDone(played('2-073', layout));
});

lineTest('2-074', 0, 'draws a Weapon or Armor Attachment from the top 5, and puts the rest under the deck', () => {
  const top = ['1-006', '2-081', '2-080', POWER[3], '2-091'];
  expectFinds((deck) => played('2-074', { you: { deck } }), top, ['2-080', '2-091'], '2-099');
});

lineTest('2-075', 0, 'gains 1 Chakra and gives a token when you play a Rogue Ninja here', () => {
  const after = (game) => [game.you.chakra, tokensInPlay(game)];
  expect(after(played(POWER[5], { you: { D: ['2-075'] } }))).toEqual([8, { [POWER[5]]: 1 }]);
  expect(after(played(POWER[5], { you: { C: ['2-075'] } }))).toEqual([7, {}]);
  expect(after(played('2-048', { you: { D: ['2-075'] } }))).toEqual([8, {}]);
  expect(after(foePlayed(POWER[5], { you: { D: ['2-075'] } }))).toEqual([10, {}]);
});

lineTest('2-076', 0, 'gains 2 points when his Mission is won', () => {
  expect(
    scenario({ you: { D: ['2-076', POWER[1]] } })
      .endActions()
      .you.accept().points,
  ).toBe(5);
  expect(scenario({ you: { D: ['2-076'], C: [POWER[1]] } }).endActions().you.points).toBe(4);
});

lineTest('2-077', 0, 'when you pass, may be defeated to defeat face-up enemies costing 5 in all', () => {
  const layout = {
    edge: 'foe',
    you: { D: ['2-077', POWER[0]] },
    foe: { D: [COST[2], COST[6], hidden(COST[1])], C: [COST[3], COST[4], COST[5], '2-046'] },
  };
  const game = scenario(layout);
  game.you.pass();
  expect(game.edge).toBe('you');
  expect(game.you.accept().targets).toEqual([COST[2], COST[3], COST[4], COST[5], '2-046']);
  expect(game.you.target(COST[2]).targets).toEqual([COST[3], '2-046']);
  game.you.target(COST[3]);
  expect([game.you.discard, game.foe.discard.sort()]).toEqual([['2-077'], [COST[3], COST[2]]]);

  expect(scenario(layout).you.pass().decline().discard).toEqual([]);
  const foePasses = scenario({ ...layout, turn: 'foe' });
  foePasses.foe.pass();
  expect(foePasses.waiting).toBe('you: turn');
});

lineTest('2-077', 1, 'with Gaara here, the limit is 7', () => {
  const layout = { you: { D: ['2-077', '2-046'] }, foe: { C: [POWER[7], '1-132', COST[1]] } };
  const { you, foe } = scenario(layout);
  expect(you.pass().accept().targets).toEqual([POWER[7], COST[1]]);
  you.target(POWER[7]);
  expect([you.discard, foe.discard]).toEqual([['2-077'], [POWER[7]]]);
  expect(scenario(layout).you.pass().decline().discard).toEqual([]);
});

lineTest('2-078', 0, 'with Kimimaro here, defeats an enemy of cost 2 or less anywhere', () => {
  const game = duel('2-078', '1-055', { you: { C: [COST[1]] }, foe: { D: [hidden(COST[6])], C: [COST[2], COST[3]] } });
  expect(game.you.targets).toEqual([`hidden ${COST[6]}`, COST[2]]);
  game.you.target(COST[6]);
  expect(game.foe.discard).toEqual([COST[6]]);
});

lineTest('2-078', 1, 'may pay 1 to draw when you defeat a face-up enemy', () => {
  const defeating = (card) => {
    const game = upgraded('2-042', '2-041', {
      you: { deck: [POWER[0], POWER[1]], D: ['2-043'], C: ['2-078'] },
      foe: { C: [COST[3], hidden(COST[6])] },
    });
    game.you.target(card);
    return game;
  };
  const { you } = defeating(COST[3]);
  expect([you.accept().chakra, you.hand]).toEqual([7, [POWER[0]]]);
  expect(defeating(COST[3]).you.decline().hand).toEqual([]);
  expectDone(defeating(COST[6]));
  expectDone(defeating('2-043'));
});
