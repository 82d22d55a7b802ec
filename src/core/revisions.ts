// Card data is corrected by numbered revisions, and whatever is stored names its own. See docs/extending.md.
import { z } from 'zod';

/** What is stored without a revision has this one. */
export const FIRST_REVISION = 1;

/** A state, a view or a Position. A setup is pinned when its game is dealt, and until then means the newest. */
export interface Pinned {
  revision: number;
}

/** How a revision differs from the one before. */
export interface Overlay<Card> {
  /** A corrected card keeps its place, and a new one goes last. */
  cards: Card[];
  removed: string[];
}

/** The cards of each revision, oldest revision first. */
export function revisionsOf<Card extends { id: string }>(first: Card[], overlays: Overlay<Card>[]): Card[][] {
  const cards = new Map(first.map((card) => [card.id, card]));
  const later = overlays.map((overlay) => {
    for (const card of overlay.cards) cards.set(card.id, card);
    for (const id of overlay.removed) cards.delete(id);
    return [...cards.values()];
  });
  return [first, ...later];
}

export function revisionSchema(newest: number): z.ZodInt {
  return z.int().min(FIRST_REVISION).max(newest, 'These cards are from a newer release. Update to open it');
}

/** Sets the revision, unless the holder already names one. */
export function pinnedTo<Holder extends Partial<Pinned>>(revision: number, holder: Holder): Holder & Pinned {
  return { ...holder, revision: holder.revision ?? revision };
}
