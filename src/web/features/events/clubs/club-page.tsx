import { type ReactNode, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import type { ClubView } from '../../../../protocol/clubs.ts';
import { type Label, msg, t } from '../../../../words/messages.ts';
import { lazyPart } from '../../../platform/site/on-demand.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { PageHeading } from '../../../ui/kit/panel.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { clubWords } from '../parts/club-list.tsx';
import { QueryTabs } from '../parts/query-tabs.tsx';
import { ClubProvider, useClub } from './club-context.tsx';
import { ClubSettings } from './club-settings.tsx';
import { Invitation } from './invitation.tsx';
import { Officials } from './officials.tsx';
import { Overview } from './overview.tsx';
import { YourRecord } from './your-record.tsx';

const Roster = lazyPart(async () => (await import('./roster.tsx')).Roster);

function tabsOf({ role, you }: ClubView): Record<string, Label> {
  const isOfficial = role === 'organiser' || role === 'judge';
  return {
    club: msg('Club'),
    ...(you && { you: msg('You') }),
    ...(isOfficial && { roster: msg('Roster'), officials: msg('Officials') }),
    ...(role === 'organiser' && { settings: msg('Settings') }),
  };
}

function ClubTabs(): ReactNode {
  const { club } = useClub();
  const [search] = useSearchParams();
  const tabs = tabsOf(club);
  const [asked, linkKey] = [search.get('tab') ?? '', search.get('key')];
  const tab = Object.hasOwn(tabs, asked) ? asked : 'club';
  return (
    <Page title={club.name}>
      <PageHeading title={club.name} lead={clubWords(club)}>
        {club.role === 'organiser' && (
          <LinkButton variant="primary" to={`/events/new?club=${club.code}`}>
            {t('New event')}
          </LinkButton>
        )}
      </PageHeading>
      {linkKey === null ? (
        <>
          <QueryTabs label={t('This club')} tabs={tabs} open={tab} />
          {tab === 'club' && <Overview />}
          {tab === 'you' && club.you && <YourRecord you={club.you} />}
          <Suspense>{tab === 'roster' && <Roster />}</Suspense>
          {tab === 'officials' && <Officials />}
          {tab === 'settings' && <ClubSettings />}
        </>
      ) : (
        <Invitation linkKey={linkKey} />
      )}
    </Page>
  );
}

export function ClubPage(): ReactNode {
  return (
    <ClubProvider>
      <ClubTabs />
    </ClubProvider>
  );
}
