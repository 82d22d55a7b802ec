import type { ReactNode } from 'react';
import InkSwirl from '~icons/game-icons/ink-swirl';
import { SealedBack } from '../../../ui/kit/sealed-back.tsx';
import styles from './card-face.module.css';

export function CardBack(): ReactNode {
  return (
    <SealedBack className={styles.back}>
      <InkSwirl aria-hidden />
    </SealedBack>
  );
}
