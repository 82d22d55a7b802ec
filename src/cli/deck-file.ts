import { createReadStream } from 'node:fs';
import { blob } from 'node:stream/consumers';
import type { Conditions, DeckProblem } from '../games/mythos/decks/check.ts';
import { DECKLIST_MAX_BYTES, type DecklistReading, readDecklist } from '../games/mythos/decks/read.ts';
import { decklistText } from '../games/mythos/decks/read-file.ts';
import { InputError } from './output.ts';

export async function readDeckFile(path: string, conditions?: Partial<Conditions>): Promise<DecklistReading> {
  // `end` is inclusive, so this stops one byte past the limit, however long the file or pipe.
  const text = await blob(createReadStream(path, { end: DECKLIST_MAX_BYTES }))
    .then((file) => decklistText(file as Blob))
    .catch((error: Error) => {
      throw new InputError(`Cannot read ${path}. ${error.message}`);
    });
  return readDecklist(text, conditions);
}

export function problemLines(path: string, label: string, problems: DeckProblem[]): string[] {
  return problems.map(
    ({ line, message, rule }) =>
      `${path}${line === null ? '' : `:${line}`}: ${label}: ${message}${rule ? ` [${rule}]` : ''}`,
  );
}
