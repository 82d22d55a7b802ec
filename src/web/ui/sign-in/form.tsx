import type { ReactNode, SubmitEvent } from 'react';
import { useAction } from '../../platform/api/use-action.ts';
import { Button } from '../kit/button.tsx';
import { Note } from '../kit/note.tsx';
import styles from '../page/sections.module.css';

export type AccountFields = Record<'name' | 'username' | 'password' | 'current' | 'code', string>;

interface FormProps {
  /** The button's words. */
  action: string;
  variant?: 'primary' | 'plain' | 'danger';
  /** Gets the fields by name. */
  send(fields: AccountFields): Promise<unknown>;
  /** Shown once it has worked. */
  done?: string;
  children?: ReactNode;
}

export function Form({ action, variant, send, done, children }: FormProps): ReactNode {
  const sending = useAction(async (form: HTMLFormElement) => {
    await send(Object.fromEntries(new FormData(form)) as AccountFields);
    for (const field of form.querySelectorAll<HTMLInputElement>('[type=password]')) field.value = '';
  });
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void sending.run(event.currentTarget);
  };
  return (
    <form className={styles.form} onSubmit={submit} aria-busy={sending.isPending}>
      {children}
      {sending.failure && <Note tone="bad">{sending.failure}</Note>}
      {sending.isSuccess && done && <Note tone="good">{done}</Note>}
      <Button type="submit" variant={variant}>
        {action}
      </Button>
    </form>
  );
}
