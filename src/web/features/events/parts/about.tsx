// When and where an event is, and what it costs.

import type { ReactNode } from 'react';
import { venueText } from '../../../../tournaments/setting-texts.ts';
import type { Settings } from '../../../../tournaments/settings.ts';
import { t } from '../../../../words/messages.ts';
import { urlOf } from '../../../platform/api/request.ts';
import { Links } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import styles from './about.module.css';
import { hasArrived } from './check-in.ts';
import { useEvent } from './event-context.tsx';
import { whenWords } from './when.ts';

export function whereWords({ play, venue }: Pick<Settings, 'play' | 'venue'>): string {
  return play === 'online' ? t('Played on this site') : venueText(venue);
}

export function seatWords(left: number): string {
  return t('{left, plural, =0 {Full, with a waiting list} one {# seat left} other {# seats left}}', { left });
}

/** Leaves out those that have no value. */
export function Details({ rows }: { rows: [label: string, value: string | undefined][] }): ReactNode {
  return (
    <dl className={styles.details}>
      {rows.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function EventDetails(): ReactNode {
  const { settings, schedule, seatsLeft, you } = useEvent().view;
  return (
    <Details
      rows={[
        [t('When'), schedule && whenWords(settings, schedule.startsAt)],
        [t('Where'), whereWords(settings)],
        [t('Entry fee'), settings.fee],
        [t('Seats // how many players an event takes'), you || seatsLeft === undefined ? '' : seatWords(seatsLeft)],
      ]}
    />
  );
}

export function CalendarLink(): ReactNode {
  const { code, stage } = useEvent().view;
  return (
    <a href={urlOf('calendarFile', { code })} download>
      {stage === 'cancelled' ? t('Cancel it in your calendar') : t('Add to your calendar')}
    </a>
  );
}

/** Under the join form, which has the details itself, or under a player's entry. */
export function About(): ReactNode {
  const { view } = useEvent();
  const { settings, schedule, stage, you } = view;
  const isWalkIn = hasArrived(view) && !settings.time;
  const isComing = (stage === 'registration' || stage === 'cancelled') && schedule !== undefined && !isWalkIn;
  if (!isComing && !settings.description && !(you && (settings.venue || settings.fee))) return null;
  return (
    <Panel title={t('About this event')}>
      {you && <EventDetails />}
      {settings.description && <p className={styles.description}>{settings.description}</p>}
      {isComing && (
        <Links aria-label={t('Calendar')}>
          <CalendarLink />
        </Links>
      )}
    </Panel>
  );
}
