import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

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
export function Confirm({ label, title, trigger, decline = 'Not now', onConfirm, children }: ConfirmProps): ReactNode {
  const [open, setOpen] = useState(false);
  const confirm = (): void => {
    setOpen(false);
    onConfirm();
  };
  const actions = (
    <>
      <Button onClick={() => setOpen(false)}>{decline}</Button>
      <Button variant="danger" onClick={confirm}>
        {label}
      </Button>
    </>
  );
  return (
    <Dialog
      title={title ?? `${label}?`}
      trigger={trigger ?? <Button>{label}</Button>}
      open={open}
      onOpenChange={setOpen}
      actions={actions}
    >
      {children}
    </Dialog>
  );
}
