import type { ReactNode } from 'react';
import Shuriken from '~icons/game-icons/shuriken';
import { SealedBack } from '../../../ui/kit/sealed-back.tsx';

/** As wide as its box, and as tall as a card unless the box sets a height. */
export function CardBack(): ReactNode {
  return (
    <SealedBack>
      <Shuriken aria-hidden />
    </SealedBack>
  );
}
