import { createCipheriv, createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { fastRandom, pick, secretSeed, seedFrom, seedSchema, shuffle, withRandom } from '../../src/core/random.ts';

const KEY = '0123456789abcdef'.repeat(4);
const SEEDS = [{ kind: 'chacha20', key: KEY, uses: 0 }, seedFrom(fastRandom('seed'))];
const draws = (random, count = 40, bound = 2 ** 32) => Array.from({ length: count }, () => random.below(bound));

test.each([0, 5])("use %i of a key draws OpenSSL's ChaCha20 stream, across blocks", (uses) => {
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(uses, 4);
  const stream = createCipheriv('chacha20', Buffer.from(KEY, 'hex'), counterAndNonce).update(Buffer.alloc(160));
  const words = Array.from({ length: 40 }, (_, index) => stream.readUInt32LE(index * 4));
  expect(withRandom({ seed: { kind: 'chacha20', key: KEY, uses } }, draws)).toEqual(words);
});

test.each(SEEDS)('a $kind seed survives JSON, advances with use and is never changed in place', (seed) => {
  const holder = { seed };
  const first = withRandom(holder, draws);
  const stored = { seed: seedSchema.parse(JSON.parse(JSON.stringify(holder.seed))) };
  const second = withRandom(holder, draws);
  expect(second).not.toEqual(first);
  expect(withRandom(stored, draws)).toEqual(second);
  expect(withRandom({ seed }, draws)).toEqual(first);
});

test.each(SEEDS)('a $kind seed has no bias towards low numbers', (seed) => {
  // A plain remainder would put half of these, not a third, in the lowest third.
  const low = withRandom({ seed }, (random) => draws(random, 3000, 3 * 2 ** 30)).filter((n) => n < 2 ** 30);
  expect(Math.abs(low.length - 1000)).toBeLessThan(100);
});

test.each(SEEDS)('a $kind seed shuffles into every order about equally', (seed) => {
  const holder = { seed };
  const counts = {};
  for (let deal = 0; deal < 6000; deal++) {
    const order = withRandom(holder, (random) => shuffle([...'abc'], random)).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('the same text gives the same numbers, and other text others', () => {
  expect(draws(fastRandom('a'))).toEqual(draws(fastRandom('a')));
  expect(draws(fastRandom('a'))).not.toEqual(draws(fastRandom('b')));
});

test.each(['', 'seed/1', 'うずまき', 'é'.repeat(200)])("a text seeds pure-rand's draws by its SHA-256 (%#)", (text) => {
  const hash = createHash('sha256').update(text).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.readInt32BE(offset)));
  const theirs = { below: (bound) => uniformInt(generator, 0, bound - 1) };
  const ours = fastRandom(text);
  for (const bound of [1, 2, 3, 30, 3 * 2 ** 30, 2 ** 32])
    expect(draws(ours, 40, bound)).toEqual(draws(theirs, 40, bound));
});

test.each([0, 2 ** 32 + 1, Number.NaN])('a bound of %d is an error', (bound) => {
  expect(() => fastRandom('a').below(bound)).toThrow('Cannot draw');
});

test('secret seeds are valid and differ', () => {
  expect(seedSchema.parse(secretSeed())).not.toEqual(secretSeed());
});

test('picking from nothing is an error', () => {
  expect(() => pick([], fastRandom('a'))).toThrow('Nothing to pick');
});
