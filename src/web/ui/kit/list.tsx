import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import styles from './list.module.css';

interface ListProps extends ComponentPropsWithoutRef<'ul'> {
  /** Rows between lines, rows in boxes, or running text. */
  look?: 'ruled' | 'boxed' | 'bullets' | 'numbers';
}

/** A row may be marked `aria-current` (the reader's own), `data-urgent` or `data-vacant`. */
export function List({ look = 'ruled', className = '', ...rest }: ListProps): ReactNode {
  const Tag = look === 'numbers' ? 'ol' : 'ul';
  return <Tag className={`${styles[look]} ${className}`} {...rest} />;
}

/** The part of a row that takes up the spare width: its words, over a smaller line of detail. */
export function ItemText({ detail, children }: { detail?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.text}>
      {children} {detail && <small>{detail}</small>}
    </div>
  );
}
