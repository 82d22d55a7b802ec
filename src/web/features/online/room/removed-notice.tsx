import { type ReactNode, useState } from 'react';
import { t } from '../../../../words/messages.ts';
import { useTurnNotice } from '../../../platform/device/use-turn-notice.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { exitFrom, useRoom } from './room-context.ts';

export function RemovedNotice(): ReactNode {
  const exit = exitFrom(useRoom().info);
  const [open, setOpen] = useState(true);
  const title = t('You no longer have a seat');
  useTurnNotice(open ? title : undefined);
  const actions = (
    <>
      <Button onClick={() => setOpen(false)}>{t('Stay and watch')}</Button>
      <LinkButton variant="primary" to={exit.to}>
        {exit.label}
      </LinkButton>
    </>
  );
  return (
    <Dialog title={title} open={open} onOpenChange={setOpen} actions={actions}>
      {t('The host removed you from this table.')}
    </Dialog>
  );
}
