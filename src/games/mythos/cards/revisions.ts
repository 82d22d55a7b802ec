import type { Overlay } from '../../../core/revisions.ts';
import type { Card } from './card.ts';

/** From revision 2 on. `set1/` and `set2/` hold the first. A released revision is never changed: add another. */
export const OVERLAYS: Overlay<Card>[] = [{ cards: [], removed: [] }];
