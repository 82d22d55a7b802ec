// Each kind of alert is worded by the feature that it belongs to.
import type { Alert, AlertCode } from '../../../protocol/alerts.ts';
import { DESK_ALERTS } from '../../features/events/desk-alerts.ts';
import { PLAN_ALERTS } from '../../features/events/plan-alerts.ts';
import { ROUND_ALERTS } from '../../features/events/round-alerts.ts';
import { invited } from '../../features/events/seasons/alerts.ts';
import { seatGiven } from '../../features/events/seat-alerts.ts';
import { SEARCH_ALERTS } from '../../features/online/search-alerts.ts';
import { PEOPLE_ALERTS } from '../../features/people/alerts.ts';
import type { AlertKind, Notice } from '../../platform/alerts/alert-kind.ts';

const KINDS: { [Code in AlertCode]: AlertKind<Code> } = {
  ...ROUND_ALERTS,
  seatGiven,
  ...PLAN_ALERTS,
  ...DESK_ALERTS,
  invited,
  ...SEARCH_ALERTS,
  ...PEOPLE_ALERTS,
};

/** Undefined for a kind that a newer server has added. */
export function noticeOf<Code extends AlertCode>({ code, params }: Alert<Code>): Notice | undefined {
  return KINDS[code]?.(params);
}
