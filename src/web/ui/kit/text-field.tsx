import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps } from './field.tsx';
import styles from './fields.module.css';

interface TextFieldProps extends FieldProps, ComponentProps<'input'> {
  /** Hears the text after each edit. */
  onText?(text: string): void;
}

export function TextField({ label, hideLabel, hint, problems, className, onText, ...rest }: TextFieldProps): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, problems, className }}>
      {(control) => (
        <input {...control} autoComplete="off" onChange={({ target }) => onText?.(target.value)} {...rest} />
      )}
    </Field>
  );
}

export function SearchField(props: TextFieldProps): ReactNode {
  return <TextField type="search" hideLabel placeholder={props.label} {...props} />;
}

export function TextArea(props: ComponentProps<'textarea'> & { 'aria-label': string }): ReactNode {
  return <textarea className={styles.input} spellCheck={false} autoCapitalize="off" wrap="off" {...props} />;
}

interface ProseFieldProps extends FieldProps, ComponentProps<'textarea'> {
  onText(text: string): void;
}

/** For a few sentences. `TextArea` is for lists. */
export function ProseField({
  label,
  hideLabel,
  hint,
  problems,
  className,
  onText,
  ...rest
}: ProseFieldProps): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, problems, className }}>
      {(control) => <textarea {...control} rows={4} onChange={({ target }) => onText(target.value)} {...rest} />}
    </Field>
  );
}
