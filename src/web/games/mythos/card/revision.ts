import { createContext, use } from 'react';
import type { Pinned } from '../../../../core/revisions.ts';
import { NEWEST } from '../../../../games/mythos/cards/pinned.ts';

/** A table shows the cards that its game was dealt with. Everywhere else shows today's. */
export const RevisionContext = createContext(NEWEST.revision);

export function useRevision(): Pinned {
  return { revision: use(RevisionContext) };
}
