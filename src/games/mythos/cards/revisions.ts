import type { Overlay } from '../../../core/revisions.ts';
import type { Card } from './card.ts';
import { REVISION_2 } from './revision-2.ts';

/** From revision 2 on. `set1/` and `set2/` hold the first. A released revision is never changed: add another. */
export const OVERLAYS: Overlay<Card>[] = [{ cards: REVISION_2, removed: [] }];
