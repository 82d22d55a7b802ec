import type { ReactNode } from 'react';
import type { EventSummary } from '../../../protocol/events.ts';
import { useApiQuery } from '../../platform/api/reads.ts';
import { LinkButton } from '../../ui/kit/button.tsx';
import { Grid } from '../../ui/kit/layout.tsx';
import { ItemText, List } from '../../ui/kit/list.tsx';
import { PageHeading, Panel } from '../../ui/kit/panel.tsx';
import { Awaited } from '../../ui/page/online-frame.tsx';
import { Page } from '../../ui/page/page.tsx';
import { CodeForm } from '../../ui/sharing/code-form.tsx';
import { FORMAT_NAMES, hasEnded, STAGE_NAMES } from './parts/wording.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function EventList({ title, events }: { title: string; events: EventSummary[] }): ReactNode {
  if (events.length === 0) return null;
  return (
    <Panel title={title}>
      <List>
        {events.map(({ code, name, format, stage, role, madeAt }) => (
          <li key={code}>
            <ItemText detail={`${STAGE_NAMES[stage]} · ${FORMAT_NAMES[format]} · ${role} · ${WHEN.format(madeAt)}`}>
              <b>{name}</b>
            </ItemText>
            <LinkButton to={`/e/${code}`} aria-label={`Open ${name}`}>
              Open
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
    <Page title="Events">
      <PageHeading title="Mythos events" />
      <EventList title="Your events" events={events.filter(({ stage }) => !hasEnded(stage))} />
      <Grid align="stretch">
        <Panel title="Run one">
          <p>Swiss rounds and a Top Cut for 4 to 2,048 players, with paper cards or on this site.</p>
          <LinkButton variant="primary" to="/events/new">
            New event
          </LinkButton>
        </Panel>
        <Panel title="Play in one">
          <p>Type the code that the organiser shows, or paste the link.</p>
          <CodeForm of="event" />
        </Panel>
        <Panel title="Scorekeeper">
          <p>For any game with paper cards: rounds, Missions, Chakra, points, the Edge and a chess clock.</p>
          <LinkButton to="/scorekeeper">Open the scorekeeper</LinkButton>
        </Panel>
      </Grid>
      {query.error && <Awaited query={query} />}
      <EventList title="Past events" events={events.filter(({ stage }) => hasEnded(stage))} />
    </Page>
  );
}
