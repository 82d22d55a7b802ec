// The worked examples of docs/mythos-rules.md. Round 1's income and the cards drawn (X3) are in setup.test.ts.
import { describe, expect, test } from 'vitest';
import {
  all,
  anyone,
  defeat,
  enemy,
  faceUp,
  friendly,
  gainPoints,
  here,
  main,
  move,
  named,
  when,
} from '../../../src/games/mythos/cards/builders.ts';
import { RANKS } from '../../../src/games/mythos/rules/basics.ts';
import { hidden, scenario, stack, withTokens } from '../scenario.ts';
import { madeUp, missionWorth } from './made-up.ts';

const scorings = (game) => game.events.filter(({ type }) => type === 'scored');

test('X1: the 23-22 game', () => {
  const game = scenario({
    round: 1,
    missions: { D: missionWorth(3), C: missionWorth(2), B: missionWorth(2), A: missionWorth(3) },
    you: { chakra: 5, hand: ['1-009', '1-038', '1-086'] },
    foe: { chakra: 5, hand: ['1-009', '1-038', '1-086'] },
  });
  const { you, foe } = game;
  const afterScoring = () => [game.endActions().you.points, foe.points];
  you.play('1-009', 'D');
  expect(afterScoring()).toEqual([4, 0]);
  foe.play('1-009', 'C');
  expect(afterScoring()).toEqual([8, 4]);
  you.play('1-038', 'B');
  foe.play('1-086', 'D');
  expect(afterScoring()).toEqual([13, 12]);
  you.play('1-086', 'D');
  foe.play('1-038', 'A');
  expect(afterScoring()).toEqual([22, 23]);
  expect(scorings(game).map(({ winner }) => winner)).toEqual([0, 0, 1, 1, 1, 0, 0, 1, 0, 1]);
  expect(game.view.result).toEqual({ winners: [1], scores: [22, 23], by: 'score' });
});

test.each([
  [0, [4, 6, 6, 4], 20],
  [1, [8, 9, 8, 5], 30],
  [2, [12, 12, 10, 6], 40],
  [3, [16, 15, 12, 7], 50],
])('X2: the ceilings with base %i', (base, ceilings, total) => {
  const hand = ['1-009', '1-009', '1-038', '1-038'];
  const missions = Object.fromEntries(RANKS.map((rank) => [rank, missionWorth(base)]));
  const game = scenario({ round: 1, missions, turn: 'foe', edge: 'foe', you: { hand } });
  RANKS.forEach((rank, round) => {
    game.foe.pass();
    game.you.play(hand[round], rank).pass();
  });
  const paid = RANKS.map((rank) => scorings(game).filter(({ mission }) => mission === rank));
  expect(paid.map((times) => times.length)).toEqual([4, 3, 2, 1]);
  expect(paid.map((times) => times.reduce((sum, { amount }) => sum + amount, 0))).toEqual(ceilings);
  expect(game.you.points).toBe(total);
});

describe('X3: Chakra', () => {
  test('one Character gives 6 and two give 7', () => {
    const game = scenario({ you: { D: ['1-009'] }, foe: { D: ['1-009'], C: ['1-086'] } }).endActions();
    expect([game.you.chakra, game.foe.chakra]).toEqual([6, 7]);
  });

  test.each([1, 2, 3, 4])('a card hidden in round %i returns 1 in each later round', (round) => {
    const game = scenario({ round, you: { hand: ['1-009'] } });
    game.you.playHidden('1-009', 'D');
    while (game.waiting !== 'over') game.endActions();
    const incomes = game.events.filter(({ type, side }) => type === 'income' && side === 0);
    expect(incomes.reduce((sum, { amount }) => sum + amount - 5, 0)).toBe(4 - round);
  });

  test('five hidden cards in round 1 give 10 in round 2', () => {
    const hand = ['1-009', '1-009', '1-005', '1-005', '1-086'];
    const game = scenario({ round: 1, you: { chakra: 5, hand }, foe: { passed: true } });
    for (const card of hand) game.you.playHidden(card, 'D');
    expect(game.endActions().you.chakra).toBe(10);
  });

  test('a three-card stack and a hidden card give 7', () => {
    const game = scenario({ you: { D: [stack('1-108', '1-010', '1-009'), hidden('1-086')] } });
    expect(game.endActions().you.chakra).toBe(7);
  });
});

