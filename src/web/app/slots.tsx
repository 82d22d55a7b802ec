import type { ComponentType, ReactNode } from 'react';
import { AccountLink } from '../features/account/account-link.tsx';
import { HeaderSettings } from '../features/settings/header-settings.tsx';
import { HAS_SERVER } from '../platform/site/site.ts';
import { MenuSlot } from '../play/table/menu-slot.ts';
import { HeaderSlot } from '../ui/page/header-slot.ts';

const HEADER_TOOLS = (
  <>
    {HAS_SERVER && <AccountLink />}
    <HeaderSettings />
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
