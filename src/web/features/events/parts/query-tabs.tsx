import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type Label, t } from '../../../../words/messages.ts';
import { Tabs } from '../../../ui/kit/tabs.tsx';

interface QueryTabsProps {
  label: string;
  tabs: Record<string, Label>;
  open: string | undefined;
}

/** Tabs that are named in the address, as `?tab=`. Back leaves the page, and does not step through them. */
export function QueryTabs({ label, tabs, open }: QueryTabsProps): ReactNode {
  return (
    <Tabs label={label}>
      {Object.entries(tabs).map(([key, name]) => (
        <Link key={key} to={`?tab=${key}`} replace preventScrollReset aria-current={key === open ? 'page' : undefined}>
          {t(name)}
        </Link>
      ))}
    </Tabs>
  );
}
