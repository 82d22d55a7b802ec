import type { ReactNode } from 'react';
import { useAccount } from '../../../platform/api/use-account.ts';
import { Page } from '../../../ui/page/page.tsx';
import { NeedsName } from '../../../ui/sign-in/needs-name.tsx';
import styles from './online.module.css';

/** Shows a page of its own, asking for a name, until there is one. */
export function NamedPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { account } = useAccount();
  if (account) return children;
  return (
    <Page title={title}>
      <h1 className={styles.centredTitle}>{title}</h1>
      <NeedsName>{null}</NeedsName>
    </Page>
  );
}
