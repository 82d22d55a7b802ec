import { expect, test } from 'vitest';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { BUILT_IN } from '../../src/games/shippuden/cards/built-in.ts';
import type { Pack } from '../../src/games/shippuden/cards/card.ts';
import { readPack } from '../../src/games/shippuden/packs/read.ts';
import { boxAsPack } from '../../src/games/shippuden/packs/write.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { checklistOf, discrepancy } from '../../src/web/games/shippuden/companion/checklist.ts';
import { dealingPack } from '../../src/web/games/shippuden/companion/paper-box.ts';
import { dealSchema, dealt, resultOf, stackOf } from '../../src/web/games/shippuden/companion/paper-game.ts';

const exported = readPack(boxAsPack()).pack;
const standIns = BUILT_IN.filter(({ provenance }) => provenance === 'stand-in').map(({ name }) => name);
const owned: Pack = {
  format: 1,
  name: 'Mine',
  cards: [
    ...[...'ABCDE'].map((name) => ({ id: name.toLowerCase(), name, kind: 'archenemy', level: 2, cost: 9 }) as const),
    { id: 'guard', name: 'Guard', kind: 'main', type: 'Ally', cost: 2, copies: 3 },
  ],
};

function stackWith(pack: Pack | undefined, archenemies: number) {
  const setup = { players: 5, options: { ...STANDARD_OPTIONS, archenemies }, packs: [dealingPack(pack)] };
  const stored = JSON.stringify({ setup, seed: seedFrom(fastRandom('paper')), picks: [], turnedUp: 1 });
  return stackOf(dealt(dealSchema.parse(JSON.parse(stored))));
}

test.each([undefined, exported])('no stand-in is dealt or listed as a printed card (%#)', (pack) => {
  const stack = stackWith(pack, 8);
  expect(stack.map(({ level }) => level)).toEqual([1, 2, 2, 2, 3, 3, 3, 4]);
  expect(stack.map(({ name }) => name).filter((name) => !name.includes('alphabetical'))).toEqual([
    'Orochimaru',
    'Tobi',
  ]);
  const listed = JSON.stringify(checklistOf(pack));
  expect(standIns.filter((name) => listed.includes(name))).toEqual([]);
});

test('a Level that the owner’s pack completes is dealt by name, and its main deck is listed', () => {
  const names = stackWith(owned, 12).map(({ name }) => name);
  expect(names.slice(1, 6).sort()).toEqual([...'ABCDE']);
  expect(new Set(names.slice(6, 11)).size).toBe(5);
  expect(checklistOf(owned).flatMap(({ items }) => items)).toContainEqual({
    key: 'card:guard',
    name: 'Guard',
    whole: [3],
  });
});

test('S1.3: the checklist adds up to 223 small cards and 7 Characters', () => {
  const sums = checklistOf(undefined)
    .filter(({ extra }) => !extra)
    .map(({ items }) => items.reduce((sum, { whole }) => sum + whole[0], 0));
  expect(sums).toEqual([211, 12, 7]);
});

test('either published size of the main deck is whole', () => {
  const found = [108, 109, 110, 111, 112].map((count) => discrepancy({ key: '', name: '', whole: [111, 109] }, count));
  expect(found).toEqual(['1 or 3 missing', undefined, '1 missing', undefined, '1 or 3 too many']);
});

test('S13.3 to S13.5: Weaknesses count, Archenemies break a tie, and a full tie is shared', () => {
  expect(
    resultOf([
      { vp: 30, weaknesses: 2, archenemies: 3 },
      { vp: 28, archenemies: 2 },
      { vp: 1, weaknesses: 4, archenemies: 4 },
    ]),
  ).toEqual({
    winners: [0],
    scores: [28, 28, -3],
    by: 'tiebreak',
  });
  expect(resultOf([{ vp: 9 }, { vp: 9 }]).winners).toEqual([0, 1]);
});
