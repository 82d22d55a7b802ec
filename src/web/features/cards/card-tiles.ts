import type { ItemKind } from '../../ui/kit/lazy-list.tsx';

/** Cards as the tiles of a long list. */
export function cardTiles<Card extends { id: string }>(nameOf: (card: Card) => string, height = 250): ItemKind<Card> {
  return { keyOf: ({ id }) => id, nameOf, height, first: 2 };
}
