import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson, sameJson } from '../../src/core/same-json.ts';

/** So few that two values are often alike, and each one that JSON writes in a way of its own. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(undefined, null, Number.NaN, 0, -0, '0', new Date(0), new Date(0).toISOString()),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', 'a', 'constructor'), tie('value'), { maxKeys: 2 }),
  ),
}));

test('two values are the same exactly when they are written the same', () => {
  fc.assert(
    fc.property(value, value, (one, other) => {
      expect(sameJson(one, other)).toBe(canonicalJson(one) === canonicalJson(other));
      expect(sameJson([one], JSON.parse(canonicalJson([one])))).toBe(true);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
