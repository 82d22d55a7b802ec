import { expect } from 'vitest';
import { carrying, hidden, hostile, lastTurn, scenario, withTokens } from '../../scenario.ts';
import { COST, foePlayed, offered, POWER, played, revealed, upgraded, upgradePrices } from '../boards.ts';
import { lineTest } from '../line-test.ts';
import { attached, bonusPower, duel, eventsOf, expectDone, late, ONLY_BESIDE, plays, tokensInPlay } from './checks.ts';

lineTest('2-126', 0, 'has 1 more Power for each Sound Character here, on either side', () => {
  expect(bonusPower('2-126', COST[1])).toEqual({ ...ONLY_BESIDE, enemy: 1 });
  expect(scenario({ you: { D: ['2-126', COST[1], POWER[3]] }, foe: { D: [COST[2]] } }).power('2-126')).toBe(7);
});

lineTest('2-126', 1, 'with Orochimaru here, plays a Sound Character anywhere for 3 less', () => {
  const { you } = duel('2-126', '1-050', { you: { hand: ['2-042', POWER[3], '2-105'] } });
  expect(plays(you)).toEqual(['2-042 C 1', '2-042 D 1']);
  expect(you.play('2-042', 'C').chakra).toBe(4);
});

lineTest('2-127', 0, 'takes a face-up enemy here for Chakra equal to its Power, if you can pay', () => {
  const layout = {
    you: { chakra: 7 },
    foe: { D: [withTokens(2, POWER[3]), POWER[6], hidden(POWER[1])], C: [POWER[2]] },
  };
  const { you, foe } = revealed('2-127', layout);
  expect(you.targets).toEqual([POWER[3]]);
  expect([you.target(POWER[3]).at('D').sort(), you.chakra, foe.chakra]).toEqual([[POWER[3], '2-127'], 0, 10]);
  expectDone(played('2-127', layout));

  const negative = revealed('2-127', { foe: { D: [carrying(POWER[0], hostile('2-084'))] } });
  expect(negative.you.target(POWER[0]).chakra).toBe(8);
});

lineTest('2-127', 1, 'with Sasuke here, does so however he is played, and only once', () => {
  const { you } = duel('2-127', '1-014', { foe: { D: [POWER[3]] } });
  expect([you.target(POWER[3]).at('D').sort(), you.chakra]).toEqual([[POWER[3], '2-127'], 5]);

  const once = revealed('2-127', { foe: { D: ['1-014', POWER[3]] } });
  once.you.target(POWER[3]);
  expectDone(once);
});

lineTest('2-128', 0, 'doubles the Power of Food on him', () => {
  const power = (card) => scenario({ you: { D: [carrying('2-128', card), carrying(POWER[3], '2-081')] } });
  expect([power('2-081').power('2-128'), power('2-080').power('2-128'), power('2-081').power(POWER[3])]).toEqual([
    10, 9, 5,
  ]);
});

lineTest('2-128', 1, 'with Jirobo here, defeats an enemy here of Power 8 or more', () => {
  const game = duel('2-128', '1-057', {
    you: { D: ['2-054'] },
    foe: { D: [POWER[7], withTokens(3, POWER[5])], C: ['2-077'] },
  });
  expect(game.you.targets).toEqual([POWER[5]]);
  game.you.target(POWER[5]);
  expect(game.foe.discard).toEqual([POWER[5]]);
});

/** With Orochimaru in the Mission it can upgrade any cheaper friend, Orochimaru himself too. */
function expectReanimates(card: string) {
  expect(upgradePrices(card, ['1-050', POWER[3], COST[6], hidden(POWER[1])])).toEqual({ '1-050': 2, [POWER[3]]: 4 });
  expect(upgradePrices(card, [hidden('1-050'), POWER[3]])).toEqual({});
  const { you } = scenario({ you: { hand: [card], D: [POWER[3]], C: [POWER[4]] }, foe: { D: ['1-050'] } });
  expect(plays(you)).toEqual([`${card} C 6`, `${card} D 4`, `${card} D 6`]);
}

const HOKAGE = { you: { D: [POWER[3]], C: ['2-122', hidden('1-002')] }, foe: { C: ['1-001'] } };

lineTest('2-129', 0, 'with Orochimaru there, can upgrade any name', () => expectReanimates('2-129'));

lineTest('2-129', 1, 'gives 2 tokens to any Hokage', () => {
  const game = played('2-129', HOKAGE);
  expect(game.you.targets).toEqual(['2-122', '1-001', '2-129']);
  game.you.target('2-122');
  expect(tokensInPlay(game)).toEqual({ '2-122': 2 });
});

lineTest('2-130', 0, 'hides a Leaf enemy here', () => {
  const layout = { you: { D: [POWER[1]] }, foe: { D: [COST[6], POWER[5]], C: ['1-001'] } };
  const game = played('2-130', layout);
  expect(game.you.targets).toEqual([COST[6]]);
  game.you.target(COST[6]);
  expect(game.label(COST[6])).toBe(`hidden ${COST[6]}`);
  expectDone(played('2-130', late(layout)));
});

