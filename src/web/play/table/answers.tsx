// The controls that answer the scene's question, other than the tiles on the table.
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../ui/kit/button.tsx';
import styles from './answers.module.css';
import { useMarks } from './guide.ts';
import { useTableScene } from './scene.ts';

interface AnswerButtonProps extends ComponentProps<typeof Button> {
  /** Without one, the button is disabled. */
  choice: unknown;
  /** The usual answer, which stands out and takes the keyboard's focus. */
  main?: boolean;
  /** A second line, in small. */
  note?: string;
}

export function AnswerButton({ choice, main, note, children, ...rest }: AnswerButtonProps): ReactNode {
  const { question } = useTableScene();
  const marks = useMarks()({ choices: choice ? [choice] : [], lit: choice !== undefined });
  return (
    <Button
      className={note && styles.noted}
      variant={main && marks['data-lit'] ? 'primary' : 'plain'}
      disabled={!choice}
      data-lead={main}
      onClick={() => question?.choose(choice)}
      {...marks}
      {...rest}
    >
      {children}
      {note && <small>{note}</small>}
    </Button>
  );
}

export function ConfirmButton({ children }: { children: ReactNode }): ReactNode {
  const { question } = useTableScene();
  if (!question?.unconfirmed) return null;
  return (
    <AnswerButton choice={question.unconfirmed} main onClick={question.confirm}>
      {children}
    </AnswerButton>
  );
}

export function CancelButton({ children }: { children: ReactNode }): ReactNode {
  const { question } = useTableScene();
  if (!question?.cancel) return null;
  return (
    <Button data-lit onClick={question.cancel}>
      {children}
    </Button>
  );
}

/** A card or a figure that is laid out to be picked. With no `choices` it is dimmed. */
export function OptionButton({ choices, ...rest }: ComponentProps<'button'> & { choices: unknown[] }): ReactNode {
  const { question } = useTableScene();
  return (
    <button
      type="button"
      className={styles.option}
      onClick={() => question?.choose(choices[0])}
      {...useMarks()({ choices, lit: choices.length > 0 })}
      {...rest}
    />
  );
}
