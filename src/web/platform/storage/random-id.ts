import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

// Not crypto.randomUUID, which browsers withhold on plain-HTTP addresses.
export function randomId(): string {
  return bytesToHex(randomBytes(8));
}
