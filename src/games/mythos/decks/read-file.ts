import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { findingText } from '../wording/deck-problems.ts';
import { DECKLIST_MAX_BYTES, TOO_LARGE } from './read.ts';

/** The text of a decklist file. Rejects with a message for the person who chose it. */
export async function decklistText(file: Blob): Promise<string> {
  if (file.size > DECKLIST_MAX_BYTES) throw new Error(findingText(TOO_LARGE));
  const text = legacyHookDecode(await file.arrayBuffer());
  if (text.includes('\0')) throw new Error(findingText({ code: 'notText' }));
  return text;
}
