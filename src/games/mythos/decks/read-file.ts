import { textIn } from '../../../text/text-file.ts';
import { findingText } from '../wording/deck-problems.ts';
import { DECKLIST_MAX_BYTES, TOO_LARGE } from './read.ts';

/** The text of a decklist file. Rejects with a message for the person who chose it. */
export async function decklistText(file: Blob): Promise<string> {
  const text = await textIn(file, DECKLIST_MAX_BYTES);
  if (typeof text === 'string') return text;
  throw new Error(findingText(text.code === 'tooLarge' ? TOO_LARGE : { code: 'notText' }));
}
