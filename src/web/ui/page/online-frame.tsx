import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import { messages, t } from '../../../words/messages.ts';
import { Button } from '../kit/button.tsx';
import { Note } from '../kit/note.tsx';
import { PageHeading, Panel } from '../kit/panel.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { Hint } from '../kit/text.tsx';
import { Page } from './page.tsx';

const TABS = messages({
  '/online': 'Play // the tab for finding a game',
  '/history': 'History',
  '/leaderboard': 'Leaderboard',
  '/account': 'Account',
});

export function Frame({ title, tool, children }: { title: string; tool?: ReactNode; children: ReactNode }): ReactNode {
  const { search } = useLocation();
  return (
    <Page title={title}>
      <Tabs label={t('Online play')}>
        {Object.entries(TABS).map(([pathname, label]) => (
          <NavLink key={pathname} to={{ pathname, search }}>
            {t(label)}
          </NavLink>
        ))}
      </Tabs>
      <PageHeading title={title}>{tool}</PageHeading>
      {children}
    </Page>
  );
}

/** Stands in for what a query has yet to bring. */
export function Awaited({ query }: { query: { error: Error | null; refetch(): unknown } }): ReactNode {
  if (!query.error) {
    return <Hint role="status">{t('Loading…')}</Hint>;
  }
  return (
    <Panel alone>
      <Note tone="bad">{query.error.message}</Note>
      <Button onClick={() => query.refetch()}>{t('Try again')}</Button>
    </Panel>
  );
}
