import type { ComponentProps, ReactNode } from 'react';
import styles from './fields.module.css';

interface TextFieldProps extends ComponentProps<'input'> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
}

export function TextField({ label, hideLabel, ...rest }: TextFieldProps): ReactNode {
  return (
    <label className={styles.field}>
      {!hideLabel && <span className={styles.label}>{label}</span>}
      <input className={styles.input} autoComplete="off" aria-label={hideLabel ? label : undefined} {...rest} />
    </label>
  );
}

export function TextArea(props: ComponentProps<'textarea'> & { 'aria-label': string }): ReactNode {
  return <textarea className={styles.input} spellCheck={false} autoCapitalize="off" wrap="off" {...props} />;
}
