import { type ReactNode, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { useObservable } from '../../platform/storage/observable.ts';
import { openQuestion } from './ask.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface AnswersProps {
  confirm: string;
  decline?: string;
  answer(agreed: boolean): void;
}

function Answers({ confirm, decline = t('Not now'), answer }: AnswersProps): ReactNode {
  return (
    <>
      <Button onClick={() => answer(false)}>{decline}</Button>
      <Button variant="danger" onClick={() => answer(true)}>
        {confirm}
      </Button>
    </>
  );
}

/** Shows what `ask` asks. The app has one. */
export function OpenQuestion(): ReactNode {
  const question = useObservable(openQuestion);
  if (!question) return null;
  return (
    <Dialog title={question.title} open onOpenChange={() => question.answer(false)} actions={<Answers {...question} />}>
      {question.text}
    </Dialog>
  );
}

interface ConfirmProps {
  /** What is done, as the button that does it says. */
  label: string;
  title?: string;
  /** In place of a button with the label. */
  trigger?: ReactNode;
  /** The words for not doing it. */
  decline?: string;
  onConfirm(): unknown;
  /** What will follow. */
  children: ReactNode;
}

/** A button that asks first. */
export function Confirm({ label, title, trigger, decline, onConfirm, children }: ConfirmProps): ReactNode {
  const [open, setOpen] = useState(false);
  const answer = (agreed: boolean): void => {
    setOpen(false);
    if (agreed) onConfirm();
  };
  return (
    <Dialog
      title={title ?? t('{action}? // asks whether to do what a button says', { action: label })}
      trigger={trigger ?? <Button>{label}</Button>}
      open={open}
      onOpenChange={setOpen}
      actions={<Answers confirm={label} decline={decline} answer={answer} />}
    >
      {children}
    </Dialog>
  );
}
