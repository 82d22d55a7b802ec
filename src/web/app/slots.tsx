import { type ComponentType, type ReactNode, Suspense } from 'react';
import { AccountLink } from '../features/account/account-link.tsx';
import { SettingsDialog } from '../features/settings/settings-dialog.tsx';
import { lazyPart } from '../platform/site/on-demand.ts';
import { HAS_SERVER } from '../platform/site/site.ts';
import { MenuSlot } from '../play/table/menu-slot.ts';
import { HeaderSlot } from '../ui/page/header-slot.ts';

const SettingsFields = lazyPart(async () => (await import('../features/settings/settings-button.tsx')).SettingsFields);

const HEADER_TOOLS = (
  <>
    {HAS_SERVER && <AccountLink />}
    <SettingsDialog>
      <Suspense>
        <SettingsFields />
      </Suspense>
    </SettingsDialog>
  </>
);

async function loadMenuItems(): Promise<ComponentType<{ game: string }>> {
  return (await import('./menu-items.tsx')).MenuItems;
}

/** Hands features' pieces to the lower layers, which cannot import them. */
export function Slots({ children }: { children: ReactNode }): ReactNode {
  return (
    <HeaderSlot value={HEADER_TOOLS}>
      <MenuSlot value={loadMenuItems}>{children}</MenuSlot>
    </HeaderSlot>
  );
}
