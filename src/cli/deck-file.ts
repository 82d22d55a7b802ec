import type { CardId } from '../games/mythos/cards/card.ts';
import type { Conditions, DeckProblem } from '../games/mythos/decks/check.ts';
import { DECKLIST_MAX_BYTES, type DecklistReading, readDecklist, readPool } from '../games/mythos/decks/read.ts';
import { decklistText } from '../games/mythos/decks/read-file.ts';
import { fileAt } from './file.ts';
import { InputError, printable } from './output.ts';

async function listAt(path: string): Promise<string> {
  return decklistText(await fileAt(path, DECKLIST_MAX_BYTES)).catch((error: Error) => {
    throw new InputError(`Cannot read ${path}. ${error.message}`);
  });
}

export async function readDeckFile(path: string, conditions?: Partial<Conditions>): Promise<DecklistReading> {
  return readDecklist(await listAt(path), conditions);
}

export async function readPoolFile(path: string): Promise<CardId[]> {
  const { deck, problems, warnings } = readPool(await listAt(path));
  if (problems.length > 0) {
    throw new InputError(['Cannot read the pool.', ...problemLines(path, 'problem', problems)].join('\n'));
  }
  for (const line of problemLines(path, 'warning', warnings)) console.error(printable(line));
  return [...deck.cards, ...deck.missions];
}

export function problemLines(path: string, label: string, problems: DeckProblem[]): string[] {
  return problems.map(
    ({ line, message, rule }) =>
      `${path}${line === null ? '' : `:${line}`}: ${label}: ${message}${rule ? ` [${rule}]` : ''}`,
  );
}