lineTest('2-130', 1, 'with Hiruzen here, defeats it instead, still only as your first card', () => {
  const layout = { you: { D: ['1-001'] }, foe: { D: [COST[6], POWER[5], hidden(POWER[3])], C: [POWER[4]] } };
  const { you, foe } = played('2-130', layout);
  expect(you.accept().targets).toEqual([COST[6]]);
  you.target(COST[6]);
  expect(foe.discard).toEqual([COST[6]]);
  expectDone(played('2-130', late(layout)));
});

lineTest('2-131', 0, 'with Orochimaru there, can upgrade any name', () => expectReanimates('2-131'));

lineTest('2-131', 1, 'moves any Hokage', () => {
  const { you, foe } = played('2-131', HOKAGE);
  expect(you.targets).toEqual(['2-122', '1-001', '2-131']);
  you.target('1-001');
  expect(foe.at('D')).toEqual(['1-001']);
});

lineTest('2-132', 0, 'when the round ends, must play the Nyoi from the deck for 2 less, then returns to hand', () => {
  const ending = (deck, C) => scenario({ round: 4, you: { chakra: 0, deck, D: ['2-132'], C } }).endActions();
  const game = ending([POWER[0], '2-080', '2-098'], [POWER[3], POWER[5]]);
  expect([plays(game.you), game.you.canDecline]).toEqual([['2-098 C 0', '2-098 D 0'], false]);
  game.you.attach('2-098', POWER[3]);
  expect([game.carried(POWER[3]), game.you.hand, game.you.deck.length]).toEqual([['2-098'], ['2-132'], 2]);
  expect(eventsOf(game, 'shuffled')).toHaveLength(1);
  expect(ending([], []).you.hand).toEqual(['2-132']);
  expect(ending([POWER[0]], []).you.decline().hand).toEqual(['2-132']);
});

lineTest('2-133', 0, 'gives 2 tokens to each Leaf friend played here', () => {
  const here = { you: { D: ['2-133'] } };
  expect([played('2-019', here), revealed('2-019', here)].map(tokensInPlay)).toEqual([{ '2-019': 2 }, { '2-019': 2 }]);
  const others = [
    played('2-048', here),
    played('2-019', { you: { C: ['2-133'] } }),
    foePlayed('2-019', here),
    played('2-133'),
    attached('2-091', '2-048', here),
  ];
  expect(others.map(tokensInPlay)).toEqual([{}, {}, {}, {}, {}]);
});

lineTest('2-133', 1, 'with Orochimaru here, plays a Summon here for 2 less', () => {
  const { you } = duel('2-133', '1-050', { you: { hand: ['1-094', POWER[3]] } });
  expect(plays(you)).toEqual(['1-094 D 1']);
  expect(you.play('1-094', 'D').chakra).toBe(3);
});

lineTest('2-134', 0, 'with Itachi here, defeats a strongest enemy here if it has Power 6 or more', () => {
  const game = duel('2-134', '2-053', { foe: { D: [POWER[6], withTokens(1, POWER[5])], C: ['2-077'] } });
  expect(game.you.targets).toEqual([POWER[6], POWER[5]]);
  game.you.target(POWER[5]);
  expect(game.foe.discard).toEqual([POWER[5]]);
  expect(played('2-134', { foe: { D: [POWER[6], POWER[7]] } }).you.targets).toEqual([POWER[7]]);
  expectDone(played('2-134', { foe: { D: ['2-053', POWER[5]] } }));
});

lineTest('2-134', 1, 'as an Upgrade, Power 5 is enough', () => {
  const { you, foe } = upgraded('2-134', '2-018', { foe: { D: ['2-053', POWER[5]] } });
  you.target(POWER[5]);
  expect(foe.discard).toEqual([POWER[5]]);
  expectDone(upgraded('2-134', '2-018', { foe: { D: ['2-053', POWER[4]] } }));
  expectDone(upgraded('2-134', '2-018', { foe: { D: [POWER[5]] } }));
});

lineTest('2-135', 0, 'discards the top of your deck, and hides an enemy here that costs less', () => {
  const layout = {
    you: { deck: [COST[4], COST[6]], D: [POWER[0]] },
    foe: { D: [COST[2], COST[3], '2-044'], C: [COST[1]] },
  };
  const game = upgraded('2-135', '2-052', layout);
  expect(game.you.accept().targets).toEqual([COST[2], COST[3]]);
  expect([game.you.target(COST[3]).discard, game.label(COST[3])]).toEqual([[COST[4]], `hidden ${COST[3]}`]);
  expectDone(played('2-135', layout));
});

