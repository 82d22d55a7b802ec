import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import { Button } from '../kit/button.tsx';
import { Note } from '../kit/note.tsx';
import { Page } from './page.tsx';
import styles from './sections.module.css';

const TABS = { '/online': 'Play', '/history': 'History', '/leaderboard': 'Leaderboard', '/account': 'Account' };

export function Frame({ title, tool, children }: { title: string; tool?: ReactNode; children: ReactNode }): ReactNode {
  const { search } = useLocation();
  return (
    <Page title={title}>
      <nav className={styles.tabs} aria-label="Online play">
        {Object.entries(TABS).map(([pathname, label]) => (
          <NavLink key={pathname} to={{ pathname, search }}>
            {label}
          </NavLink>
        ))}
      </nav>
      <div className={styles.heading}>
        <h1>{title}</h1>
        {tool}
      </div>
      {children}
    </Page>
  );
}

/** Stands in for what a query has yet to bring. */
export function Awaited({ query }: { query: { error: Error | null; refetch(): unknown } }): ReactNode {
  if (!query.error) {
    return (
      <p className={styles.hint} role="status">
        Loading…
      </p>
    );
  }
  return (
    <div className={styles.welcome}>
      <Note tone="bad">{query.error.message}</Note>
      <Button onClick={() => query.refetch()}>Try again</Button>
    </div>
  );
}
