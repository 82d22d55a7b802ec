import { type ReactNode, useId, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { Button } from './button.tsx';
import styles from './fields.module.css';
import { Glyph } from './glyph.tsx';
import { REPEATABLE } from './stray-presses.ts';

interface StepperProps {
  label: string;
  /** For a screen reader, where the label alone does not say whose number it is. */
  name?: string;
  /** Puts the label under the number, which takes no more height than the buttons. */
  compact?: boolean;
  value: number;
  min?: number;
  max?: number;
  onChange(value: number): void;
}

/** A whole number, to step or to type. */
export function Stepper({
  label,
  name = label,
  compact,
  value,
  min = 0,
  max = 999,
  onChange,
}: StepperProps): ReactNode {
  const id = useId();
  const [emptied, setEmptied] = useState(false);
  const set = (wanted: number): void => {
    setEmptied(Number.isNaN(wanted));
    const allowed = Math.max(min, Math.min(max, Math.trunc(wanted)));
    if (!Number.isNaN(wanted) && allowed !== value) onChange(allowed);
  };
  return (
    <div className={styles.stepper} data-compact={compact}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <Button {...REPEATABLE} tabIndex={-1} aria-label={t('{name}: one less', { name })} onClick={() => set(value - 1)}>
        <Glyph name="minus" />
      </Button>
      <input
        {...{ id, min, max }}
        type="number"
        inputMode="numeric"
        aria-label={name}
        value={emptied ? '' : value}
        onChange={({ target }) => set(target.valueAsNumber)}
        onFocus={({ target }) => target.select()}
        onBlur={() => setEmptied(false)}
      />
      <Button {...REPEATABLE} tabIndex={-1} aria-label={t('{name}: one more', { name })} onClick={() => set(value + 1)}>
        <Glyph name="plus" />
      </Button>
    </div>
  );
}
