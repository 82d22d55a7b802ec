// The browser's own dragging, which leaves a finger free to scroll and costs nothing for each of 300 cards.
import type { DragEvent, HTMLAttributes } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { hasCard } from '../../../../games/mythos/cards/catalogue.ts';

type Place = 'catalogue' | 'deck';

function typeFor(place: Place): string {
  return `application/x-shinobi-${place}-card`;
}

export function dragsFrom(place: Place, card: CardId): HTMLAttributes<HTMLElement> {
  return { draggable: true, onDragStart: ({ dataTransfer }) => dataTransfer.setData(typeFor(place), card) };
}

export function takesFrom(place: Place, onCard: (card: CardId) => void): HTMLAttributes<HTMLElement> {
  const accept = (event: DragEvent): void => {
    if (event.dataTransfer.types.includes(typeFor(place))) event.preventDefault();
  };
  return {
    onDragEnter: accept,
    onDragOver: accept,
    onDrop(event) {
      accept(event);
      const card = event.dataTransfer.getData(typeFor(place));
      if (hasCard(card)) onCard(card);
    },
  };
}
