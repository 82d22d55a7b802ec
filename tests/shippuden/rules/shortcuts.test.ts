// Each quick way of the engine's against the plain one.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOf, cardOf, fits, stepsOf } from '../../../src/games/shippuden/cards/box.ts';
import { is } from '../../../src/games/shippuden/cards/builders.ts';
import type { Pack } from '../../../src/games/shippuden/cards/card.ts';
import { uniform } from '../../../src/games/shippuden/effects/uniform.ts';
import { TERMS } from '../../../src/games/shippuden/effects/vocabulary.ts';
import { vpAdded, vpOf } from '../../../src/games/shippuden/rules/counts.ts';
import { inserted, sortedPlace, sortHand } from '../../../src/games/shippuden/rules/lists.ts';

const SEEDED = { seed: 1, numRuns: 300 };

const COUNTERS: Pack = {
  format: 1,
  name: 'Counters',
  cards: [
    { id: 'all', name: 'All', kind: 'main', type: 'Ally', vp: { per: 'owned', every: 2, times: 3 } },
    { id: 'allies', name: 'Allies', kind: 'main', type: 'Ally', vp: { per: 'owned', of: is('Ally'), plus: 1, max: 3 } },
    { id: 'types', name: 'Types', kind: 'main', type: 'Location', vp: { per: 'typesOwned' } },
  ],
};
const table = { packs: [COUNTERS] };
const anyId = fc.constantFrom('all', 'allies', 'types', 'punch', 'kick', 'hand-sign', 'weakness', 'tobi');

test('what a card adds to a score is the difference between the scores with and without it', () => {
  fc.assert(
    fc.property(fc.array(anyId), anyId, (cards, id) => {
      const difference = vpOf(table, [...cards, id].sort()) - vpOf(table, cards.toSorted());
      expect(vpAdded(table, cards.toSorted(), cardOf(table, id))).toBe(difference);
    }),
    SEEDED,
  );
});

test('cards are put in the order that `sort` gives', () => {
  fc.assert(
    fc.property(fc.array(anyId), anyId, (cards, id) => {
      const sorted = sortHand([...cards]);
      expect(inserted(sorted, sortedPlace(sorted, id), id)).toEqual([...cards, id].sort());
    }),
    SEEDED,
  );
});

test('uniform steps have the same fields, and the same JSON as their designs', () => {
  const steps = boxOf(table).cards.flatMap(({ design }) => stepsOf(design));
  expect(new Set(uniform(steps).map((step) => Object.keys(step).join())).size).toBe(1);
  expect(JSON.parse(JSON.stringify(uniform(steps)))).toStrictEqual(JSON.parse(JSON.stringify(steps)));
});

test.each(TERMS)('a filter for %s fits the cards with that term, also once it has been stored', (term) => {
  const { cards } = boxOf(table);
  const { of } = uniform({ of: is(term) });
  for (const filter of [of, JSON.parse(JSON.stringify(of))])
    expect(cards.filter((card) => fits(card, filter))).toEqual(cards.filter(({ terms }) => terms.includes(term)));
});

test('games that take turns in one process each find their own box', () => {
  const found = [table, { packs: [] }, table].map((holder) => 'all' in boxOf(holder).byId);
  expect(found).toEqual([true, false, true]);
});
