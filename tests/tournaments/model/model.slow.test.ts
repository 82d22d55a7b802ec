import { expect, test } from 'vitest';
import { COMMON, RARE, rarerThan, tryEvents } from './situations.ts';

const RUNS = Number(process.env.MODEL_RUNS ?? 2000);
const PATIENCE = { timeout: RUNS * 100 };

test('thousands of random events agree with the model', PATIENCE, () => {
  expect(rarerThan(10, [...COMMON, ...RARE], tryEvents(RUNS))).toEqual([]);
});
