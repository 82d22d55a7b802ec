import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './fields.module.css';
import { Hint } from './text.tsx';

export interface FieldProps {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  hint?: string;
  /** What is wrong with the value, each as a sentence. They take the hint's place. */
  problems?: string[];
  /** For the box around the label and the control. */
  className?: string;
}

export function Problems({ id, problems = [] }: { id?: string; problems?: string[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <p id={id} className={styles.problems} role="alert">
      {problems.join(' ')}
    </p>
  );
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'className' | `aria-${'label' | 'invalid' | 'describedby'}`>;

/** Ties a control to its label, hint and problems. */
export function Field(props: FieldProps & { children(control: ControlProps): ReactNode }): ReactNode {
  const { label, hideLabel, hint, problems = [], className = '', children } = props;
  const id = useId();
  const about = `${id}-about`;
  const isInvalid = problems.length > 0;
  return (
    <div className={`${styles.field} ${className}`}>
      {!hideLabel && (
        <label htmlFor={id} className={styles.label}>
          {label}
        </label>
      )}
      {children({
        id,
        className: styles.input,
        'aria-label': hideLabel ? label : undefined,
        'aria-invalid': isInvalid || undefined,
        'aria-describedby': isInvalid || hint ? about : undefined,
      })}
      <Problems id={about} problems={problems} />
      {hint && !isInvalid && <Hint id={about}>{hint}</Hint>}
    </div>
  );
}
