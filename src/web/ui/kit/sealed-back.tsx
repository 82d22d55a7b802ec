import type { ReactNode } from 'react';
import styles from './sealed-back.module.css';

/** The back of a card, around an icon. As wide as its box, and as tall as a card unless the box sets a height. */
export function SealedBack({ className = '', children }: { className?: string; children: ReactNode }): ReactNode {
  return <div className={`${styles.back} ${className}`}>{children}</div>;
}
