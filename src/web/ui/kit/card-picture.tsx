import type { ReactNode } from 'react';
import { usePictures } from '../../platform/storage/pictures.ts';
import styles from './card-picture.module.css';

/** Fills its box with the player's picture of a card, or else with `children`, drawn on a 100 by 100 grid. */
export function CardPicture({ card, children }: { card: string; children: ReactNode }): ReactNode {
  const picture = usePictures().get(card);
  if (picture) return <img className={styles.picture} src={picture} alt="" draggable={false} />;
  return (
    <svg className={styles.picture} viewBox="0 0 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}
