import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { STACK_CARDS } from '../../../../games/shippuden/cards/card.ts';
import type { CardType } from '../../../../games/shippuden/public/types.ts';

/** A card's type, or what sets it apart where it has none or a title matters more. */
export type Look = CardType | 'Character' | 'Archenemy' | 'Hand Sign' | 'Weakness';

/** The value of `data-type` that gives an element this card's `--type` colours. */
export function lookOf({ id, type, design }: Card): Look {
  if (design.kind === 'character') return 'Character';
  if (design.kind === 'archenemy') return 'Archenemy';
  return type ?? (id === STACK_CARDS.handSign ? 'Hand Sign' : 'Weakness');
}
