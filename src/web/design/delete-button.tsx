import { type ReactNode, useState } from 'react';
import TrashCan from '~icons/game-icons/trash-can';
import { Button, IconButton } from './button.tsx';
import { Dialog } from './dialog.tsx';

/** Asks first. For things that are kept only in this browser. */
export function DeleteButton({ noun, title, onDelete }: { noun: string; title: string; onDelete(): void }): ReactNode {
  const [asking, setAsking] = useState(false);
  const trigger = (
    <IconButton label={`Delete ${title}`}>
      <TrashCan aria-hidden />
    </IconButton>
  );
  const confirm = (): void => {
    setAsking(false);
    onDelete();
  };
  const actions = (
    <>
      <Button onClick={() => setAsking(false)}>Keep it</Button>
      <Button variant="danger" onClick={confirm}>
        Delete
      </Button>
    </>
  );
  return (
    <Dialog title={`Delete this ${noun}?`} trigger={trigger} open={asking} onOpenChange={setAsking} actions={actions}>
      {title} will be gone from this browser for good.
    </Dialog>
  );
}
