import { expect, test } from 'vitest';
import { carrying, hidden, hostile, scenario, stack, withTokens } from '../../scenario.ts';
import { COST, expectKeepsTokens, foePlayed, offered, POWER, played, revealed, upgraded } from '../boards.ts';
import { lineTest } from '../line-test.ts';
import { duel, eventsOf, expectDone, plays, tokensInPlay } from './checks.ts';

lineTest('2-111', 0, 'with Neji here, takes back the uppermost Hinata of your discard pile', () => {
  const { you } = duel('2-111', '2-019', { you: { chakra: 5, discard: [COST[6], '1-114', '1-030'] } });
  expect(offered(you, 'card')).toEqual(['1-114']);
  expect([you.card('1-114').hand, you.discard]).toEqual([['1-114'], [COST[6], '1-030']]);
});

lineTest('2-111', 1, 'plays a Hyuga anywhere for 3 less', () => {
  const { you } = played('2-111', { you: { hand: [COST[6], '1-030', POWER[3]] } });
  expect(plays(you)).toEqual(['1-030 C 0', `${COST[6]} C 3`, `${COST[6]} D 3`]);
  expect(you.play('1-030', 'C').at('C')).toEqual(['1-030']);
});

lineTest('2-112', 0, 'removes all tokens from an enemy here', () => {
  const layout = {
    you: { D: [withTokens(1, POWER[1])] },
    foe: { D: [withTokens(5, POWER[3])], C: [withTokens(1, POWER[4])] },
  };
  const game = upgraded('2-112', '2-019', layout);
  expect(game.you.targets).toEqual([POWER[3]]);
  game.you.target(POWER[3]);
  expect(tokensInPlay(game)).toEqual({ [POWER[1]]: 1, [POWER[4]]: 1 });
  expectDone(played('2-112', layout));
});

lineTest('2-112', 1, 'with Hinata here, hides an enemy here that has no tokens', () => {
  const game = duel('2-112', '1-030', {
    you: { D: [POWER[1]] },
    foe: { D: [POWER[7], withTokens(1, POWER[3])], C: [POWER[4]] },
  });
  expect(game.you.targets).toEqual([POWER[7], '1-030']);
  game.you.target(POWER[7]);
  expect(game.label(POWER[7])).toBe(`hidden ${POWER[7]}`);
});

lineTest('2-113', 0, 'makes the opponent discard a card of their choice', () => {
  const { foe } = played('2-113', { foe: { hand: [POWER[3], POWER[4]], C: ['2-048'] } });
  expect([offered(foe, 'card'), foe.canDecline]).toEqual([[POWER[3], POWER[4]], false]);
  expect(foe.card(POWER[4]).discard).toEqual([POWER[4]]);
});

lineTest('2-113', 1, 'with Kankuro here, the card is random', () => {
  const game = played('2-113', { foe: { hand: [POWER[3], POWER[4]], D: ['2-048'] } });
  game.you.accept();
  expectDone(game);
  expect([game.foe.hand.length, game.foe.discard.length]).toEqual([1, 1]);
});

function gaaraDiscards(friends: string[], duel = false) {
  const game = played('2-114', {
    you: { hand: ['1-139', POWER[7]], D: friends },
    foe: { D: [COST[4], COST[5], COST[6]], C: [COST[1], '2-020'] },
  });
  expect(offered(game.you, 'card')).toEqual(['1-139']);
  game.you.card('1-139');
  if (duel) game.you.accept();
  expect(game.you.targets).toEqual([COST[4], COST[5]]);
  expect(game.you.target(COST[5]).discard).toEqual(['1-139']);
  return game;
}

lineTest('2-114', 0, 'discards a Gaara to hide an enemy here that costs no more', () => {
  expect(gaaraDiscards([POWER[1]]).label(COST[5])).toBe(`hidden ${COST[5]}`);
});

lineTest('2-114', 1, 'with Rock Lee here, defeats it instead', () => {
  expect(gaaraDiscards([POWER[3]], true).foe.discard).toEqual([COST[5]]);
});

lineTest('2-115', 0, 'keeps his tokens', () => expectKeepsTokens('2-115'));

lineTest('2-115', 1, 'with Gaara here, takes 2 tokens whenever you defeat an enemy', () => {
  const defeating = (card, gaara) => {
    const game = upgraded('2-042', '2-041', {
      you: { D: ['2-043'], C: ['2-115'] },
      foe: { B: [hidden(COST[6])], [gaara]: ['2-046'] },
      round: 3,
    });
    game.you.target(card);
    return game.tokens('2-115');
  };
  expect([defeating(COST[6], 'C'), defeating('2-043', 'C'), defeating(COST[6], 'D')]).toEqual([2, 0, 0]);
});

