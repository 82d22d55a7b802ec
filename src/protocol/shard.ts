import { CODE_ALPHABET, codeSchema } from './online.ts';

/** Enough to spread tables over dozens of nodes, and so few that 800 million codes share each. */
const SHARDS = 1024;

/**
 * Goes in a socket's URL, so that a proxy can send a table's sockets to one node. The code itself does not, nor a full
 * hash, which could be searched: a code lets people in, and URLs get logged. No node reads it.
 */
export function shardOf(typed: string): number {
  const code = codeSchema.safeParse(typed).data ?? '';
  return [...code].reduce((rest, letter) => (rest * CODE_ALPHABET.length + CODE_ALPHABET.indexOf(letter)) % SHARDS, 0);
}
