import { lazy, type ReactNode, Suspense } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { EventView } from '../../../protocol/events.ts';
import { Note } from '../../ui/kit/note.tsx';
import { Page } from '../../ui/page/page.tsx';
import { DESK_TABS, type DeskTab } from './desk/tabs.ts';
import styles from './event-page.module.css';
import { EventProvider, useEvent } from './parts/event-context.tsx';
import shared from './parts/events.module.css';
import { eventWords, hasEnded, STAGE_NAMES } from './parts/wording.ts';
import { Invitation } from './player/joining.tsx';
import { You } from './player/you.tsx';
import { Pairings } from './results/pairings.tsx';
import { Standings } from './results/standings.tsx';

const Desk = lazy(async () => ({ default: (await import('./desk/desk.tsx')).Desk }));

function tabsOf({ role, you, rounds, stage }: EventView): Record<string, string> {
  const { settings, log, ...daily } = DESK_TABS;
  const isOver = hasEnded(stage);
  return {
    ...(role && daily),
    ...((you ?? !isOver) && { you: you ? 'You' : role ? 'Play too' : 'Join' }),
    ...((rounds.length > 0 || stage === 'building') && { pairings: 'Pairings' }),
    ...(rounds.length > 0 && { standings: 'Standings' }),
    ...(role && { log }),
    ...(role === 'organiser' && !isOver && { settings }),
  };
}

function Tabs(): ReactNode {
  const { view, isStale } = useEvent();
  const [search] = useSearchParams();
  const tabs = tabsOf(view);
  const asked = search.get('tab') ?? '';
  const tab = Object.hasOwn(tabs, asked) ? asked : Object.keys(tabs)[0];
  const { name } = view.settings;
  return (
    <Page title={name}>
      <div className={styles.heading}>
        <h1>{name}</h1>
        <p className={shared.hint}>
          <b>{STAGE_NAMES[view.stage]}</b> · {eventWords(view)}
        </p>
      </div>
      {isStale && (
        <Note tone="warning">The server is not answering. This page keeps trying, and may be out of date.</Note>
      )}
      {search.has('judge') || search.has('entry') ? (
        <Invitation />
      ) : (
        <>
          <nav className={styles.tabs} aria-label="This event">
            {Object.entries(tabs).map(([key, label]) => (
              <Link
                key={key}
                to={`?tab=${key}`}
                replace
                preventScrollReset
                aria-current={key === tab ? 'page' : undefined}
              >
                {label}
              </Link>
            ))}
          </nav>
          {tab === 'you' && <You />}
          {tab === 'pairings' && <Pairings />}
          {tab === 'standings' && <Standings />}
          <Suspense>{tab !== undefined && tab in DESK_TABS && <Desk tab={tab as DeskTab} />}</Suspense>
        </>
      )}
    </Page>
  );
}

export function EventPage(): ReactNode {
  return (
    <EventProvider>
      <Tabs />
    </EventProvider>
  );
}
