import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { Field, type FieldProps } from './field.tsx';

interface SelectProps<Value> extends FieldProps {
  options: readonly { value: Value; label: string }[];
  value: Value | undefined;
  onChange(value: Value): void;
}

/** One choice among more than fit in view. */
export function Select<Value>({ options, value, onChange, ...field }: SelectProps<Value>): ReactNode {
  const isChosen = options.some((option) => option.value === value);
  const choose = (key: string): void => {
    const option = options.find((each) => String(each.value) === key);
    if (option) onChange(option.value);
  };
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} value={isChosen ? String(value) : ''} onChange={({ target }) => choose(target.value)}>
          {!isChosen && (
            <option value="" disabled>
              {t('Choose…')}
            </option>
          )}
          {options.map((option) => (
            <option key={String(option.value)} value={String(option.value)}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
