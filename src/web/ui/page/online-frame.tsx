import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import { messages, t } from '../../../words/messages.ts';
import { PageHeading } from '../kit/panel.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { Page } from './page.tsx';

const TABS = messages({
  '/online': 'Play // the tab for finding a game',
  '/friends': 'Friends',
  '/history': 'History',
  '/leaderboard': 'Leaderboard',
  '/account': 'Account',
});

export function OnlineFrame({
  title,
  tool,
  children,
}: {
  title: string;
  tool?: ReactNode;
  children: ReactNode;
}): ReactNode {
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
