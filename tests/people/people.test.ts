import { describe, expect, test } from 'vitest';
import { pairsAmong } from '../../src/server/tables/jobs/pair-searches.ts';
import { databases } from '../server/databases.ts';
import { blocksSuite } from './blocks-suite.ts';
import { challengesSuite } from './challenges-suite.ts';
import { friendsSuite } from './friends-suite.ts';
import { privacySuite } from './privacy-suite.ts';

describe.each(await databases())('on %s', (_, empty) => {
  describe('friends', () => friendsSuite(empty));
  describe('challenges', () => challengesSuite(empty));
  describe('blocks', () => blocksSuite(empty));
  describe('privacy', () => privacySuite(empty));
});

test('pairing looks at each search a few times, even behind someone who has blocked everyone', () => {
  const waiting = Array.from({ length: 2001 }, (_, place) => `${place}`);
  let looks = 0;
  const pairs = pairsAmong(waiting, (blocker) => {
    looks++;
    return blocker === '0';
  });
  expect(pairs.flat()).toEqual(waiting.slice(1));
  expect(looks).toBeLessThanOrEqual(2 * waiting.length);
});
