import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { EventView } from '../../../protocol/events.ts';
import { hasEnded } from '../../../tournaments/tournament.ts';
import { type Label, msg, t } from '../../../words/messages.ts';
import { lazyPart } from '../../platform/site/on-demand.ts';
import { Note } from '../../ui/kit/note.tsx';
import { PageHeading } from '../../ui/kit/panel.tsx';
import { Page } from '../../ui/page/page.tsx';
import { DESK_TABS, type DeskTab } from './desk/tabs.ts';
import { EventProvider, useEvent } from './parts/event-context.tsx';
import { NightOf, SeedingRule } from './parts/event-seasons.tsx';
import { QueryTabs } from './parts/query-tabs.tsx';
import { whenWords } from './parts/when.ts';
import { eventWords, STAGE_NAMES } from './parts/wording.ts';
import { Invitation } from './player/invitation.tsx';
import { You } from './player/you.tsx';
import { Pairings } from './results/pairings.tsx';
import { Standings } from './results/standings.tsx';

const Desk = lazyPart(async () => (await import('./desk/desk.tsx')).Desk);
const Warnings = lazyPart(async () => (await import('./desk/warnings.tsx')).Warnings);

function tabsOf({ role, you, rounds, stage }: EventView): Record<string, Label> {
  const { settings, log, ...daily } = DESK_TABS;
  const isOver = hasEnded(stage);
  return {
    ...(role && daily),
    ...((you ?? !isOver) && { you: msg(you ? 'You' : role ? 'Play too' : 'Join') }),
    ...((rounds.length > 0 || stage === 'building') && { pairings: msg('Pairings') }),
    ...(rounds.length > 0 && { standings: msg('Standings') }),
    ...(role && { log }),
    ...(role === 'organiser' && !isOver && { settings }),
  };
}

const isDeskTab = (tab = ''): tab is DeskTab => tab in DESK_TABS;

function EventTabs(): ReactNode {
  const { view, isStale } = useEvent();
  const [search] = useSearchParams();
  const tabs = tabsOf(view);
  const asked = search.get('tab') ?? '';
  const tab = Object.hasOwn(tabs, asked) ? asked : Object.keys(tabs)[0];
  // Deferred, since React would hold the desk back for 300 ms once it had been waited for.
  const deskTab = useDeferredValue(isDeskTab(tab) ? tab : null, null);
  const { name } = view.settings;
  return (
    <Page title={name}>
      <PageHeading
        title={name}
        lead={
          <>
            <b>{t(STAGE_NAMES[view.stage])}</b> · {eventWords(view)}
            {view.club && (
              <>
                {' · '}
                <Link to={`/c/${view.club.code}`}>{view.club.name}</Link>
              </>
            )}
            <NightOf />
            {view.schedule && tab !== 'you' && ` · ${whenWords(view.settings, view.schedule.startsAt)}`}
          </>
        }
      />
      {isStale && (
        <Note tone="warning">{t('The server is not answering. This page keeps trying, and may be out of date.')}</Note>
      )}
      {search.has('judge') || search.has('entry') ? (
        <Invitation />
      ) : (
        <>
          <QueryTabs label={t('This event')} tabs={tabs} open={tab} />
          {/* Also where their causes are: players are added, and results corrected. */}
          <Suspense>
            {view.role && (tab === 'players' || tab === 'pairings') && <Warnings isAtPlayers={tab === 'players'} />}
          </Suspense>
          {tab === 'you' && <You />}
          {tab === 'pairings' && <Pairings />}
          {tab === 'standings' && <Standings />}
          {!isDeskTab(tab) && <SeedingRule />}
          <Suspense>{isDeskTab(tab) && deskTab && <Desk tab={deskTab} />}</Suspense>
        </>
      )}
    </Page>
  );
}

export function EventPage(): ReactNode {
  return (
    <EventProvider>
      <EventTabs />
    </EventProvider>
  );
}
