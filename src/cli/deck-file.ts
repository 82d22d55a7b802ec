import type { Conditions, DeckProblem } from '../games/mythos/decks/check.ts';
import { DECKLIST_MAX_BYTES, type DecklistReading, readDecklist } from '../games/mythos/decks/read.ts';
import { decklistText } from '../games/mythos/decks/read-file.ts';
import { fileAt } from './file.ts';
import { InputError } from './output.ts';

export async function readDeckFile(path: string, conditions?: Partial<Conditions>): Promise<DecklistReading> {
  const text = await decklistText(await fileAt(path, DECKLIST_MAX_BYTES)).catch((error: Error) => {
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
