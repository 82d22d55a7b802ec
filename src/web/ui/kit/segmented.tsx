import { RadioGroup } from 'radix-ui';
import { type ReactNode, useId } from 'react';
import styles from './fields.module.css';
import { Hint } from './text.tsx';

export interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
}

/** Each whole number from `least` to `most`. */
export function numberOptions(least: number, most: number, hint?: string): Option<number>[] {
  return Array.from({ length: most - least + 1 }, (_, at) => ({ value: least + at, label: String(least + at), hint }));
}

interface SegmentedProps<Value> {
  label: string;
  /** An option's hint shows while it is the chosen one. */
  options: readonly Option<Value>[];
  value: Value;
  onChange(value: Value): void;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
}

/** One choice among a few, all in view. */
export function Segmented<Value>({ label, options, value, onChange, hideLabel }: SegmentedProps<Value>): ReactNode {
  const id = useId();
  const chosen = options.findIndex((option) => option.value === value);
  const hint = options[chosen]?.hint;
  const choose = (index: string): void => {
    const option = options[Number(index)];
    if (option) onChange(option.value);
  };
  return (
    <div className={styles.field}>
      <span id={id} className={styles.label} hidden={hideLabel}>
        {label}
      </span>
      <RadioGroup.Root className={styles.segments} aria-labelledby={id} value={String(chosen)} onValueChange={choose}>
        {options.map((option, index) => (
          <RadioGroup.Item key={String(option.value)} className={styles.segment} value={String(index)}>
            {option.label}
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      {hint && <Hint>{hint}</Hint>}
    </div>
  );
}
