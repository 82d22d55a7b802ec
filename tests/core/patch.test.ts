import fc from 'fast-check';
import { applyPatch } from 'rfc6902';
import { expect, test } from 'vitest';
import { changeBetween, changed } from '../../src/core/change.ts';
import { patchBetween } from '../../src/core/patch.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', null),
    fc.array(tie('value'), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom('hand', 'deck', 'a/b', '_', '0'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a patch leads from the one value to the other', () => {
  const leadsThere = fc.property(fc.array(value), fc.array(value), (before, after) => {
    const patched = structuredClone({ value: before });
    expect(applyPatch(patched, patchBetween(patched, { value: after })).filter(Boolean)).toEqual([]);
    expect(patched.value).toEqual(after);
  });
  fc.assert(leadsThere, { seed: 1, numRuns: 500 });
});

test('a change leads there too, after a trip through JSON, and leaves the old value alone', () => {
  const leadsThere = fc.property(value, value, (before, after) => {
    const untouched = structuredClone(before);
    const { change } = JSON.parse(JSON.stringify({ change: changeBetween(before, after) }));
    expect([changed(before, change), before]).toEqual([after, untouched]);
    expect(changeBetween(before, untouched)).toBeUndefined();
  });
  fc.assert(leadsThere, { seed: 1, numRuns: 1000 });
});

test('a card that leaves the middle of a list is one operation', () => {
  expect(patchBetween({ hand: [1, 2, 3, 4] }, { hand: [1, 3, 4] })).toEqual([{ op: 'remove', path: '/hand/1' }]);
});
