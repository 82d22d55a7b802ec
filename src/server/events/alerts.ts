// An event's alerts follow from its facts. Each write nudges the event, and each node then works out whose have
// changed, so that one result costs two players' queries and not the hall's.
import { isDeepStrictEqual } from 'node:util';
import type { Alert } from '../../protocol/alerts.ts';
import type { Addressed } from '../base/alerts.ts';
import { listIn, prepared, type Slots } from '../storage/prepared.ts';
import type { EventsContext } from './context.ts';
import { callAlerts, noShowAlerts } from './desk-alerts.ts';
import { invitationAlerts } from './invitation-alerts.ts';
import { EVENTS_TOPIC, type Ledger } from './ledgers.ts';
import { cancellationAlerts, moveAlerts } from './plan-alerts.ts';
import { remembered } from './remembered.ts';
import { roundAlerts } from './round-alerts.ts';
import { seatAlerts } from './seat-alerts.ts';

/** Each gives its alerts for everyone in the event, who must be among `event_members` or its club's officials. */
const EVENT_ALERTS: ((ledger: Ledger) => Addressed[])[] = [
  roundAlerts,
  seatAlerts,
  callAlerts,
  noShowAlerts,
  invitationAlerts,
  moveAlerts,
  cancellationAlerts,
];

/** From its start. Stated in docs/playing-online.md. */
const CANCELLATION_TOLD_MS = 48 * 3_600_000;

type ByPlayer = Map<string, Alert[]>;

const alertsIn = remembered(
  ({ log, tournament }) => `${log.length} ${tournament.club?.stamp}`,
  (ledger) => {
    const byPlayer: ByPlayer = new Map();
    for (const kind of EVENT_ALERTS) {
      for (const [id, alert] of kind(ledger)) byPlayer.set(id, byPlayer.get(id)?.concat(alert) ?? [alert]);
    }
    return byPlayer;
  },
);

function changedBetween(before: ByPlayer, after: ByPlayer): string[] {
  const changed = [...before.keys()].filter((id) => !after.has(id));
  for (const [id, alerts] of after) {
    const earlier = before.get(id) ?? [];
    if (earlier.length !== alerts.length || alerts.some((alert, at) => !isDeepStrictEqual(alert, earlier[at]))) {
      changed.push(id);
    }
  }
  return changed;
}

const selectMembers = prepared((db, slot: Slots<{ playerIds: string[]; endedFrom: number }>) =>
  db
    .selectFrom('event_members')
    .innerJoin('events', 'code', 'event_code')
    .select(['code', 'player_id'])
    .where('player_id', 'in', listIn(db, slot('playerIds')))
    .where((row) => row.or([row('ended', '=', 0), row('starts_at', '>', slot('endedFrom'))]))
    .union(
      db
        .selectFrom('club_officials')
        .innerJoin('events', 'events.club_code', 'club_officials.club_code')
        .select(['code', 'player_id'])
        .where('player_id', 'in', listIn(db, slot('playerIds')))
        .where('ended', '=', 0),
    )
    .orderBy('code'),
);

const selectStages = prepared((db, slot: Slots<{ codes: string[] }>) =>
  db
    .selectFrom('tables')
    .select(['code', 'stage', 'start_by'])
    .where('code', 'in', listIn(db, slot('codes'))),
);

/** The facts say only that a table has opened. Its own row says whether it still waits, and until when. */
async function withTables({ db }: EventsContext, all: Addressed[]): Promise<Addressed[]> {
  const codes = all.flatMap(([, alert]) => (alert.code === 'tableWaiting' ? alert.params.table : []));
  if (codes.length === 0) return all;
  const tables = new Map((await selectStages(db, { codes })).map((row) => [row.code, row]));
  return all.flatMap(([id, alert]): Addressed[] => {
    if (alert.code !== 'tableWaiting') return [[id, alert]];
    const table = tables.get(alert.params.table);
    if (table?.stage === 'open') return [[id, { ...alert, endsAt: table.start_by ?? undefined }]];
    return table?.stage === 'playing' ? [[id, { ...alert, code: 'tableStarted', key: `${alert.key}:started` }]] : [];
  });
}

export function raiseEventAlerts(context: EventsContext): void {
  const { db, ledgers, alerts } = context;
  /** By event, while it has any. A ledger can leave the cache while its alerts are still on show. */
  const known = new Map<string, ByPlayer>();
  const catchUp = async (code: string): Promise<ByPlayer> => {
    const ledger = await ledgers.read(db, code);
    const [before = new Map(), after] = [known.get(code), ledger ? alertsIn(ledger) : new Map()];
    if (before !== after) alerts.refresh(changedBetween(before, after));
    if (after.size > 0) known.set(code, after);
    else known.delete(code);
    return after;
  };
  alerts.follow(EVENTS_TOPIC, async (code) => void (await catchUp(code)));
  alerts.addSource(async (playerIds) => {
    const events = new Map<string, ByPlayer>();
    const all: Addressed[] = [];
    const endedFrom = context.uptime.roomTime() - CANCELLATION_TOLD_MS;
    for (const { code, player_id } of await selectMembers(db, { playerIds, endedFrom })) {
      const byPlayer = events.get(code) ?? (await catchUp(code));
      events.set(code, byPlayer);
      for (const alert of byPlayer.get(player_id) ?? []) all.push([player_id, alert]);
    }
    return withTables(context, all);
  });
}
