import { type DropTarget, useDropTarget } from '../../../play/table/dragging.tsx';
import { type Dragged, type Offer, useScene } from './scene.ts';

/** Makes an element take the cards dragged from one place. `pick` says which offer a drop takes up. */
export function useDropZone(from: Dragged['from'], pick: (offers: Offer[]) => Offer | undefined): DropTarget {
  const { question } = useScene();
  const dragged = question?.staged?.dragged;
  const offer = dragged?.from === from ? pick(dragged.offers) : undefined;
  return useDropTarget(offer && (() => question?.choose(offer.choice)));
}
