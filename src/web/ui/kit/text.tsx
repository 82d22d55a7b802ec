import type { ComponentProps, ElementType, ReactNode } from 'react';
import styles from './text.module.css';

/** Small, soft text that explains something else. */
export function Hint<Tag extends ElementType = 'p'>(props: { as?: Tag } & ComponentProps<Tag>): ReactNode {
  const { as: Text = 'p', className = '', ...rest } = props;
  return <Text className={`${styles.hint} ${className}`} {...rest} />;
}

/** A word or two in the colour of how things stand. */
export function Status({ tone, ...rest }: ComponentProps<'b'> & { tone?: 'good' | 'warning' | 'bad' }): ReactNode {
  return <b className={styles.status} data-tone={tone} {...rest} />;
}

/** Stands where a list would be, and says how to fill it. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.empty}>{children}</p>;
}

/** For screen readers alone. */
export function Unseen<Tag extends ElementType = 'span'>(props: { as?: Tag } & ComponentProps<Tag>): ReactNode {
  const { as: Text = 'span', ...rest } = props;
  return <Text className={styles.unseen} {...rest} />;
}
