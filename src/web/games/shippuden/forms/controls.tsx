import { type ComponentProps, type ReactNode, useId } from 'react';
import fields from '../../../ui/kit/fields.module.css';
import styles from './forms.module.css';

interface LabelledProps {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  problems?: string[];
}

export function Problems({ id, problems = [] }: { id?: string; problems?: string[] }): ReactNode {
  return (
    problems.length > 0 && (
      <p id={id} className={styles.problem} role="alert">
        {problems.join(' ')}
      </p>
    )
  );
}

type Ties = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-label' | 'aria-invalid' | 'aria-describedby'>;

function Labelled(props: LabelledProps & { size: string; control(ties: Ties): ReactNode }): ReactNode {
  const { label, hideLabel, hint, problems = [], size, control } = props;
  const id = useId();
  const invalid = problems.length > 0;
  return (
    <div className={styles.control} data-size={size} data-invalid={invalid}>
      {!hideLabel && <label htmlFor={id}>{label}</label>}
      {control({
        id,
        className: fields.input,
        'aria-label': hideLabel ? label : undefined,
        'aria-invalid': invalid,
        'aria-describedby': invalid || hint ? `${id}-about` : undefined,
      })}
      <Problems id={`${id}-about`} problems={problems} />
      {hint && !invalid && (
        <p id={`${id}-about`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

interface InputProps<Value> extends LabelledProps {
  value: unknown;
  /** Undefined once it is emptied. */
  onChange(value: Value | undefined): void;
  placeholder?: string;
}

export function TextInput({ value, onChange, placeholder, ...rest }: InputProps<string>): ReactNode {
  const control = (ties: Ties): ReactNode => (
    <input
      {...ties}
      autoComplete="off"
      placeholder={placeholder}
      value={String(value ?? '')}
      onChange={({ target }) => onChange(target.value.trimStart() || undefined)}
    />
  );
  return <Labelled {...rest} size="text" control={control} />;
}

export function NumberInput(props: InputProps<number> & { min?: number; max?: number }): ReactNode {
  const { value, onChange, placeholder, min, max, ...rest } = props;
  const control = (ties: Ties): ReactNode => (
    <input
      {...ties}
      {...{ placeholder, min, max }}
      type="number"
      // A phone's number pad has no minus.
      inputMode={min !== undefined && min >= 0 ? 'numeric' : undefined}
      value={typeof value === 'number' ? value : ''}
      onChange={({ target }) => onChange(Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : undefined)}
    />
  );
  return <Labelled {...rest} size="number" control={control} />;
}

interface SelectProps extends LabelledProps {
  options: readonly { value: string; label: string }[];
  value: unknown;
  onChange(value: string): void;
}

export function Select({ options, value, onChange, ...rest }: SelectProps): ReactNode {
  const chosen = options.find((option) => option.value === value);
  const control = (ties: Ties): ReactNode => (
    <select {...ties} value={chosen?.value ?? ''} onChange={({ target }) => onChange(target.value)}>
      {!chosen && (
        <option value="" disabled>
          Choose…
        </option>
      )}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
  return <Labelled {...rest} size="word" control={control} />;
}

interface TickProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function Tick({ checked, onChange, children }: TickProps): ReactNode {
  return (
    <label className={styles.tick}>
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      <span>{children}</span>
    </label>
  );
}
