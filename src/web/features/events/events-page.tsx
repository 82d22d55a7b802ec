import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { EventSummary } from '../../../protocol/events.ts';
import { useApiQuery } from '../../platform/api/reads.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Awaited } from '../../ui/page/online-frame.tsx';
import { Page } from '../../ui/page/page.tsx';
import { CodeForm } from '../../ui/sharing/code-form.tsx';
import styles from './parts/events.module.css';
import { Panel } from './parts/parts.tsx';
import { FORMAT_NAMES, hasEnded, STAGE_NAMES } from './parts/wording.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function EventList({ title, events }: { title: string; events: EventSummary[] }): ReactNode {
  if (events.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className={styles.list}>
        {events.map(({ code, name, format, stage, role, madeAt }) => (
          <li key={code}>
            <div className={styles.grow}>
              <b>{name}</b>
              <p className={styles.hint}>
                {STAGE_NAMES[stage]} · {FORMAT_NAMES[format]} · {role} · {WHEN.format(madeAt)}
              </p>
            </div>
            <Button asChild>
              <Link to={`/e/${code}`} aria-label={`Open ${name}`}>
                Open
              </Link>
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function EventsPage(): ReactNode {
  const query = useApiQuery('ownEvents');
  const events = query.data ?? [];
  return (
    <Page title="Events">
      <h1 className={styles.title}>Mythos events</h1>
      <EventList title="Your events" events={events.filter(({ stage }) => !hasEnded(stage))} />
      <div className={styles.ways}>
        <Panel title="Run one">
          <p>Swiss rounds and a Top Cut for 4 to 2,048 players, with paper cards or on this site.</p>
          <Button variant="primary" asChild>
            <Link to="/events/new">New event</Link>
          </Button>
        </Panel>
        <Panel title="Play in one">
          <p>Type the code that the organiser shows, or paste the link.</p>
          <CodeForm of="event" />
        </Panel>
        <Panel title="Scorekeeper">
          <p>For any game with paper cards: rounds, Missions, Chakra, points, the Edge and a chess clock.</p>
          <Button asChild>
            <Link to="/scorekeeper">Open the scorekeeper</Link>
          </Button>
        </Panel>
      </div>
      {query.error && <Awaited query={query} />}
      <EventList title="Past events" events={events.filter(({ stage }) => hasEnded(stage))} />
    </Page>
  );
}
