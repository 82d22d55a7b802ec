import type { ComponentProps, ReactNode } from 'react';
import styles from './fields.module.css';

export function TextField({ label, ...rest }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <label className={styles.field}>
      <span className={styles.label}>{label}</span>
      <input className={styles.input} autoComplete="off" {...rest} />
    </label>
  );
}

export function TextArea(props: ComponentProps<'textarea'> & { 'aria-label': string }): ReactNode {
  return <textarea className={styles.input} spellCheck={false} autoCapitalize="off" wrap="off" {...props} />;
}
