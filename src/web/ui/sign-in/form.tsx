import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Button } from '../kit/button.tsx';
import { Note } from '../kit/note.tsx';
import { useAttempt } from '../kit/use-attempt.ts';
import styles from '../page/sections.module.css';

interface FormProps {
  /** The button's words. */
  action: string;
  variant?: 'primary' | 'plain' | 'danger';
  /** Gets the fields by name. */
  send(fields: Record<string, FormDataEntryValue>): Promise<unknown>;
  /** Shown once it has worked. */
  done?: string;
  children?: ReactNode;
}

export function Form({ action, variant, send, done, children }: FormProps): ReactNode {
  const { busy, failure, attempt } = useAttempt();
  const [sent, setSent] = useState(false);
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    setSent(false);
    void attempt(async () => {
      await send(Object.fromEntries(new FormData(form)));
      for (const field of form.querySelectorAll<HTMLInputElement>('[type=password]')) field.value = '';
      setSent(true);
    });
  };
  return (
    <form className={styles.form} onSubmit={submit} aria-busy={busy}>
      {children}
      {failure && <Note tone="bad">{failure}</Note>}
      {sent && done && <Note tone="good">{done}</Note>}
      <Button type="submit" variant={variant}>
        {action}
      </Button>
    </form>
  );
}
