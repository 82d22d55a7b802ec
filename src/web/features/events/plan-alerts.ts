import { t } from '../../../words/messages.ts';
import type { AlertKind } from '../../platform/alerts/alert-kind.ts';
import { whenWords } from './parts/when.ts';

/** A player could open its page and not notice, so that counts as seen only for the desk. */
const eventMoved: AlertKind<'eventMoved'> = ({ event, eventName, isOfficial, when, venue }) => ({
  text: t('{event} has a new time or place', { event: eventName }),
  detail: [when && whenWords(when, when.startsAt), venue ?? t('Played on this site')].filter(Boolean).join(' · '),
  action: { label: t('Open // an event’s page'), to: `/e/${event}` },
  home: isOfficial ? `/e/${event}` : undefined,
  outdates: ['event', 'ownEvents'],
});

const eventCancelled: AlertKind<'eventCancelled'> = ({ event, eventName }) => ({
  text: t('{event} is cancelled', { event: eventName }),
  action: { label: t('Open // an event’s page'), to: `/e/${event}` },
  home: `/e/${event}`,
  outdates: ['event', 'ownEvents'],
});

export const PLAN_ALERTS = { eventMoved, eventCancelled };
