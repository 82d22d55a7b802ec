import type { ReactNode } from 'react';
import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { CardPicture } from '../../../ui/kit/card-picture.tsx';
import { CRESTS } from './crests.ts';
import { lookOf } from './look.ts';
import { TypeMark } from './type-mark.tsx';

const PLACE = { x: 8, y: 8, width: 84, height: 84 };

/** Fills its box, in the current text colour: the card's crest or its type's mark, or the player's picture. */
export function Emblem({ card }: { card: Card }): ReactNode {
  const Crest = CRESTS.get(card.id);
  return (
    <CardPicture card={card.id}>
      {Crest ? <Crest {...PLACE} /> : <TypeMark type={lookOf(card)} {...PLACE} />}
    </CardPicture>
  );
}
