import { expect, test } from 'vitest';
import { hidden, scenario, stack, withTokens } from '../../scenario.ts';
import { COST, foePlayed, offered, POWER, played, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';
import { duel, eventsOf, expectDone, plays, tokensInPlay } from './checks.ts';

/** It goes back to hand when the round ends, unless its summoner is a face-up friend in its Mission. */
function expectStaysWith(card: string, summoner: string) {
  const hand = (layout) => scenario(layout).endActions().you.hand;
  expect(hand({ you: { D: [card, summoner] } })).toEqual([]);
  expect(hand({ you: { D: [card, hidden(summoner), POWER[3]], C: [summoner] }, foe: { D: [summoner] } })).toEqual([
    card,
  ]);
}

function withTwo(summoner: string) {
  return { you: { deck: POWER, D: [summoner, hidden(summoner), POWER[3]], C: [summoner] }, foe: { C: [summoner] } };
}

lineTest(
  '2-141',
  0,
  'shuffles up to 5 cards from the top of your discard pile into your deck, for a token each',
  () => {
    const game = played('2-141', { you: { deck: [COST[1]], discard: POWER.slice(0, 6), D: [COST[2]] } });
    expect(offered(game.you, 'amount').at(-1)).toBe(5);
    game.you.amount(2);
    expect([game.you.deck.sort(), game.you.discard]).toEqual([[POWER[1], POWER[0], COST[1]], POWER.slice(2, 6)]);
    expect([tokensInPlay(game), eventsOf(game, 'tokens').length]).toEqual([{ '2-141': 2 }, 1]);
    expectDone(game);
  },
);

lineTest('2-141', 1, 'also gives a token for each to a friend anywhere, the same one again if you like', () => {
  const game = upgraded('2-141', '2-002', {
    you: { discard: POWER, D: [COST[1]], C: [hidden(COST[2])] },
    foe: { D: [COST[3]] },
  });
  expect([game.you.amount(3).accept().targets, game.you.canDecline]).toEqual([[COST[1], `hidden ${COST[2]}`], false]);
  game.you.target(COST[2]).target(COST[1]).target(COST[2]);
  expect(tokensInPlay(game)).toEqual({ '2-141': 3, [COST[1]]: 1, [`hidden ${COST[2]}`]: 2 });
  expectDone(game);
});

lineTest('2-142', 0, 'returns to hand unless Tsunade is beside her', () => expectStaysWith('2-142', '2-002'));

lineTest('2-142', 1, 'gains 1 Chakra for each friendly Tsunade', () => {
  expect(played('2-142', withTwo('2-002')).you.accept().chakra).toBe(7);
});

lineTest('2-143', 0, 'returns to hand unless Jiraiya is beside him', () => expectStaysWith('2-143', '2-004'));

lineTest('2-143', 1, 'draws 1 for each friendly Jiraiya', () => {
  expect(played('2-143', withTwo('2-004')).you.accept().hand).toEqual([POWER[0], POWER[1]]);
});

lineTest('2-144', 0, 'gains 1 Chakra when you play a Summon anywhere', () => {
  const layout = { you: { C: ['2-144'] } };
  const games = [played('1-094', layout), played(POWER[5], layout), foePlayed('1-094', layout)];
  expect(games.map(({ you }) => you.chakra)).toEqual([8, 7, 10]);
});

lineTest('2-144', 1, 'plays a Summon anywhere for 3 less, then gives 2 tokens to each friendly Summon', () => {
  const layout = { you: { hand: ['1-103', POWER[3]], D: ['1-094', POWER[1], hidden('2-020')] }, foe: { D: ['1-097'] } };
  const game = upgraded('2-144', '2-004', layout);
  expect(plays(game.you.accept())).toEqual(['1-103 C 1', '1-103 D 1']);
  expect([game.you.play('1-103', 'C').chakra, tokensInPlay(game)]).toEqual([6, { '1-094': 2, '1-103': 2 }]);
  expectDone(played('2-144', layout));
});

test('2-144 gives the tokens even with no Summon to play', () => {
  const game = upgraded('2-144', '2-004', { you: { C: ['1-094'] } });
  game.you.accept();
  expect(tokensInPlay(game)).toEqual({ '1-094': 2 });
});

const RABBLE = { D: [hidden(COST[6]), COST[2], COST[3], COST[4]], C: [COST[1]] };

lineTest('2-145', 0, 'defeats all enemies here that cost less than the height of his stack', () => {
  const { you, foe } = upgraded('2-145', stack('1-050', '2-127'), { you: { D: [POWER[0]] }, foe: RABBLE });
  you.accept();
  expect([foe.at('D'), foe.at('C'), you.discard]).toEqual([[COST[3], COST[4]], [COST[1]], []]);
});

lineTest('2-145', 1, 'when revealed, an equal cost falls too', () => {
  const { you, foe } = scenario({ you: { D: [hidden('2-145'), stack('1-050', '2-127'), POWER[0]] }, foe: RABBLE });
  you.reveal('2-145', '1-050').accept().accept();
  expect([foe.at('D'), foe.at('C'), you.discard]).toEqual([[COST[4]], [COST[1]], []]);
});

lineTest('2-146', 0, 'returns to hand unless Orochimaru is beside him', () => expectStaysWith('2-146', '1-050'));

lineTest('2-146', 1, 'takes 2 tokens for each friendly Orochimaru, in one POWERUP', () => {
  const game = played('2-146', withTwo('1-050'));
  game.you.accept();
  expect([tokensInPlay(game), eventsOf(game, 'tokens').length]).toEqual([{ '2-146': 4 }, 1]);
});

lineTest('2-147', 0, 'keeps enemies from moving out of this Mission, by anyone’s effect', () => {
  const mine = played('2-049', { you: { D: ['2-147'] }, foe: { D: [POWER[3], hidden(POWER[4])] } });
  expect(mine.you.targets).toEqual(['2-147', '2-049']);
  const theirs = foePlayed('2-034', { you: { D: ['2-147'] }, foe: { D: [POWER[3]], C: [POWER[4]] } });
  expect(theirs.foe.targets).toEqual([POWER[4]]);
});

lineTest('2-147', 1, 'with Sasuke here, takes a token for each face-up enemy in play', () => {
  const game = duel('2-147', '1-014', {
    you: { D: [POWER[1]] },
    foe: { D: [hidden(POWER[2])], C: [POWER[3], POWER[4]] },
  });
  game.you.accept();
  expect([tokensInPlay(game), eventsOf(game, 'tokens').length]).toEqual([{ '2-147': 3 }, 1]);
});

lineTest('2-148', 0, 'with Naruto here, takes 3 tokens, in time for the MAIN', () => {
  const game = played('2-148', { foe: { D: ['1-009', stack('2-077', '1-055')] } });
  expect([game.you.accept().targets, game.tokens('2-148')]).toEqual([['2-077'], 3]);

  const without = played('2-148', { foe: { C: ['1-009'] } });
  without.you.decline();
  expectDone(without);
});

lineTest('2-148', 1, 'defeats an upgraded enemy here of lower printed Power, then must move', () => {
  const { you, foe } = played('2-148', {
    you: { D: [stack('2-013', '2-012')] },
    foe: {
      D: [withTokens(3, stack(POWER[6], '1-057')), stack(POWER[7], '2-053'), POWER[3]],
      C: [stack('2-042', '2-041')],
    },
  });
  expect(you.targets).toEqual([POWER[6]]);
  expect([you.target(POWER[6]).at('C'), foe.discard]).toEqual([['2-148'], [POWER[6], '1-057']]);
  expect(played('2-148').you.mission('C').at('C')).toEqual(['2-148']);
  expect(played('2-148').you.decline().at('D')).toEqual(['2-148']);
});

const HOUNDS = ['1-099', POWER[3], '2-059', '1-100', '1-099'];

lineTest('2-149', 0, 'draws up to 2 Ninja Hounds from the deck, then plays any number for 1 less', () => {
  const game = played('2-149', { you: { hand: ['1-100', POWER[0]], deck: HOUNDS } });
  const { you } = game;
  expect(offered(you.accept(), 'card')).toEqual(['1-099', '1-100', '2-059']);
  you.card('1-099').card('2-059');
  expect([you.deck.length, eventsOf(game, 'shuffled').length]).toEqual([3, 1]);
  expect(plays(you)).toEqual(['1-099 C 0', '1-099 D 0', '1-100 C 0', '1-100 D 0', '2-059 C 1', '2-059 D 1']);
  you.play('1-099', 'C').play('2-059', 'C').decline();
  expect([you.at('C'), you.chakra, you.hand]).toEqual([['1-099', '2-059'], 3, ['1-100', POWER[0]]]);
  expectDone(game);
});

lineTest('2-149', 1, 'with Zabuza here, does it again, even if the MAIN was declined', () => {
  const layout = { you: { deck: HOUNDS }, foe: { D: [POWER[5]] } };
  const { you } = played('2-149', layout);
  you.accept().card('1-099').card('1-099').decline();
  expect(you.accept().card('2-059').card('1-100').hand).toEqual(['1-099', '1-099', '2-059', '1-100']);
  expect(played('2-149', layout).you.decline().accept().card('2-059').hand).toEqual(['2-059']);
});

lineTest('2-150', 0, 'with Kakashi here, brings the strongest enemy in play here', () => {
  const { you, foe } = duel('2-150', '2-008', {
    you: { C: [POWER[7]] },
    foe: { C: [POWER[5], withTokens(3, POWER[3])] },
  });
  expect(you.targets).toEqual([POWER[3]]);
  you.target(POWER[3]);
  expect(foe.at('C')).toEqual([POWER[5]]);
  expectDone(played('2-150', { foe: { D: ['2-008', POWER[7]], C: [POWER[5]] } }));
});

lineTest('2-150', 1, 'takes the cost of the strongest enemy here in tokens, the dearest on a tie', () => {
  const layout = { foe: { D: [COST[2], POWER[4], COST[4], '2-043'], C: [POWER[7]] } };
  const game = upgraded('2-150', POWER[5], layout);
  game.you.accept();
  expect(game.tokens('2-150')).toBe(3);
  expectDone(played('2-150', layout));
});
