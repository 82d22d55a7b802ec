// Part of the first script, so it reads the shelf without the code that knows what a deck is.
import { z } from 'zod';
import { sameJson } from '../../../../core/same-json.ts';
import { loadValues, peekValue } from '../../../platform/storage/stored-value.ts';

const shelfSchema = z.object({
  holder: z.object({ id: z.string() }),
  entries: z.array(z.object({ owner: z.unknown(), content: z.unknown(), base: z.object({ content: z.unknown() }) })),
});

/** Sends the changes that an earlier visit could not, whichever page this one opens on. */
export async function sendUnsentDecks(): Promise<void> {
  await loadValues();
  const shelf = shelfSchema.safeParse(peekValue('decks')).data;
  const hasUnsent = shelf?.entries.some(
    ({ owner, content, base }) => owner === shelf.holder.id && !sameJson(content, base.content),
  );
  if (hasUnsent) await (await import('./sync.ts')).resumeSync();
}
