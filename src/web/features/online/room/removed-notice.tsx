import { type ReactNode, useState } from 'react';
import { useTurnNotice } from '../../../platform/device/use-turn-notice.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { exitFrom, useRoom } from './room-context.ts';

const TITLE = 'You no longer have a seat';

export function RemovedNotice(): ReactNode {
  const exit = exitFrom(useRoom().info);
  const [open, setOpen] = useState(true);
  useTurnNotice(open ? TITLE : undefined);
  const actions = (
    <>
      <Button onClick={() => setOpen(false)}>Stay and watch</Button>
      <LinkButton variant="primary" to={exit.to}>
        {exit.label}
      </LinkButton>
    </>
  );
  return (
    <Dialog title={TITLE} open={open} onOpenChange={setOpen} actions={actions}>
      The host removed you from this table.
    </Dialog>
  );
}
