import { expect, test } from 'vitest';
import { COMMON, FOLLOWED, RARE, rarerThan, tryEvents } from './situations.ts';

const RUNS = Number(process.env.MODEL_RUNS ?? 2000);
const PATIENCE = { timeout: RUNS * 100 };

test('thousands of random events agree with the model', PATIENCE, () => {
  expect(rarerThan(10, [...COMMON, ...RARE], tryEvents(RUNS))).toEqual([]);
});

test('pages that catch up hold what a new page would, through all that can happen', PATIENCE, () => {
  expect(rarerThan(1, [...COMMON, ...FOLLOWED], tryEvents(Math.ceil(RUNS / 10), true))).toEqual([]);
});
