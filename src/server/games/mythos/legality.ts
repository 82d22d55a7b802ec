import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { messageOf } from '../../../core/error-message.ts';
import { BUILT_IN_LEGALITY, type Legality } from '../../../games/mythos/decks/legality.ts';
import { readLegality } from '../../../games/mythos/decks/legality-file.ts';

/** Its message is written for the operator. */
export class LegalityFileError extends Error {}

export function legalityFile(path: string): Legality {
  try {
    return readLegality(legacyHookDecode(readFileSync(path)));
  } catch (cause) {
    throw new LegalityFileError(`Cannot use the legality file ${path}.\n${messageOf(cause)}`, { cause });
  }
}

const read = new Map<string, Legality>();

/** The built-in data under the file that `LEGALITY_FILE` names, which is read once. */
export function serverLegality(): Legality {
  const path = process.env.LEGALITY_FILE;
  if (!path) return BUILT_IN_LEGALITY;
  const legality = read.get(path) ?? legalityFile(path);
  read.set(path, legality);
  return legality;
}
