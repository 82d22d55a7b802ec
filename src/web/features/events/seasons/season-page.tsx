import { type ReactNode, Suspense } from 'react';
import { Link, useSearchParams } from 'react-router';
import { type Label, msg, t } from '../../../../words/messages.ts';
import { lazyPart } from '../../../platform/site/on-demand.ts';
import { PageHeading } from '../../../ui/kit/panel.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { QueryTabs } from '../parts/query-tabs.tsx';
import { SeasonProvider, useSeason, useSeasonTable } from './season-context.tsx';
import { TableTab } from './table-tab.tsx';
import { progressWords } from './wording.ts';

const NightsTab = lazyPart(async () => (await import('./nights-tab.tsx')).NightsTab);
const SettingsTab = lazyPart(async () => (await import('./settings-tab.tsx')).SettingsTab);

function SeasonTabs(): ReactNode {
  const { season } = useSeason();
  const { name, club, settings } = season;
  const tabs: Record<string, Label> = {
    table: msg('Table // of a season'),
    nights: msg('Nights'),
    ...(settings && { settings: msg('Settings') }),
  };
  const asked = useSearchParams()[0].get('tab') ?? '';
  const tab = Object.hasOwn(tabs, asked) ? asked : 'table';
  return (
    <Page title={name}>
      <PageHeading
        title={name}
        lead={
          <>
            {club.code ? <Link to={`/c/${club.code}`}>{club.name}</Link> : club.name} · {progressWords(season)}
          </>
        }
      />
      <QueryTabs label={t('This season')} tabs={tabs} open={tab} />
      {tab === 'table' && <TableTab />}
      <Suspense>
        {tab === 'nights' && <NightsTab />}
        {tab === 'settings' && settings && <SettingsTab initial={settings} />}
      </Suspense>
    </Page>
  );
}

export function SeasonPage(): ReactNode {
  // Asked for beside the season, and not after it.
  useSeasonTable();
  return (
    <SeasonProvider>
      <SeasonTabs />
    </SeasonProvider>
  );
}
