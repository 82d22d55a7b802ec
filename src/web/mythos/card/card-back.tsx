import type { ReactNode } from 'react';
import Shuriken from '~icons/game-icons/shuriken';
import styles from './card-back.module.css';

/** As wide as its box, and as tall as a card unless the box sets a height. */
export function CardBack(): ReactNode {
  return (
    <div className={styles.back}>
      <Shuriken aria-hidden />
    </div>
  );
}
