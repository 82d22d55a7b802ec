import type { ReactNode } from 'react';
import Cog from '~icons/game-icons/cog';
import { IconButton } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';

export function SettingsDialog({ children }: { children: ReactNode }): ReactNode {
  const trigger = (
    <IconButton label="Settings">
      <Cog aria-hidden />
    </IconButton>
  );
  return (
    <Dialog title="Settings" trigger={trigger}>
      {children}
    </Dialog>
  );
}
