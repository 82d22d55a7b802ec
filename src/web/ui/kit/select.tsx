import type { ReactNode } from 'react';
import styles from './fields.module.css';

interface SelectProps<Value> {
  label: string;
  hint?: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** One choice among more than fit in view. */
export function Select<Value>({ label, hint, options, value, onChange }: SelectProps<Value>): ReactNode {
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <div className={styles.field}>
      <label className={styles.field}>
        <span className={styles.label}>{label}</span>
        <select
          className={styles.input}
          style={{ color: 'inherit', font: 'inherit' }}
          value={options.findIndex((option) => option.value === value)}
          onChange={({ target }) => choose(Number(target.value))}
        >
          {options.map((option, index) => (
            <option key={String(option.value)} value={index}>
              {option.label}
            </option>
          ))}
        </select>
      </label>
      {hint && <p className={styles.hint}>{hint}</p>}
    </div>
  );
}
