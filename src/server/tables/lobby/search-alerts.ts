// A search goes on wherever its player is in the app. Their pages answer the server's roll call, which no throttled
// timer delays, and the server renews the search for them.
import type { FastifyInstance } from 'fastify';
import type { Alert, AlertValues } from '../../../protocol/alerts.ts';
import { RENEW_MS } from '../../../protocol/quick-match.ts';
import type { Addressed } from '../../base/alerts.ts';
import { repeatWhileListening } from '../../base/repeat.ts';
import { listIn, prepared, type Slots } from '../../storage/prepared.ts';
import type { TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import { renew, type SearchRow, statusOf } from './searches.ts';

const selectSearches = prepared((db, slot: Slots<{ playerIds: string[] }>) =>
  db
    .selectFrom('searches')
    .selectAll()
    .where('player_id', 'in', listIn(db, slot('playerIds'))),
);

const selectUnsettled = prepared((db, slot: Slots<{ since: number }>) =>
  db
    .selectFrom('searches')
    .leftJoin('tables', 'code', 'table_code')
    .select('player_id')
    .where('seen_until', '>', slot('since'))
    .where((row) => row.or([row('stage', 'is', null), row('stage', 'in', ['open', 'closed'])])),
);

/** Both counts include whoever is told them. */
async function countCrowd({ db, now, alerts }: TablesContext): Promise<AlertValues['searching']> {
  const { count } = await db
    .selectFrom('searches')
    .select((row) => row.fn.countAll<number>().as('count'))
    .where('table_code', 'is', null)
    .where('seen_until', '>', now())
    .executeTakeFirstOrThrow();
  const searching = Math.max(1, count);
  return { searching, about: Math.max(searching, await alerts.countAbout()) };
}

async function alertsOf(context: TablesContext, playerIds: string[]): Promise<Addressed[]> {
  let crowd: AlertValues['searching'] | undefined;
  const alertFor = async (search: SearchRow): Promise<Alert | undefined> => {
    const status = await statusOf(context, search);
    const key = `search:${search.since}`;
    if (status.state === 'paired') {
      // A paired search's lease ends with the time to confirm.
      const [table, endsAt] = [status.code, search.seen_until];
      return { code: 'opponentFound', key: `table:${table}`, params: { table }, endsAt };
    }
    if (status.state === 'idle') {
      return status.lost && { code: 'searchLost', key: `${key}:lost`, params: { why: status.lost } };
    }
    if (status.state !== 'searching') return undefined;
    crowd ??= await countCrowd(context);
    return { code: 'searching', key, params: crowd };
  };
  const all: Addressed[] = [];
  for (const search of await selectSearches(context.db, { playerIds })) {
    const alert = await alertFor(search);
    if (alert) all.push([search.player_id, alert]);
  }
  return all;
}

export function raiseSearchAlerts(server: FastifyInstance, context: TablesContext): void {
  const { db, now, alerts } = context;
  alerts.addSource((playerIds) => alertsOf(context, playerIds));
  repeatWhileListening(server, RENEW_MS, async () => {
    // A little past the loss of a place, so that its player is told.
    const rows = await selectUnsettled(db, { since: now() - TIMES.placeKept - TIMES.searchLease });
    const playerIds = rows.map(({ player_id }) => player_id);
    await Promise.all(alerts.callRoll(playerIds, TIMES.searchLease).map((id) => renew(context, id)));
    alerts.refresh(playerIds);
  });
}
