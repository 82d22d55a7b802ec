import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { LinkButton } from '../../ui/kit/button.tsx';
import { Grid } from '../../ui/kit/layout.tsx';
import { PageHeading, Panel } from '../../ui/kit/panel.tsx';
import { Page } from '../../ui/page/page.tsx';
import { CodeForm } from '../../ui/sharing/code-form.tsx';
import { YourClubs } from './clubs/your-clubs.tsx';
import { OwnEvents } from './finding/own-events.tsx';

export function EventsPage(): ReactNode {
  return (
    <Page title={t('Events')}>
      <PageHeading title={t('Mythos events')} />
      <OwnEvents which="open" />
      <YourClubs />
      <Grid min={260} align="stretch">
        <Panel title={t('Run one')}>
          <p>{t('Swiss rounds and a Top Cut for 4 to 2,048 players, with paper cards or on this site.')}</p>
          <LinkButton variant="primary" to="/events/new">
            {t('New event')}
          </LinkButton>
        </Panel>
        <Panel title={t('Play in one')}>
          <p>{t('Type the code that the organiser shows, or paste the link.')}</p>
          <CodeForm of="event" />
          <LinkButton to="/events/find">{t('Find an event')}</LinkButton>
        </Panel>
        <Panel title={t('Clubs')}>
          <p>{t('For a store or a team: a page, co-organisers, a roster of regulars, and seasons.')}</p>
          <LinkButton to="/clubs">{t('Start or find a club')}</LinkButton>
        </Panel>
        <Panel title={t('Scorekeeper')}>
          <p>{t('For any game with paper cards: rounds, Missions, Chakra, points, the Edge and a chess clock.')}</p>
          <LinkButton to="/scorekeeper">{t('Open the scorekeeper')}</LinkButton>
        </Panel>
      </Grid>
      <OwnEvents which="ended" />
    </Page>
  );
}
