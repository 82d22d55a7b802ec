// How an online deal is made checkable. See docs/formats.md.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import type { Seed } from './random.ts';

export const secretSchema = z.string().regex(/^[0-9a-f]{64}$/);

export const dealSchema = z.object({
  /** The server's, chosen before it saw any deck. */
  key: secretSchema,
  /** The hash of the key, as it was shown when the table opened. */
  commitment: secretSchema,
  /** One from each person, in seat order, so that the server could not pick a key that suits someone. */
  nonces: z.array(secretSchema).max(8),
});
export type Deal = z.infer<typeof dealSchema>;

/** 256 random bits, as a key or a nonce. */
export function newSecret(): string {
  return bytesToHex(randomBytes(32));
}

export function commitmentTo(key: string): string {
  return bytesToHex(sha256(hexToBytes(key)));
}

export function seedOf({ key, nonces }: Pick<Deal, 'key' | 'nonces'>): Seed {
  return { kind: 'chacha20', key: bytesToHex(sha256(hexToBytes(key + nonces.join('')))), uses: 0 };
}
