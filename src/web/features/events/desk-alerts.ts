import { sayName } from '../../../text/placeholder-names.ts';
import { t } from '../../../words/messages.ts';
import type { AlertKind } from '../../platform/alerts/alert-kind.ts';
import { atOwnTab } from './round-alerts.ts';

const judgeCall: AlertKind<'judgeCall'> = ({ event, eventName, name, table, others }) => ({
  text:
    table === undefined
      ? t('{name} calls a judge', { name: sayName(name) })
      : t('{name} calls a judge to table {table}', { name: sayName(name), table }),
  detail: others > 0 ? t('{others, plural, one {# more call waits} other {# more calls wait}}', { others }) : eventName,
  action: { label: t('See the calls'), to: `/e/${event}?tab=judging` },
  outdates: ['event'],
});

const noShow: AlertKind<'noShow'> = (params) => ({
  text: t('You were dropped for missing your game'),
  detail: t('{event}: see how to come back', { event: params.eventName }),
  ...atOwnTab(params),
});

export const DESK_ALERTS = { judgeCall, noShow };
