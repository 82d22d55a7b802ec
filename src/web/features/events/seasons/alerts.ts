import { t } from '../../../../words/messages.ts';
import type { AlertKind } from '../../../platform/alerts/alert-kind.ts';

export const invited: AlertKind<'invited'> = ({ event, eventName, rank }) => ({
  text: t('You are invited to {name}', { name: eventName }),
  detail: rank === undefined ? undefined : t('You have rank {rank} in the season’s table.', { rank }),
  action: { label: t('Open // an event’s page'), to: `/e/${event}?tab=you` },
  home: `/e/${event}`,
});
