import type { ReactNode } from 'react';
import styles from './marks.module.css';

/** An advised move's number, as the board is marked with it. */
export function Sign({ children }: { children: string }): ReactNode {
  return <span className={styles.sign}>{children}</span>;
}