test('2-078 and 2-115 ignore an enemy that the opponent picks and defeats', () => {
  const game = played('2-137', {
    you: { deck: [POWER[0]], C: ['2-115', '2-078'] },
    foe: { D: ['2-018', POWER[3]] },
  });
  game.foe.target(POWER[3]);
  expectDone(game);
  expect([game.foe.discard.length > 0, tokensInPlay(game)]).toEqual([true, {}]);
});

test('2-078 and 2-115 ignore a defeat that was replaced', () => {
  const game = revealed('2-006', { you: { deck: [POWER[0]], C: ['2-115', '2-078'] }, foe: { D: ['1-075'] } });
  game.you.target('1-075');
  expectDone(game);
  expect([game.foe.at('D'), tokensInPlay(game)]).toEqual([['hidden 1-075'], {}]);
});

lineTest(
  '2-116',
  0,
  'gives 2 tokens to each of your Team Guy with an Attachment, himself too, when a round begins',
  () => {
    const game = scenario({
      you: {
        D: [carrying('2-116', '2-080'), '2-019', carrying(POWER[4], '2-091')],
        C: [carrying('2-020', hostile('2-088'))],
      },
      foe: { D: [carrying(POWER[3], '2-092')] },
    }).endActions();
    expect(tokensInPlay(game)).toEqual({ '2-116': 2, '2-020': 2 });
  },
);

lineTest('2-117', 0, 'gains 1 Chakra when you move enemies, however many', () => {
  const moving = (card) =>
    played('2-049', { you: { D: [POWER[3]], C: ['2-117'] }, foe: { D: [POWER[4]] } }).you.target(card).chakra;
  expect([moving(POWER[4]), moving(POWER[3])]).toEqual([9, 8]);

  const two = upgraded('2-035', '1-059', {
    you: { D: ['1-057', '1-061'], C: ['2-117'] },
    foe: { D: [COST[1], COST[2]] },
  });
  expect(two.you.target(COST[1]).target(COST[2]).chakra).toBe(8);

  const byFoe = foePlayed('2-049', { you: { D: [POWER[3]], C: ['2-117'] } });
  byFoe.foe.target('2-049');
  expect(byFoe.you.chakra).toBe(10);
});

lineTest('2-117', 1, 'with Shino here, brings an enemy here', () => {
  const { you, foe } = duel('2-117', '1-032', {
    round: 3,
    you: { C: [POWER[1]] },
    foe: { C: [POWER[3]], B: [hidden(POWER[4])] },
  });
  expect(you.targets).toEqual([POWER[3], `hidden ${POWER[4]}`]);
  you.target(POWER[3]);
  expect([foe.at('D').sort(), you.chakra]).toEqual([['1-032', POWER[3]], 6]);
});

lineTest('2-118', 0, 'shows and defeats a hidden enemy anywhere', () => {
  const layout = { you: { C: [hidden(POWER[1])] }, foe: { D: ['1-009'], C: [hidden('1-010')] } };
  const game = revealed('2-118', layout);
  expect(game.you.targets).toEqual(['hidden 1-010']);
  game.you.target('1-010');
  expect([game.foe.discard, game.foe.at('D')]).toEqual([['1-010'], ['1-009']]);
  expectDone(game);
  expectDone(played('2-118', layout));
});

lineTest('2-118', 1, 'with Temari here, hides an enemy with the name of the card shown', () => {
  const layout = { you: { C: [COST[5]] }, foe: { D: ['2-049'], C: [hidden('1-010'), '1-009'] } };
  const game = revealed('2-118', layout);
  expect(game.you.target('1-010').targets).toEqual(['1-009']);
  game.you.target('1-009');
  expect(game.foe.at('C')).toEqual(['hidden 1-009']);

  const declined = revealed('2-118', layout);
  declined.you.decline();
  expectDone(declined);
  expectDone(played('2-118', layout));
});

lineTest('2-119', 0, 'moves an enemy from here', () => {
  const { you, foe } = played('2-119', { you: { D: [POWER[1]] }, foe: { D: [POWER[7]], C: [POWER[3]] } });
  expect(you.targets).toEqual([POWER[7]]);
  you.target(POWER[7]);
  expect(foe.at('D')).toEqual([]);
});

lineTest('2-119', 1, 'with Shikamaru here, draws 1 and takes the Edge', () => {
  const game = played('2-119', { edge: 'foe', you: { deck: [POWER[3], POWER[4]], D: [POWER[0]] } });
  expect([game.you.accept().hand, game.edge]).toEqual([[POWER[3]], 'you']);
  expectDone(played('2-119', { edge: 'foe', you: { deck: [POWER[3]], C: [POWER[0]] } }));

  const emptyDeck = played('2-119', { edge: 'foe', you: { D: [POWER[0]] } });
  emptyDeck.you.accept();
  expect(emptyDeck.edge).toBe('you');
});

