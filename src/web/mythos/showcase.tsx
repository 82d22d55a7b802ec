import type { ReactNode } from 'react';
import { CardFace } from './card/card-face.tsx';
import styles from './showcase.module.css';

const SHOWN = ['1-120', '1-128', '1-141'];

export function Showcase(): ReactNode {
  return SHOWN.map((card) => (
    <div key={card} className={styles.card}>
      <CardFace card={card} />
    </div>
  ));
}
