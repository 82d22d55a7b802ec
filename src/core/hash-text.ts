import { sha256 } from '@noble/hashes/sha2.js';

const BLANK = sha256.create();
const hasher = sha256.create();
const encoder = new TextEncoder();
const bytes = new Uint8Array(256);
const digest = new Uint8Array(sha256.outputLen);

/**
 * Hands `read` the SHA-256 of a text, which it must not keep. A simulation hashes twice a game, and new buffers would
 * cost more than the hashing.
 */
export function hashText<T>(text: string, read: (digest: Uint8Array) => T): T {
  const { read: taken, written } = encoder.encodeInto(text, bytes);
  BLANK._cloneInto(hasher)
    .update(taken === text.length ? bytes.subarray(0, written) : encoder.encode(text))
    .digestInto(digest);
  return read(digest);
}
