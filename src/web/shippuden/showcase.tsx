import type { ReactNode } from 'react';
import { cardOf } from '../../games/shippuden/cards/box.ts';
import { CardFace } from './card/card-face.tsx';

const SHOWN = ['kakashi', 'nagato', 'character-naruto'];

export function Showcase(): ReactNode {
  return SHOWN.map((id) => (
    <div key={id}>
      <CardFace card={cardOf({ packs: [] }, id)} />
    </div>
  ));
}
