import { describe, expect, test } from 'vitest';
import { fastRandom } from '../../../src/core/random.ts';
import { CARDS, cardById } from '../../../src/games/mythos/cards/catalogue.ts';
import { openBooster, openBoosters, sealedPool } from '../../../src/games/mythos/limited/booster.ts';

const SAMPLE = 100_000;
const ONE_IN = {
  1: { RA: 7, S: 10, L: 800, SV: 4000 },
  2: { RA: 7, S: 10, SP: 47, Shinobi: 701, L: 2350, SV: 2950 },
};

/** Within four standard deviations of the binomial. */
function expectAbout(found, trials, chance, what) {
  expect(Math.abs(found - trials * chance), what).toBeLessThan(4 * Math.sqrt(trials * chance * (1 - chance)));
}

function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

describe.each([1, 2])('Set %i', (set) => {
  const boosters = openBoosters(set, SAMPLE, fastRandom(`odds ${set}`));
  const printed = (rarity) =>
    CARDS.filter(({ id, printings = ['Mission'] }) => id.startsWith(`${set}-`) && printings.includes(rarity)).map(
      ({ id }) => id,
    );

  test('E12.1, E12.5: four different Commons, three different Uncommons, a Rare, a Mission and one more', () => {
    const shapes = boosters.slice(0, 10_000).map((booster) => {
      const fixed = booster.slice(0, 9);
      return `${fixed.map(({ rarity }) => rarity)} ${new Set(fixed.map(({ id }) => id)).size} ${booster.length}`;
    });
    expect([...new Set(shapes)]).toEqual(['C,C,C,C,UC,UC,UC,R,Mission 9 10']);
  });

  test('E12.2, E12.5 to E12.7: the holographic slot has its odds', () => {
    const counts = tally(boosters.map((booster) => booster[9].rarity));
    const special = Object.entries(ONE_IN[set]).map(([rarity, oneIn]) => [rarity, 1 / oneIn]);
    const ordinary = 1 - special.reduce((sum, [, chance]) => sum + chance, 0);
    const chances = [...special, ['C', (ordinary * 4) / 7], ['UC', (ordinary * 3) / 7]];
    expect(Object.keys(counts).sort()).toEqual(chances.map(([rarity]) => rarity).sort());
    for (const [rarity, chance] of chances) expectAbout(counts[rarity], SAMPLE, chance, rarity);
  });

  test('the rarest printings take exactly their share of the roll', () => {
    const random = fastRandom('rolls');
    const slotAt = (roll) =>
      openBooster(set, { below: (bound) => (bound === 2 ** 32 ? roll : random.below(bound)) })[9].rarity;
    let start = 0;
    for (const [rarity, oneIn] of Object.entries(ONE_IN[set])) {
      const end = start + 2 ** 32 / oneIn;
      expect([slotAt(Math.ceil(start) + 1), slotAt(Math.floor(end) - 1)]).toEqual([rarity, rarity]);
      start = end;
    }
    expect(['C', 'UC']).toContain(slotAt(Math.ceil(start) + 1));
  });

  test.each([
    ['C', 3],
    ['UC', 6],
    ['R', 7],
    ['Mission', 8],
    ['RA', 9],
    ['S', 9],
  ])('E12.5, E12.8: every %s is equally likely', (rarity, slot) => {
    const ids = boosters.filter((booster) => booster[slot].rarity === rarity).map((booster) => booster[slot].id);
    const counts = tally(ids);
    const sheet = printed(rarity);
    expect(Object.keys(counts).sort()).toEqual(sheet.toSorted());
    for (const id of sheet) expectAbout(counts[id], ids.length, 1 / sheet.length, id);
  });

  test('E12.4, E12.8: the holographic slot holds only cards that have that printing', () => {
    const strays = boosters.filter(([, , , , , , , , , { id, rarity }]) => !cardById(id).printings.includes(rarity));
    expect(strays).toEqual([]);
  });

  test.each([
    [6, 54],
    [4, 36],
  ])('Y7: %i boosters give %i deck cards, and a Mission each', (count, cards) => {
    const types = sealedPool(set, count, fastRandom('pool')).map((id) => cardById(id).type === 'mission');
    expect(tally(types)).toEqual({ false: cards, true: count });
  });
});

test('the same seed opens the same boosters', () => {
  const open = (seed) => openBoosters(2, 3, fastRandom(seed));
  expect(open('a')).toEqual(open('a'));
  expect(open('a')).not.toEqual(open('b'));
});
