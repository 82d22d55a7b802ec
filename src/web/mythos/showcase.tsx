import type { ReactNode } from 'react';
import { CardFace } from './card/card-face.tsx';

const SHOWN = ['1-120', '1-128', '1-141'];

export function Showcase(): ReactNode {
  return SHOWN.map((card) => (
    <div key={card}>
      <CardFace card={card} />
    </div>
  ));
}
