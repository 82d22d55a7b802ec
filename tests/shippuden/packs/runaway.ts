// Valid packs that set out to make one action as large as it can be.
import { packSchema } from '../../../src/games/shippuden/packs/schema.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const always = (steps) => ({ do: 'if', count: 'level', atLeast: 1, steps });
const nested = (step, depth) => (depth === 1 ? times(8, () => step) : times(8, () => always(nested(step, depth - 1))));
const punch = (fields) => ({ id: 'punch', name: 'Punch', kind: 'starter', type: 'Starter', copies: 36, ...fields });
const allies = (designs, copies, fields = {}) =>
  times(designs, (n) => ({ id: `a${n}`, name: `A${n}`, kind: 'main', type: 'Ally', cost: 0, copies, ...fields }));
const packOf = (...cards) => packSchema.parse({ format: 1, name: 'Runaway', cards });

const gain = { do: 'gain', from: 'mainDeck', amount: 20 };
const plenty = { per: 'owned', times: 20 };
const gainAll = { ...gain, amount: { ...plenty, plus: 20 } };

/** Over both limits on a new game. The first release accepted it. */
export const OVERSIZED = packOf(punch({ play: nested(gain, 3) }), ...allies(150, 40));

/** Each is within the limits on a new game. */
export const RUNAWAYS = {
  'a count as the amount': packOf(punch({ play: times(8, () => ({ do: 'discard', from: 'deck', amount: plenty })) })),
  'cards that count each other': packOf(
    punch({ play: [gainAll] }),
    ...allies(160, 3, { vp: { per: 'owned', of: { is: ['Ally'] } } }),
  ),
  'a deck turned over and over': packOf(
    punch({
      play: [gainAll],
      endOfTurn: times(6, () => always(times(8, (n) => (n % 2 ? { do: 'discardDeck' } : { do: 'reveal', steps: [] })))),
    }),
    ...allies(12, 40),
  ),
  'a hand of plain cards': packOf(
    punch({ play: [{ ...gainAll, to: 'hand' }] }),
    ...allies(12, 40, { play: times(8, () => ({ do: 'power', amount: 1 })) }),
  ),
  'Attacks on everyone': packOf(
    punch({
      play: times(7, () => ({
        do: 'attack',
        steps: times(8, () => ({ do: 'discard', from: 'deck', amount: plenty })),
      })),
    }),
  ),
  'cards that borrow cards': packOf(
    punch({ play: times(8, () => ({ do: 'borrow' })) }),
    ...allies(12, 40, { play: [{ do: 'borrow' }, { do: 'discard', from: 'deck', amount: plenty }, { do: 'borrow' }] }),
  ),
  discounts: packOf(punch({ play: times(7, () => always(times(8, () => ({ do: 'discount', amount: 1 })))) })),
  'hundreds of abilities': packOf(
    punch({
      play: [
        { ...gainAll, to: 'hand' },
        { do: 'chakra', amount: 20 },
      ],
    }),
    ...allies(150, 1, {
      play: [{ do: 'power', amount: 1 }],
      abilities: times(3, (n) => ({ cost: n + 1, steps: [{ do: 'power', amount: 2 }] })),
    }),
  ),
};
