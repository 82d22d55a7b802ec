import type { ReactNode, SubmitEvent } from 'react';
import { useAction } from '../../platform/api/use-action.ts';
import { Button } from './button.tsx';
import { Stack } from './layout.tsx';
import { Note } from './note.tsx';

interface FormProps<Fields> {
  /** The button's words. */
  action: string;
  variant?: 'primary' | 'plain' | 'danger';
  /** Gets the text of each field that has a name. What it throws is shown. */
  send(fields: Fields): unknown;
  /** Shown once it has worked, until the next edit. */
  done?: string;
  children?: ReactNode;
}

export function Form<Fields>({ action, variant, send, done, children }: FormProps<Fields>): ReactNode {
  const sending = useAction(async (form: HTMLFormElement) => {
    await send(Object.fromEntries(new FormData(form)) as Fields);
    for (const field of form.querySelectorAll<HTMLInputElement>('[type=password]')) field.value = '';
  });
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void sending.run(event.currentTarget);
  };
  return (
    <Stack
      as="form"
      onSubmit={submit}
      onChange={() => sending.isSuccess && sending.reset()}
      aria-busy={sending.isPending}
    >
      {children}
      {sending.failure && <Note tone="bad">{sending.failure}</Note>}
      {sending.isSuccess && done && <Note tone="good">{done}</Note>}
      <Button type="submit" variant={variant}>
        {action}
      </Button>
    </Stack>
  );
}
