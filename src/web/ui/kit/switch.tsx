import { Switch as Radix } from 'radix-ui';
import { type ReactNode, useId } from 'react';
import styles from './fields.module.css';
import { Hint } from './text.tsx';

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.switchRow}>
      <div>
        <label htmlFor={id} className={styles.label}>
          {label}
        </label>
        {hint && <Hint>{hint}</Hint>}
      </div>
      <Radix.Root id={id} className={styles.switch} checked={checked} disabled={disabled} onCheckedChange={onChange}>
        <Radix.Thumb className={styles.thumb} />
      </Radix.Root>
    </div>
  );
}
