import { expect, test } from 'vitest';
import { carrying, hidden, hostile, scenario, stack, withTokens } from '../../scenario.ts';
import { COST, POWER, played, revealed, upgraded } from '../boards.ts';
import { attached, eventsOf, expectDone, tokensInPlay } from './checks.ts';

test('2-035 keeps the dearer friend’s allowance when a cheap Character is picked first', () => {
  const { you } = upgraded('2-035', '1-059', {
    you: { D: ['1-057', '1-062'] },
    foe: { C: [COST[2], COST[4], COST[5]] },
  });
  expect(you.target(COST[2]).targets).toEqual(['1-057', '1-062', COST[4]]);
});

test('2-038 cannot go on a host of 2-088, and is a Character card again in the discard pile', () => {
  expectDone(revealed('2-038', { foe: { D: [carrying(POWER[7], '2-088')] } }));
  expectDone(played('2-072', { you: { discard: ['2-038'] } }));
});

test('2-073 moves an attached 2-038 only to another face-up enemy', () => {
  const game = revealed('2-073', {
    foe: { D: [carrying(POWER[7], hostile('2-038', -5)), hidden(POWER[1])], C: [POWER[5], POWER[6]] },
  });
  expect(game.you.attachment('2-038').targets).toEqual([POWER[5], POWER[6]]);
  game.you.target(POWER[6]);
  expect([game.power(POWER[7]), game.power(POWER[6])]).toEqual([7, 1]);
});

test('2-057 acts once on 2-M04', () => {
  const game = scenario({
    missions: { D: '2-M04' },
    you: { D: ['2-057', POWER[5]] },
    foe: { D: [POWER[7], POWER[1]] },
  }).endActions();
  game.you.target(POWER[7]);
  expect([game.you.points, game.foe.at('D')]).toEqual([2, [POWER[1]]]);
});

test('2-115 takes 2 tokens for each enemy defeated together by your Attachment, his Gaara among them', () => {
  const game = attached('2-101', POWER[6], { you: { D: ['2-115'] }, foe: { D: ['2-046', POWER[3], POWER[4]] } });
  expect(game.you.accept().prompt.kind).toBe('pileOrder');
  game.you.accept();
  expect(tokensInPlay(game)).toEqual({ '2-115': 4 });
});

test('2-117 gains from a move made by your Attachment, and not from one that was replaced', () => {
  const moving = (card) => attached('2-085', '2-117', { foe: { D: [card] } }).you.target(card).chakra;
  expect([moving(POWER[3]), moving('1-075')]).toEqual([9, 8]);
});

test('2-120 raises the price of a reveal that 2-140 grants', () => {
  const { you } = upgraded('2-140', '2-024', { you: { C: [hidden(COST[5])] }, foe: { C: ['2-120'] } });
  expect(you.options).toMatchObject([{ kind: 'reveal', price: 4 }, { kind: 'decline' }]);
});

test('2-123 raises each of 2-141’s POWERUPs and a Mission’s, but not tokens that are moved', () => {
  const game = upgraded('2-141', '2-002', { you: { discard: POWER, D: ['2-123', COST[1]] } });
  game.you.amount(2).accept().target(COST[1]).target(COST[1]);
  expect(tokensInPlay(game)).toEqual({ '2-141': 3, [COST[1]]: 4 });
  expect(played('2-020', { missions: { D: '2-M01' }, you: { D: ['2-123'] } }).tokens('2-020')).toBe(3);

  const taking = attached('2-090', POWER[5], { you: { D: ['2-123'] }, foe: { D: [withTokens(2, POWER[3])] } });
  taking.you.target(POWER[3]).amount(2);
  expect(taking.tokens(POWER[5])).toBe(2);
});

test('2-139 does not see the card that covers him', () => {
  const game = upgraded('1-054', '2-139', { you: { deck: POWER } });
  expect(game.you.deck).toEqual(POWER);
});

test('held by 2-147, the host of 2-086 is still hidden, and 2-148 still defeats', () => {
  const { you } = attached('2-086', POWER[3], { foe: { D: ['2-147'] } });
  expect(you.accept().at('D')).toEqual([`hidden ${POWER[3]}`]);

  const game = played('2-148', { foe: { D: ['2-147', stack('2-042', '2-041')] } });
  game.you.decline().target('2-042');
  expect([game.you.at('D'), game.foe.at('D')]).toEqual([['2-148'], ['2-147']]);
});

test('2-149 plays the Hounds in hand even with an empty deck', () => {
  const { you } = played('2-149', { you: { hand: ['1-099'] } });
  expect(you.play('1-099', 'C').at('C')).toEqual(['1-099']);
});

test('with no card to go by, 2-029, 2-114 and 2-135 hit nobody, not even a Character of cost 0', () => {
  const foe = { D: [hidden(POWER[3]), '1-101'] };
  for (const game of [played('2-029', { foe }), played('2-114', { foe }), upgraded('2-135', '2-052', { foe })])
    expectDone(game);
});

test('2-108 offers no line of a blanked Character', () => {
  const game = scenario({ you: { onMission: { D: '2-108' }, D: [carrying('2-148', hostile('2-083'))] } }).endActions();
  expect([game.view.round, eventsOf(game, 'tokens')]).toEqual([3, []]);
});
