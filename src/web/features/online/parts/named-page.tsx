import type { ReactNode } from 'react';
import { useAccount } from '../../../platform/api/use-account.ts';
import { PageHeading } from '../../../ui/kit/panel.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { NeedsName } from '../../../ui/sign-in/needs-name.tsx';

/** Shows a page of its own, asking for a name, until there is one. */
export function NamedPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { account } = useAccount();
  if (account) return children;
  return (
    <Page title={title}>
      <PageHeading title={title} />
      <NeedsName>{null}</NeedsName>
    </Page>
  );
}
