import { expect, test } from 'vitest';
import { compiled, NEWEST } from '../../../src/games/mythos/cards/pinned.ts';
import { HAS } from '../../../src/games/mythos/effects/line-kinds.ts';
import { RANKS, SIDES } from '../../../src/games/mythos/rules/basics.ts';
import { atFirst, missionsOf, placeOf, placesMeant, ranksOf } from '../../../src/games/mythos/rules/places.ts';

const SPOTS = SIDES.flatMap((side) =>
  RANKS.flatMap((rank) => [false, true].map((hidden) => ({ side, rank, place: placeOf(side, rank, hidden) }))),
);

test('each kind of line has a number of its own, which is a small integer in every browser', () => {
  const numbers = Object.values(HAS);
  expect(new Set(numbers).size).toBe(numbers.length);
  expect(numbers.filter((number) => number < 4 || number >= 2 ** 30)).toEqual([]);
});

test('each place has a bit of its own, which leads back to its Mission', () => {
  expect(SPOTS.map(({ place }) => Math.log2(place)).sort((one, other) => one - other)).toEqual([...SPOTS.keys()]);
  for (const { rank, place } of SPOTS) expect(ranksOf(missionsOf(place))).toEqual([rank]);
  expect(ranksOf(atFirst(3))).toEqual(['D', 'C', 'B']);
});

test.each([
  [{ side: 'enemy', where: 'here' }, ['0C']],
  [{ side: 'friendly', where: 'elsewhere' }, ['1D', '1B', '1A']],
  [{ where: 'here' }, ['0C', '1C']],
])("%j, in a line of seat 1's at C, means %j", (filter, expected) => {
  const meant = SPOTS.filter(({ place }) => place & placesMeant(filter, 1, 'C'));
  expect([...new Set(meant.map(({ side, rank }) => side + rank))]).toEqual(expected);
});

test.each([
  ['2-079', true],
  ['2-083', true],
  ['2-085', false],
  ['2-095', false],
  ['2-103', false],
])('whether a place alone makes a host for %s', (card, isEnough) => {
  expect(compiled(NEWEST, card).asksOnlyPlace).toBe(isEnough);
});