describe('X4: costs', () => {
  const [three, four, otherFour, five] = [3, 4, 4, 5].map((cost) => madeUp({ name: 'Namesake', cost }));

  test('5 over 4 pays 1, and 4 or 3 over 4 is illegal', () => {
    const game = scenario({ you: { hand: [three, otherFour, five], D: [four] } });
    const over = (card) => game.you.refusal({ kind: 'play', card, mission: 'D', onto: game.find(four) });
    expect(over(otherFour)).toEqual({ code: 'upgradeCost', cost: 4, hostCost: 4 });
    expect(over(three)).toEqual({ code: 'upgradeCost', cost: 3, hostCost: 4 });
    expect(game.you.upgrade(five, four).chakra).toBe(9);
  });

  test('hiding and revealing a cost 4 pays 5', () => {
    const { you } = scenario({ you: { hand: [four] }, foe: { passed: true } });
    expect(you.playHidden(four, 'D').reveal(four).chakra).toBe(5);
  });

  test('hiding a cost 5 and revealing it onto a cost 4 pays 2 and leaves one Character', () => {
    const { you } = scenario({ you: { hand: [five], D: [four] }, foe: { passed: true } });
    expect(you.playHidden(five, 'D').reveal(five, four).chakra).toBe(8);
    expect(you.at('D')).toEqual([five]);
  });
});

describe('X5: deciding a Mission', () => {
  test.each([
    ['4 to 5', ['1-013'], ['1-086'], 'you', [4, 5], [0, 3]],
    ['3 to 3', ['1-009'], ['1-009'], 'foe', [3, 3], [0, 3]],
    ['a hidden card to nothing', [hidden('1-009')], [], 'you', [0, 0], [0, 0]],
    ['a hidden card with a token to nothing', [withTokens(1, hidden('1-009'))], [], 'foe', [1, 0], [3, 0]],
    ['0 to -1', [madeUp({ power: 0 })], [madeUp({ power: -1 })], 'you', [0, -1], [0, 0]],
  ] as const)('%s', (_, yours, theirs, edge, totals, points) => {
    const game = scenario({ round: 1, edge, turn: edge, you: { D: yours }, foe: { D: theirs } }).endActions();
    expect(scorings(game)[0].totals).toEqual(totals);
    expect([game.you.points, game.foe.points]).toEqual(points);
  });

  test('passing first wins the tie and starts the next round', () => {
    const game = scenario({ round: 1, you: { hand: ['1-009'] }, foe: { D: ['1-009'] } });
    game.you.play('1-009', 'D');
    game.foe.pass();
    game.you.pass();
    expect([game.you.points, game.foe.points, game.waiting]).toEqual([0, 3, 'foe: turn']);
  });
});

describe('X6: statics read core stats', () => {
  const missions = { D: '1-M09' };

  test('Sasuke and Kakashi against Itachi', () => {
    const game = scenario({ missions, you: { D: ['1-013', '1-015'] }, foe: { D: ['1-128'] } });
    expect(['1-013', '1-015', '1-128'].map((card) => game.power(card))).toEqual([4, 2, 7]);
    expect([game.you.total('D'), game.foe.total('D')]).toEqual([6, 7]);
  });

  test.each([
    [0, 4],
    [1, 6],
  ])('and R15: with %i tokens, Naruto beside Kakashi has Power %i', (tokens, power) => {
    expect(scenario({ missions, you: { D: ['1-015', withTokens(tokens, '1-009')] } }).power('1-009')).toBe(power);
  });

  test('Sasuke beside five friends is -1', () => {
    expect(scenario({ you: { D: ['1-013', '1-009', '1-086', '1-038', '1-005', '1-001'] } }).power('1-013')).toBe(-1);
  });
});