lineTest('2-136', 0, 'defeats an enemy here that an effect made cheaper in the opponent’s last turn', () => {
  const answer = (rank, play) => {
    const game = scenario({
      turn: 'foe',
      you: { hand: ['2-136'] },
      foe: { hand: ['2-048', '2-042', '2-008', '1-009', POWER[3]], D: ['2-041'], C: ['2-051'] },
    });
    play(game.foe);
    game.you.play('2-136', rank);
    return game;
  };
  const { you, foe } = answer('D', (foe) => foe.play('2-048', 'D'));
  expect(you.targets).toEqual(['2-048']);
  you.target('2-048');
  expect(foe.discard).toEqual(['2-048']);
  expect(answer('D', (foe) => foe.play('2-008', 'D').play('1-009', 'D')).you.targets).toEqual(['1-009']);
  const firstStrike = foePlayed('2-021', { you: { hand: ['2-136'] } });
  expect(firstStrike.you.play('2-136', 'D').targets).toEqual(['2-021']);
  expectDone(played('2-136', { previousTurn: 'you', foe: { D: [lastTurn('2-048', 'played', 'discounted')] } }));
  expectDone(answer('C', (foe) => foe.play('2-048', 'D')));
  expectDone(answer('D', (foe) => foe.play(POWER[3], 'D')));
  expectDone(answer('D', (foe) => foe.upgrade('2-042', '2-041')));
  expectDone(answer('D', (foe) => foe.playHidden('2-048', 'D')));
});

lineTest('2-137', 0, 'takes a hidden friend here back into hand', () => {
  const layout = { you: { D: [hidden(POWER[3]), POWER[1]], C: [hidden(POWER[2])] }, foe: { D: [hidden(POWER[4])] } };
  const { you } = upgraded('2-137', '2-053', layout);
  expect(you.targets).toEqual([`hidden ${POWER[3]}`]);
  expect(you.target(POWER[3]).hand).toEqual([POWER[3]]);
  expectDone(played('2-137', layout));
});

lineTest(
  '2-137',
  1,
  'with Kurenai here, the opponent defeats their own until they have as many here as you, Itachi counted',
  () => {
    const game = duel('2-137', '2-018', {
      you: { D: [hidden(POWER[0])], C: [POWER[1]] },
      foe: { D: [POWER[3], hidden(POWER[4]), POWER[5]], C: [POWER[2]] },
    });
    expect([game.foe.targets, game.foe.canDecline]).toEqual([
      [POWER[3], `hidden ${POWER[4]}`, POWER[5], '2-018'],
      false,
    ]);
    game.foe.target('2-018').target(POWER[4]);
    expectDone(game);
    expect(game.foe.at('D')).toEqual([POWER[3], POWER[5]]);
  },
);

lineTest('2-138', 0, 'discards a card, and takes its Power in tokens', () => {
  const discarding = (card) => {
    const game = played('2-138', { you: { hand: [POWER[5], '2-080', '2-084'] } });
    expect(game.you.card(card).discard).toEqual([card]);
    return game.tokens('2-138');
  };
  expect([POWER[5], '2-080', '2-084'].map(discarding)).toEqual([5, 3, 0]);
});

lineTest('2-138', 1, 'then defeats an enemy here with exactly his Power', () => {
  const { you, foe } = upgraded('2-138', '2-012', {
    you: { hand: [POWER[1]], D: ['1-087'] },
    foe: { D: [POWER[4], POWER[5], POWER[6]], C: [COST[6]] },
  });
  expect(you.card(POWER[1]).targets).toEqual([POWER[5]]);
  you.target(POWER[5]);
  expect(foe.discard).toEqual([POWER[5]]);
  expectDone(played('2-138', { foe: { D: [POWER[4]] } }));
});

lineTest('2-139', 0, 'must draw and discard whenever you play another Sound Character', () => {
  const you = { hand: [POWER[3]], deck: [POWER[4], POWER[5]] };
  const watching = { you: { ...you, C: ['2-139'] } };
  const player = played('2-041', watching).you;
  expect([offered(player, 'card'), player.canDecline]).toEqual([[POWER[3], POWER[4]], false]);
  expect([player.card(POWER[3]).hand, player.discard]).toEqual([[POWER[4]], [POWER[3]]]);
  expect(played('2-139', { you }).you.deck).toEqual(you.deck);
  for (const game of [played('2-048', watching), played('2-105', watching), foePlayed('2-041', watching)])
    expect(game.you.deck).toEqual(you.deck);
});

lineTest('2-140', 0, 'hides any Naruto', () => {
  const game = played('2-140', { you: { D: ['1-009', '1-011'] }, foe: { C: ['1-010'] } });
  expect(game.you.targets).toEqual(['1-009', '1-010']);
  game.you.target('1-010');
  expect(game.foe.at('C')).toEqual(['hidden 1-010']);
});

lineTest('2-140', 1, 'reveals a Naruto of yours anywhere for 2 less', () => {
  const layout = { you: { hand: ['1-010'], C: [hidden('2-121'), hidden(POWER[3])] }, foe: { C: [hidden('1-009')] } };
  const { you } = upgraded('2-140', '2-024', layout);
  expect(you.options).toMatchObject([{ kind: 'reveal', price: 3 }, { kind: 'decline' }]);
  expect([you.reveal('2-121').at('C')[0], you.chakra]).toEqual(['2-121', 5]);
  expectDone(played('2-140', layout));
});
