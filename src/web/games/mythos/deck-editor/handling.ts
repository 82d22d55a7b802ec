import type { CardId } from '../../../../games/mythos/cards/card.ts';

/** What a player does with a card in the editor. It keeps its identity, so that unchanged cards are not drawn again. */
export interface Handling {
  add(card: CardId): void;
  remove(card: CardId): void;
  look(card: CardId): void;
}
