import type { ReactNode } from 'react';
import Cog from '~icons/game-icons/cog';
import { IconButton } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';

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
