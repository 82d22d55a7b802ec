import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { z } from 'zod';

export interface Random {
  /** A uniform whole number from 0 to `bound - 1`. */
  below(bound: number): number;
}

export const seedSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('chacha20'), key: z.string().regex(/^[0-9a-f]{64}$/), uses: z.uint32() }),
  z.object({ kind: z.literal('xoroshiro'), words: z.array(z.int32()).length(4) }),
]);

/** A generator's whole state. It is replaced, never changed, so clones may share it. */
export type Seed = z.infer<typeof seedSchema>;

/** For real games: the cards seen so far say nothing about the cards to come. */
export function secretSeed(): Seed {
  return { kind: 'chacha20', key: bytesToHex(randomBytes(32)), uses: 0 };
}

function wordsOf(text: string): number[] {
  const digest = new DataView(sha256(utf8ToBytes(text)).buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset));
}

function drawingFrom(generator: Parameters<typeof uniformInt>[0]): Random {
  // The shift makes it a small integer again: V8 would otherwise box every field that it is stored in.
  return { below: (bound) => uniformInt(generator, 0, bound - 1) >>> 0 };
}

/** For simulation and search: quick and repeatable, but predictable. */
export function fastRandom(text: string): Random {
  const generator = xoroshiro128plusFromState(wordsOf(text));
  return drawingFrom(generator);
}

export function seedFrom(random: Random): Seed {
  const word = (): number => random.below(2 ** 32) | 0;
  // An all-zero state would never leave zero.
  return { kind: 'xoroshiro', words: [word() | 1, word(), word(), word()] };
}

function chachaRandom(key: string, use: number): Random {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, use, true);
  let block = new DataView(new ArrayBuffer(64));
  let drawn = 0;
  const next = (): number => {
    if (drawn % 16 === 0) {
      block = new DataView(chacha20(hexToBytes(key), nonce, new Uint8Array(64), undefined, drawn / 16).buffer);
    }
    return block.getUint32((drawn++ % 16) * 4, true);
  };
  return {
    below(bound) {
      // Written out, not borrowed, because a stored key must deal the same cards in every release.
      const limit = 2 ** 32 - (2 ** 32 % bound);
      let word = next();
      while (word >= limit) word = next();
      return word % bound;
    },
  };
}

/** Runs `use` with a generator made from the holder's seed, then stores the advanced seed in the holder. */
export function withRandom<T>(holder: { seed: Seed }, use: (random: Random) => T): T {
  const { seed } = holder;
  if (seed.kind === 'chacha20') {
    holder.seed = { ...seed, uses: seed.uses + 1 };
    return use(chachaRandom(seed.key, seed.uses));
  }
  const generator = xoroshiro128plusFromState(seed.words);
  const result = use(drawingFrom(generator));
  holder.seed = { kind: 'xoroshiro', words: [...generator.getState()] };
  return result;
}

/** Shuffles in place. */
export function shuffle<T>(items: T[], random: Random): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = items[last] as T;
    items[last] = items[other] as T;
    items[other] = item;
  }
  return items;
}

export function pick<T>(items: readonly T[], random: Random): T {
  if (items.length === 0) throw new Error('Nothing to pick from');
  return items[random.below(items.length)] as T;
}
