import type { ReactNode } from 'react';
import styles from './fields.module.css';

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  /** Where the same words stand on many rows. */
  'aria-label'?: string;
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function Checkbox({ onChange, children, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...rest} onChange={({ target }) => onChange(target.checked)} />
      <span>{children}</span>
    </label>
  );
}
