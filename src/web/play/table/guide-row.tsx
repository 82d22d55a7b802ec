import type { ComponentProps, ReactNode } from 'react';
import styles from './guide-row.module.css';

interface GuideRowProps extends ComponentProps<'section'> {
  label: string;
  lead: ReactNode;
  actions: ReactNode;
}

/** Where a coach or a hint speaks. It is a row of the table, so it covers nothing. */
export function GuideRow({ label, lead, actions, children, className = '', ...rest }: GuideRowProps): ReactNode {
  return (
    <section className={`${styles.row} ${className}`} aria-label={label} {...rest}>
      <div className={styles.tools}>{lead}</div>
      <p className={styles.words}>{children}</p>
      <div className={styles.tools}>{actions}</div>
    </section>
  );
}
