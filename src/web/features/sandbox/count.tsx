import { type ReactNode, useId, useState } from 'react';
import { Button } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import styles from './sandbox.module.css';

interface CountProps {
  label: string;
  /** Whose it is, for a screen reader. */
  of?: string;
  value: number;
  min?: number;
  max?: number;
  onChange(value: number): void;
}

/** A whole number, to step or to type. */
export function Count({ label, of, value, min = 0, max = 999, onChange }: CountProps): ReactNode {
  const id = useId();
  const [emptied, setEmptied] = useState(false);
  const name = of ? `${of}’s ${label}` : label;
  const set = (wanted: number): void => {
    setEmptied(Number.isNaN(wanted));
    const allowed = Math.max(min, Math.min(max, Math.trunc(wanted)));
    if (!Number.isNaN(wanted) && allowed !== value) onChange(allowed);
  };
  return (
    <div className={styles.count}>
      <label htmlFor={id}>{label}</label>
      <Button tabIndex={-1} aria-label={`${name}: one less`} onClick={() => set(value - 1)}>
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
      <Button tabIndex={-1} aria-label={`${name}: one more`} onClick={() => set(value + 1)}>
        <Glyph name="plus" />
      </Button>
    </div>
  );
}
