import type { ReactNode } from 'react';
import type { EventSummary } from '../../../protocol/events.ts';
import { formatName } from '../../../tournaments/setting-words.ts';
import { messages, t } from '../../../words/messages.ts';
import { useApiQuery } from '../../platform/api/reads.ts';
import { Awaited } from '../../ui/kit/awaited.tsx';
import { LinkButton } from '../../ui/kit/button.tsx';
import { Grid } from '../../ui/kit/layout.tsx';
import { ItemText, List } from '../../ui/kit/list.tsx';
import { PageHeading, Panel } from '../../ui/kit/panel.tsx';
import { Page } from '../../ui/page/page.tsx';
import { CodeForm } from '../../ui/sharing/code-form.tsx';
import { YourClubs } from './clubs/your-clubs.tsx';
import { hasEnded, STAGE_NAMES } from './parts/wording.ts';

const ROLE_NAMES = messages({ organiser: 'organiser', judge: 'judge', player: 'player' });
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function EventList({ title, events }: { title: string; events: EventSummary[] }): ReactNode {
  if (events.length === 0) return null;
  return (
    <Panel title={title}>
      <List>
        {events.map(({ code, name, format, stage, role, madeAt }) => (
          <li key={code}>
            <ItemText
              detail={`${t(STAGE_NAMES[stage])} · ${formatName(format)} · ${t(ROLE_NAMES[role])} · ${WHEN.format(madeAt)}`}
            >
              <b>{name}</b>
            </ItemText>
            <LinkButton to={`/e/${code}`} aria-label={t('Open {name}', { name })}>
              {t('Open // a button: show it')}
            </LinkButton>
          </li>
        ))}
      </List>
    </Panel>
  );
}

export function EventsPage(): ReactNode {
  const query = useApiQuery('ownEvents');
  const events = query.data ?? [];
  return (
    <Page title={t('Events')}>
      <PageHeading title={t('Mythos events')} />
      <EventList title={t('Your events')} events={events.filter(({ stage }) => !hasEnded(stage))} />
      <YourClubs />
      <Grid align="stretch">
        <Panel title={t('Run one')}>
          <p>{t('Swiss rounds and a Top Cut for 4 to 2,048 players, with paper cards or on this site.')}</p>
          <LinkButton variant="primary" to="/events/new">
            {t('New event')}
          </LinkButton>
        </Panel>
        <Panel title={t('Play in one')}>
          <p>{t('Type the code that the organiser shows, or paste the link.')}</p>
          <CodeForm of="event" />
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
      {query.error && <Awaited query={query} />}
      <EventList title={t('Past events')} events={events.filter(({ stage }) => hasEnded(stage))} />
    </Page>
  );
}
