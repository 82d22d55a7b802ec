import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import {
  DECKLIST_MAX_BYTES,
  type DecklistReading,
  type DeckProblem,
  readDecklist,
} from '../games/mythos/decks/read.ts';
import { findingText } from '../games/mythos/wording/deck-problems.ts';
import { InputError } from './output.ts';

export async function readDeckFile(path: string): Promise<DecklistReading> {
  // `end` is inclusive, so this stops one byte past the limit, however long the file or pipe.
  const bytes = await buffer(createReadStream(path, { end: DECKLIST_MAX_BYTES })).catch((error: Error) => {
    throw new InputError(`Cannot read ${path} (${error.message}).`);
  });
  if (bytes.length > DECKLIST_MAX_BYTES) {
    throw new InputError(`${path}: ${findingText({ code: 'tooLarge', kilobytes: DECKLIST_MAX_BYTES / 1024 })}`);
  }
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) throw new InputError(`${path} is not a text file. Save the list as plain UTF-8 text.`);
  return readDecklist(text);
}

export function problemLines(path: string, label: string, problems: DeckProblem[]): string[] {
  return problems.map(({ line, message }) => `${path}${line === null ? '' : `:${line}`}: ${label}: ${message}`);
}
