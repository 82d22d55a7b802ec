import { expect, test } from 'vitest';
import { COMMON, FOLLOWED, rarerThan, tryEvents } from './situations.ts';

test('random events agree with the model', () => {
  expect(rarerThan(1, COMMON, tryEvents(120))).toEqual([]);
});

test('pages that catch up hold what a new page would', () => {
  expect(rarerThan(1, FOLLOWED, tryEvents(25, true))).toEqual([]);
});
