import { type ReactNode, useDeferredValue } from 'react';
import { z } from 'zod';
import { t } from '../../../../words/messages.ts';
import { nextPage, useApiPages } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import { PageHeading, Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { SearchField } from '../../../ui/kit/text-field.tsx';
import { useLastingState } from '../../../ui/kit/use-lasting-state.ts';
import { Page } from '../../../ui/page/page.tsx';
import { CodeForm } from '../../../ui/sharing/code-form.tsx';
import { ClubList } from '../parts/club-list.tsx';
import { YourClubs } from './your-clubs.tsx';

function ListedClubs(): ReactNode {
  const [typed, setTyped] = useLastingState('club search', z.string(), '');
  const params = { sought: useDeferredValue(typed.trim()) };
  const query = useApiPages('listedClubs', params, nextPage(params));
  const clubs = query.data?.pages.flatMap((page) => page.clubs);
  return (
    <Panel title={t('Listed clubs')}>
      <SearchField label={t('Name or place')} maxLength={100} value={typed} onText={setTyped} />
      {clubs ? <ClubList clubs={clubs} /> : <Awaited query={query} />}
      {clubs?.length === 0 && (
        <Hint>{params.sought ? t('Nothing fits that.') : t('No club is listed on this server yet.')}</Hint>
      )}
      {query.hasNextPage && (
        <Button onClick={() => query.fetchNextPage({ cancelRefetch: false })}>{t('Show more')}</Button>
      )}
    </Panel>
  );
}

export function ClubsPage(): ReactNode {
  return (
    <Page title={t('Clubs')}>
      <PageHeading title={t('Clubs')} />
      <YourClubs />
      <Grid align="stretch">
        <Panel title={t('Start one')}>
          <p>{t('For a store or a team: a page, co-organisers, a roster of regulars, and seasons.')}</p>
          <LinkButton variant="primary" to="/clubs/new">
            {t('New club')}
          </LinkButton>
        </Panel>
        <Panel title={t('Open one')}>
          <p>{t('Type the club’s code, or paste its link.')}</p>
          <CodeForm of="club" />
        </Panel>
      </Grid>
      <ListedClubs />
    </Page>
  );
}
