import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useTurnNotice } from '../../../platform/device/use-turn-notice.ts';
import { Button } from '../../../ui/kit/button.tsx';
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
      <Button variant="primary" asChild>
        <Link to={exit.to}>{exit.label}</Link>
      </Button>
    </>
  );
  return (
    <Dialog title={TITLE} open={open} onOpenChange={setOpen} actions={actions}>
      The host removed you from this table.
    </Dialog>
  );
}
