import type { ReactNode } from 'react';
import styles from './fields.module.css';

/** A message about what was just tried. Screen readers announce it. */
export function Note({ tone, children }: { tone: 'good' | 'warning' | 'bad'; children: ReactNode }): ReactNode {
  return (
    <div className={styles.note} data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
