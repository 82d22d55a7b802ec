import { chacha20 } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes, randomBytes } from '@noble/hashes/utils.js';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { z } from 'zod';
import { hashText } from './hash-text.ts';

export interface Random {
  /** A uniform whole number from 0 to `bound - 1`. The bound is at most 2 ** 32. */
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

const WORDS = 2 ** 32;

/** Draws from a source of signed 32-bit words. Written out, because a stored key must deal the same in every release. */
class Dice implements Random {
  constructor(private readonly source: { next(): number }) {}

  below(bound: number): number {
    for (;;) {
      const word = this.source.next() + WORDS / 2;
      const multiple = Math.floor(word / bound) * bound;
      // The shift makes it a small integer again: V8 would otherwise box every field that it is stored in.
      if (multiple + bound <= WORDS) return (word - multiple) >>> 0;
      if (!(bound >= 1 && bound <= WORDS)) throw new RangeError(`Cannot draw a number below ${bound}`);
    }
  }
}

function wordsOf(digest: Uint8Array): number[] {
  const words = [0, 0, 0, 0];
  for (let byte = 0; byte < 16; byte++)
    words[byte >> 2] = ((words[byte >> 2] as number) << 8) | (digest[byte] as number);
  return words;
}

/** For simulation and search: quick and repeatable, but predictable. */
export function fastRandom(text: string): Random {
  return new Dice(xoroshiro128plusFromState(hashText(text, wordsOf)));
}

export function seedFrom(random: Random): Seed {
  const word = (): number => random.below(WORDS) | 0;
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
    return block.getUint32((drawn++ % 16) * 4, true) - WORDS / 2;
  };
  return new Dice({ next });
}

/** Runs `use` with a generator made from the holder's seed, then stores the advanced seed in the holder. */
export function withRandom<T>(holder: { seed: Seed }, use: (random: Random) => T): T {
  const { seed } = holder;
  if (seed.kind === 'chacha20') {
    holder.seed = { ...seed, uses: seed.uses + 1 };
    return use(chachaRandom(seed.key, seed.uses));
  }
  const generator = xoroshiro128plusFromState(seed.words);
  const result = use(new Dice(generator));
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
