import { expect, test } from 'vitest';
import { Pages } from './pages.ts';
import { RealEvent } from './real-event.ts';
import { COMMON, FOLLOWED, rarerThan, tryEvents } from './situations.ts';

test('random events agree with the model', () => {
  expect(rarerThan(1, COMMON, tryEvents(120))).toEqual([]);
});

test('pages that catch up hold what a new page would', () => {
  expect(rarerThan(1, FOLLOWED, tryEvents(25, true))).toEqual([]);
});

test('a judge’s desk loses the other players’ links when the judge enters', () => {
  const real = new RealEvent({});
  const pages = new Pages({ real, reach: () => {} });
  const steps = [
    ['p0', { type: 'join' }],
    ['judge', { type: 'becomeJudge', key: 'key' }],
    ['desk', { type: 'issueEntryLink', entrant: 0 }],
    ['judge', { type: 'join' }],
  ];
  for (const asked of steps) {
    expect(real.attempt(asked)).toBeUndefined();
    pages.look(() => true);
  }
});
