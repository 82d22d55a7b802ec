import { READY_MADE } from '../games/mythos/decks/ready-made.ts';
import type { Deck } from '../games/mythos/rules/terms.ts';
import { problemLines, readDeckFile } from './deck-file.ts';
import { InputError, printable } from './output.ts';

export const READY_MADE_HELP = `\nReady-made decks: ${READY_MADE.map(({ id }) => id).join(', ')}`;

/** A ready-made deck by its id, or else the legal decklist in a file. */
export async function legalDeck(path: string): Promise<Deck> {
  const readyMade = READY_MADE.find(({ id }) => id === path);
  if (readyMade) return readyMade;
  const { legal, deck, problems, warnings } = await readDeckFile(path);
  for (const line of problemLines(path, 'warning', warnings)) console.error(printable(line));
  if (!legal) throw new InputError([`${path} is not legal.`, ...problemLines(path, 'problem', problems)].join('\n'));
  return deck;
}
