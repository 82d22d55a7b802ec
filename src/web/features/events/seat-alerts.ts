import { t } from '../../../words/messages.ts';
import type { AlertKind } from '../../platform/alerts/alert-kind.ts';
import { atOwnTab } from './round-alerts.ts';

export const seatGiven: AlertKind<'seatGiven'> = (params) => ({
  text: t('You have a seat at {event}', { event: params.eventName }),
  detail: t('If you cannot come, leave it for the next in line.'),
  ...atOwnTab(params),
  outdates: ['ownEvents'],
});
