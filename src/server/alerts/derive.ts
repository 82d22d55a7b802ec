import { StoreUnavailable } from '../../host/services.ts';
import type { Alert } from '../../protocol/alerts.ts';
import type { AlertSource } from '../base/alerts.ts';
import type { Services } from '../base/services.ts';
import { type Dismissal, deleteDismissals, readDismissals } from './dismissals.ts';
import { LIMITS, TIMES } from './limits.ts';

function deadlineOf({ endsAt }: Alert): number {
  return endsAt ?? Number.MAX_SAFE_INTEGER;
}

/** What each of these players is to be shown now, the soonest deadline first. */
export async function derive(
  { db, log, uptime }: Pick<Services, 'db' | 'log' | 'uptime'>,
  sources: AlertSource[],
  playerIds: string[],
): Promise<Map<string, Alert[]>> {
  // Read first, so that a dismissal whose alert no source gives has surely lost its cause.
  const dismissals = await readDismissals(db, { playerIds });
  const byKey = new Map(playerIds.map((id) => [id, new Map<string, Alert>()]));
  let isWhole = true;
  for (const source of sources) {
    try {
      for (const [playerId, alert] of await source(playerIds)) byKey.get(playerId)?.set(alert.key, alert);
    } catch (err) {
      if (err instanceof StoreUnavailable) throw err;
      isWhole = false;
      log.error({ err }, 'one kind of alert could not be derived, and the others are sent');
    }
  }
  const rows: Dismissal[] = [];
  for (const row of dismissals) {
    const hasCause = byKey.get(row.player_id)?.delete(row.key);
    if (isWhole && !hasCause && uptime.now() - row.at > TIMES.dismissalKept) rows.push(row);
  }
  if (rows.length > 0) await deleteDismissals(db, { rows });
  const inOrder = (alerts: Iterable<Alert>): Alert[] =>
    [...alerts].sort((one, other) => deadlineOf(one) - deadlineOf(other)).slice(0, LIMITS.alertsPerPlayer);
  return new Map([...byKey].map(([id, alerts]) => [id, inOrder(alerts.values())]));
}