lineTest('2-120', 0, 'makes the opponent pay 1 more to reveal a Character here', () => {
  const paid = (game) => 10 - game.you.chakra;
  expect(paid(revealed('2-048', { foe: { D: ['2-120'] } }))).toBe(3);
  expect(paid(revealed('2-048', { foe: { C: ['2-120'] } }))).toBe(2);
  expect(paid(revealed('2-048', { you: { D: ['2-120'] } }))).toBe(2);
  expect(paid(played('2-048', { foe: { D: ['2-120'] } }))).toBe(2);
  expect(paid(revealed('2-103', { foe: { D: ['2-120'] } }))).toBe(1);
});

lineTest('2-120', 1, 'with Naruto here, hides an enemy of Power 4 or less anywhere', () => {
  const game = duel('2-120', '1-009', {
    you: { C: [POWER[1]] },
    foe: { C: [POWER[4], POWER[5], withTokens(2, POWER[3])] },
  });
  expect(game.you.targets).toEqual(['1-009', POWER[4]]);
  game.you.target(POWER[4]);
  expect(game.label(POWER[4])).toBe(`hidden ${POWER[4]}`);
});

lineTest('2-121', 0, 'has 1 more Power for each other friendly Naruto', () => {
  const game = scenario({
    round: 3,
    you: { D: ['2-121', hidden('1-108')], C: ['1-009', '1-011'], B: ['1-010'] },
    foe: { D: [COST[5]] },
  });
  expect(game.power('2-121')).toBe(8);
});

lineTest('2-121', 1, 'with Kiba here, his bottom card moves, bare, to a Mission without its name', () => {
  const host = carrying(withTokens(2, stack('1-010', '1-009')), '2-080');
  const game = upgraded('2-121', host, { round: 4, you: { C: [COST[5]] }, foe: { D: ['2-014'] } });
  expect(offered(game.you, 'mission')).toEqual(['A', 'B']);
  game.you.mission('B');
  expect([game.you.at('B'), game.power('1-009'), game.power('2-121')]).toEqual([['1-009'], 3, 13]);
  expect(game.character('2-121').stack.map(({ card }) => card)).toEqual(['1-010', '2-121']);
  expectDone(played('2-121', { foe: { D: ['2-014'] } }));
  expectDone(upgraded('2-121', '1-009', { foe: { C: ['2-014'] } }));
});

test('the bottom card of 2-121 makes a move, so 2-147 holds it, and it triggers none of its lines', () => {
  expectDone(upgraded('2-121', '1-009', { foe: { D: ['2-014', '2-147'] } }));
  const game = upgraded('2-121', '2-005', { you: { deck: POWER }, foe: { D: ['2-014'] } });
  expect(game.you.mission('C').at('C')).toEqual(['2-005']);
  expectDone(game);
});

lineTest('2-122', 0, 'discards the Tailed Beasts of an enemy stack here, or moves a friendly one', () => {
  const layout = {
    you: { C: ['2-006', POWER[3]] },
    foe: {
      D: [stack('2-047', '1-076', '2-046'), '1-129', hidden(stack('1-134', '1-009'))],
      C: [stack('1-076', '1-074')],
    },
  };
  const game = played('2-122', layout);
  expect(game.you.targets).toEqual(['2-047']);
  game.you.target('2-047');
  expect([game.foe.at('D')[0], game.foe.discard.sort(), eventsOf(game, 'defeated')]).toEqual([
    '2-046',
    ['1-076', '2-047'],
    [],
  ]);
  expect(game.you.at('C')).toEqual(['2-006', POWER[3]]);

  const { you } = played('2-122', layout);
  expect(you.decline().targets).toEqual(['2-006']);
  expect(you.target('2-006').at('C')).toEqual([POWER[3]]);
});

test('2-122 can discard a whole stack, which is no defeat', () => {
  const game = played('2-122', { foe: { D: [stack('2-047', '1-076')] } });
  game.you.target('2-047');
  expect([game.foe.at('D'), game.foe.discard.length, eventsOf(game, 'defeated')]).toEqual([[], 2, []]);
});

lineTest('2-123', 0, 'raises each POWERUP on a friend here by 1, whoever makes it', () => {
  const giving = (card, layout) => {
    const game = played('2-129', layout);
    game.you.target(card);
    return game.tokens(card);
  };
  expect(giving('2-129', { you: { D: ['2-123'] } })).toBe(3);
  expect(giving('2-129', { you: { C: ['2-123'] }, foe: { D: ['2-123'] } })).toBe(2);
  expect(giving('2-122', { foe: { C: ['2-123', '2-122'] } })).toBe(3);

  const herself = played('2-003', { you: { D: ['2-123'] } });
  herself.you.target('2-123');
  expect(herself.tokens('2-123')).toBe(1);

  const zero = played('2-002', { you: { deck: [COST[1]], D: ['2-123'] } });
  zero.you.amount(0);
  expect(zero.tokens('2-002')).toBe(0);
});

