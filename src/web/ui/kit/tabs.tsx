import type { ReactNode } from 'react';
import styles from './tabs.module.css';

/** A strip of links, of which the one with `aria-current` is open. A lone link is not shown. */
export function Tabs({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {children}
    </nav>
  );
}
