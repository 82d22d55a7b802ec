import type { Conditions } from '../games/mythos/decks/check.ts';
import { readDecklist } from '../games/mythos/decks/read.ts';
import { READY_MADE } from '../games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../games/mythos/decks/write.ts';
import type { Deck } from '../games/mythos/rules/basics.ts';
import { problemLines, readDeckFile } from './deck-file.ts';
import { InputError, printable } from './output.ts';

export const READY_MADE_HELP = `\nReady-made decks: ${READY_MADE.map(({ id }) => id).join(', ')}`;

/** A ready-made deck by its id, or else the legal decklist in a file. */
export async function legalDeck(path: string, conditions?: Conditions): Promise<Deck> {
  const readyMade = READY_MADE.find(({ id }) => id === path);
  const { legal, deck, problems, warnings } = readyMade
    ? readDecklist(writeDecklist(readyMade), conditions)
    : await readDeckFile(path, conditions);
  for (const line of problemLines(path, 'warning', warnings)) console.error(printable(line));
  if (!legal) throw new InputError([`${path} is not legal.`, ...problemLines(path, 'problem', problems)].join('\n'));
  return deck;
}
