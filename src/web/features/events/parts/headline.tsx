import type { ReactNode } from 'react';
import styles from './events.module.css';

/** What a player looks for first, such as their table, with its `b` set large. */
export function Headline({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.headline}>{children}</p>;
}
