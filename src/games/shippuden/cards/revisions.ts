import type { Overlay } from '../../../core/revisions.ts';
import type { CardDesign } from './card.ts';

/** From revision 2 on. The files of cards hold the first. A released revision is never changed: add another. */
export const OVERLAYS: Overlay<CardDesign>[] = [];
