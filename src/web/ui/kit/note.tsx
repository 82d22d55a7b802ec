import type { ReactNode } from 'react';
import styles from './note.module.css';

interface NoteProps {
  tone: 'good' | 'warning' | 'bad';
  /** Buttons, beside the message. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A message about what was just tried. Screen readers announce it. */
export function Note({ tone, actions, children }: NoteProps): ReactNode {
  return (
    <div className={styles.note} data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      {actions ? <div className={styles.message}>{children}</div> : children}
      {actions}
    </div>
  );
}
