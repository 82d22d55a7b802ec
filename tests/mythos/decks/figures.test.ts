import { expect, test } from 'vitest';
import { cardsDrawnBy, chanceByRound } from '../../../src/games/mythos/decks/odds.ts';
import { upgradesBetween } from '../../../src/games/mythos/decks/upgrades.ts';

test('M4.7, M5: a player has seen 5 cards, then 2 more each round', () => {
  expect([0, 1, 2, 3, 4].map(cardsDrawnBy)).toEqual([5, 7, 9, 11, 13]);
});

test('the chance of a card is hypergeometric', () => {
  expect(chanceByRound(1, 30, 4, false)).toBeCloseTo(13 / 30, 12);
  expect(chanceByRound(2, 30, 1, false)).toBeCloseTo(1 - (23 * 22) / (30 * 29), 12);
  expect(chanceByRound(1, 30, 1, true)).toBeCloseTo(5 / 30 + (25 / 30) * (7 / 30), 12);
  expect([chanceByRound(26, 30, 0, false), chanceByRound(1, 3, 4, false), chanceByRound(0, 30, 4, true)]).toEqual([
    1, 1, 0,
  ]);
});

const over = (from, into) => upgradesBetween([from], [into]).map(({ duel }) => duel ?? 'yes')[0] ?? 'no';

test.each([
  ['M9.1: the same name at a higher cost', '1-074', '1-120', 'yes'],
  ['but not at a lower one', '1-120', '1-074', 'no'],
  ['nor over itself', '1-120', '1-120', 'no'],
  ['nor over another name', '1-009', '1-120', 'no'],
  ['M9.12: One-Tail over Gaara', '1-074', '1-076', 'yes'],
  ['Orochimaru over nearly anyone', '1-009', '1-138', 'yes'],
  ['but a Summon', '1-096', '1-138', 'no'],
  ['a permission that needs a DUEL', '1-009', '2-131', 'Orochimaru'],
  ['an Attachment is no host', '2-080', '1-138', 'no'],
])('upgrades: %s', (_, from, into, expected) => expect(over(from, into)).toBe(expected));