describe('X7: a chain of triggers', () => {
  // Each effect defeats its own dummy, which is what triggers the next, and ends by gaining a point.
  const letters = [...'ABCDEF'];
  const dummies = letters.map((letter) => madeUp({ name: `Dummy ${letter}` }));
  const steps = (letter) => [defeat(all(enemy(named(`Dummy ${letter}`)))), gainPoints(1)];
  const after = (cause, letter) =>
    madeUp({ lines: [when({ kind: 'defeated', subject: anyone(named(`Dummy ${cause}`)) }, ...steps(letter))] });
  const cards = {
    A: madeUp({ lines: [main(...steps('A'))] }),
    B: after('A', 'B'),
    C: after('B', 'C'),
    D: after('B', 'D'),
    E: after('C', 'E'),
    F: after('C', 'F'),
  };

  test.each([
    ['CE', 'EFCDBA'],
    ['CF', 'FECDBA'],
    ['DE', 'DEFCBA'],
  ])('choosing %s finishes the effects in the order %s', (chosen, finished) => {
    const { A, ...watchers } = cards;
    const game = scenario({ you: { hand: [A], C: Object.values(watchers) }, foe: { D: dummies } });
    game.you.play(A, 'D').accept();
    for (const letter of chosen) game.you.line(cards[letter]);
    const ends = game.events.filter(({ type }) => type === 'points');
    expect(ends.map(({ cause }) => letters.find((letter) => cards[letter] === cause.card)).join('')).toBe(finished);
    expect(game.waiting).toBe('foe: turn');
  });
});

test('X8: a sweep fixes its targets first', () => {
  const game = scenario({ turn: 'foe', you: { D: ['1-015', '1-009', '1-014'] }, foe: { hand: ['1-054'] } });
  expect(['1-015', '1-009', '1-014'].map((card) => game.power(card))).toEqual([3, 4, 5]);
  game.foe.play('1-054', 'D').accept();
  expect(game.you.at('D')).toEqual(['hidden 1-015', 'hidden 1-009', '1-014']);
  expect(game.power('1-014')).toBe(4);
});

describe('X9: MUST and the decider', () => {
  const strict = madeUp({ lines: [{ ...main(move(all(friendly(here, faceUp)))), must: 'inFull' }] });
  // Naruto cannot join his namesake on C, the only other Mission.
  const oneStuck = { D: ['1-009', '1-086'], C: ['1-010'] };

  test('alone, Sasuke is playable and nothing happens', () => {
    const game = scenario({ you: { hand: ['1-107'] } });
    expect(game.you.play('1-107', 'D').at('D')).toEqual(['1-107']);
    expect(game.waiting).toBe('foe: turn');
  });

  test('with company, every one that can move does', () => {
    const game = scenario({ you: { hand: ['1-107'], ...oneStuck } });
    game.you.play('1-107', 'D');
    expect([game.you.at('D'), game.you.at('C')]).toEqual([
      ['1-009', '1-107'],
      ['1-086', '1-010'],
    ]);
    expect(game.waiting).toBe('foe: turn');
  });

  test('a plain MUST is playable only if all can move', () => {
    const { you } = scenario({ you: { hand: [strict], ...oneStuck } });
    expect(you.refusal({ kind: 'play', card: strict, mission: 'D' })).toMatchObject({ code: 'forbidden' });
    const free = scenario({ you: { hand: [strict], D: ['1-009', '1-086'] } });
    expect(free.you.play(strict, 'D').at('C')).toEqual(['1-009', '1-086']);
  });

  test('M13.4: a plain MUST blocks the reveal, never the hidden play', () => {
    const { you } = scenario({ you: { hand: [strict], ...oneStuck }, foe: { passed: true } });
    you.playHidden(strict, 'D');
    expect(you.refusal({ kind: 'reveal', character: you.find(strict) })).toMatchObject({ code: 'forbidden' });
  });

  test('you order the discards when your effect defeats', () => {
    const sweep = madeUp({ lines: [main(defeat(all(enemy(here))))] });
    const game = scenario({ you: { hand: [sweep] }, foe: { D: ['1-009', '1-086', '1-038'] } });
    game.you.play(sweep, 'D').accept();
    expect(game.waiting).toBe('you: pileOrder');
    game.you.card('1-086').card('1-009');
    expect(game.foe.discard).toEqual(['1-086', '1-009', '1-038']);
  });

  test('the opponent orders them when told to defeat, and nobody can decline', () => {
    const order = madeUp({ lines: [main({ kind: 'cull', leave: 0 })] });
    const game = scenario({ you: { hand: [order] }, foe: { D: ['1-009', '1-086', '1-038'] } });
    game.you.play(order, 'D');
    expect([game.waiting, game.foe.canDecline]).toEqual(['foe: target', false]);
    game.foe.target('1-086').target('1-038');
    expect(game.foe.discard).toEqual(['1-009', '1-038', '1-086']);
  });
});