/** The opponent's Ino takes your Rock Lee in D. */
function afterInoTakes(hand: string[], C: string[] = []) {
  const game = foePlayed('1-020', { you: { hand, D: [POWER[3]], C }, foe: { C: [POWER[4]] } });
  game.foe.target(POWER[3]);
  return game;
}

lineTest('2-123', 1, 'with Ino here, takes back a Character that you own', () => {
  const { you, foe } = afterInoTakes(['2-123']);
  expect(you.play('2-123', 'D').targets).toEqual([POWER[3]]);
  expect([you.target(POWER[3]).at('D').sort(), foe.at('D')]).toEqual([[POWER[3], '2-123'], ['1-020']]);

  const elsewhere = afterInoTakes(['2-123']);
  elsewhere.you.play('2-123', 'C');
  expectDone(elsewhere);
});

test('2-123 cannot take back a Character whose name is on your side there', () => {
  const game = afterInoTakes(['2-020', '2-123']);
  game.you.play('2-020', 'D');
  game.foe.pass();
  game.you.play('2-123', 'D');
  expect(game.waiting).toBe('you: turn');
});

test('a Character taken back by 2-123 stays put when its captor is hidden', () => {
  const { you, foe } = afterInoTakes(['2-123', '1-087']);
  you.play('2-123', 'D').target(POWER[3]);
  foe.pass();
  you.play('1-087', 'D').target('1-020');
  expect([you.at('D').sort(), foe.at('D')]).toEqual([[POWER[3], '1-087', '2-123'], ['hidden 1-020']]);
});

lineTest('2-124', 0, 'with Sakura here, takes an enemy anywhere that is weaker than the stronger Sakura', () => {
  const foe = { C: [POWER[1], POWER[2], POWER[3], POWER[4]] };
  const { you } = duel('2-124', '1-011', { foe });
  expect(you.targets).toEqual([POWER[1]]);
  expect(you.target(POWER[1]).at('C')).toEqual([POWER[1]]);

  const two = played('2-124', { you: { D: [withTokens(2, '1-011')], C: ['1-135'] }, foe: { ...foe, D: ['1-012'] } });
  // The enemy Sakura is weak enough, but her name is on your side (M17.6).
  expect(two.you.targets).toEqual([POWER[1], POWER[2], POWER[3]]);
});

lineTest('2-124', 1, 'moves a Character from here that you control and do not own', () => {
  const game = played('1-020', {
    you: { hand: ['2-124'], D: [POWER[4]] },
    foe: { passed: true, D: [POWER[3], POWER[5]] },
  });
  game.you.target(POWER[3]).upgrade('2-124', '1-020');
  expect(game.you.targets).toEqual([POWER[3]]);
  expect(game.you.target(POWER[3]).at('C')).toEqual([POWER[3]]);
});

lineTest('2-125', 0, 'with Choji here, defeats an enemy anywhere that moved in the opponent’s last turn', () => {
  const afterMove = (card) => {
    const game = foePlayed('2-049', {
      you: { hand: ['2-125', '2-020'], D: [POWER[1], POWER[3]] },
      foe: { D: [POWER[7]], C: [POWER[4]] },
    });
    game.foe.target(card);
    return game;
  };
  const { you, foe } = afterMove(POWER[7]);
  expect(you.play('2-125', 'D').targets).toEqual([POWER[7]]);
  you.target(POWER[7]);
  expect(foe.discard).toEqual([POWER[7]]);

  const [friendMoved, noChoji, tooLate] = [afterMove(POWER[3]), afterMove(POWER[7]), afterMove(POWER[7])];
  friendMoved.you.play('2-125', 'D');
  noChoji.you.play('2-125', 'C');
  tooLate.you.play('2-020', 'C');
  tooLate.foe.pass();
  tooLate.you.play('2-125', 'D');
  expect([friendMoved.waiting, noChoji.waiting, tooLate.waiting]).toEqual(['foe: turn', 'foe: turn', 'you: turn']);
});

lineTest('2-125', 1, 'moves a hidden friend anywhere', () => {
  const layout = { you: { C: [hidden(POWER[3]), POWER[2]] }, foe: { D: [hidden(POWER[4])] } };
  const { you } = upgraded('2-125', '2-045', layout);
  expect(you.targets).toEqual([`hidden ${POWER[3]}`]);
  expect(you.target(POWER[3]).at('C')).toEqual([POWER[2]]);
  expectDone(played('2-125', layout));
});
