import { createReadStream } from 'node:fs';
import { blob } from 'node:stream/consumers';
import {
  DECKLIST_MAX_BYTES,
  type DecklistReading,
  type DeckProblem,
  readDecklist,
} from '../games/mythos/decks/read.ts';
import { decklistText } from '../games/mythos/decks/read-file.ts';
import { InputError } from './output.ts';

export async function readDeckFile(path: string): Promise<DecklistReading> {
  // `end` is inclusive, so this stops one byte past the limit, however long the file or pipe.
  const text = await blob(createReadStream(path, { end: DECKLIST_MAX_BYTES }))
    .then((file) => decklistText(file as Blob))
    .catch((error: Error) => {
      throw new InputError(`Cannot read ${path}. ${error.message}`);
    });
  return readDecklist(text);
}

export function problemLines(path: string, label: string, problems: DeckProblem[]): string[] {
  return problems.map(({ line, message }) => `${path}${line === null ? '' : `:${line}`}: ${label}: ${message}`);
}
