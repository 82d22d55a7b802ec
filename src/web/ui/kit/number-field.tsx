import type { ReactNode } from 'react';
import type { FieldProps } from './field.tsx';
import { TextField } from './text-field.tsx';

interface NumberFieldProps<Value> extends FieldProps {
  min?: number;
  max?: number;
  placeholder?: string;
  value: Value;
  onChange(value: Value): void;
}

/** Its value is undefined while it is empty. */
export function NumberField({ value, onChange, ...rest }: NumberFieldProps<number | undefined>): ReactNode {
  return (
    <TextField
      {...rest}
      type="number"
      // A phone's number pad has no minus.
      inputMode={rest.min !== undefined && rest.min >= 0 ? 'numeric' : undefined}
      value={value ?? ''}
      onChange={({ target }) => onChange(Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : undefined)}
    />
  );
}

/** Tells only of numbers in range. The browser keeps its form from being sent while it holds anything else. */
export function RequiredNumberField({ value, onChange, ...rest }: NumberFieldProps<number>): ReactNode {
  return (
    <TextField
      {...rest}
      type="number"
      required
      defaultValue={value}
      onChange={({ target }) => target.validity.valid && onChange(target.valueAsNumber)}
    />
  );
}
