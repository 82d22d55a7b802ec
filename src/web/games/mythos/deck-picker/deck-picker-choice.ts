import { z } from 'zod';
import { present } from '../../../../core/assert.ts';
import type { Conditions } from '../../../../games/mythos/decks/check.ts';
import { type DecklistReading, readDecklist } from '../../../../games/mythos/decks/read.ts';
import { READY_MADE, type ReadyMadeDeck } from '../../../../games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../../../games/mythos/decks/write.ts';

/** Every source is kept, so that trying a ready-made deck does not lose a pasted list. */
export const deckChoiceSchema = z.object({
  source: z.enum(['readyMade', 'saved', 'list']),
  readyMade: z.string(),
  list: z.string(),
  /** The picker keeps `list` in step with the saved deck, so that a choice can be read without waiting for storage. */
  saved: z.object({ id: z.string(), list: z.string() }).optional(),
});
export type DeckChoice = z.infer<typeof deckChoiceSchema>;

export function readyMadeChoice(index: number): DeckChoice {
  return { source: 'readyMade', readyMade: present(READY_MADE[index], 'ready-made deck').id, list: '' };
}

/** A remembered deck that this release no longer has gives way to the first. */
export function readyMadeOf({ readyMade }: DeckChoice): ReadyMadeDeck {
  return present(READY_MADE.find(({ id }) => id === readyMade) ?? READY_MADE[0], 'ready-made deck');
}

export function readingOf(choice: DeckChoice, conditions?: Conditions): DecklistReading {
  if (choice.source === 'readyMade') return readDecklist(writeDecklist(readyMadeOf(choice)), conditions);
  return readDecklist(choice.source === 'list' ? choice.list : (choice.saved?.list ?? ''), conditions);
}
