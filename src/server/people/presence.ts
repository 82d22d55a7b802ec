// The one place that tells a person where another is.
import { isClose, type Presence } from '../../protocol/people.ts';
import { listIn, prepared, type Slots } from '../storage/prepared.ts';
import type { TablesContext } from '../tables/common/context.ts';
import type { Circle } from './circle.ts';

const selectHiding = prepared((db, slot: Slots<{ ids: string[] }>) =>
  db
    .selectFrom('privacy')
    .select('player_id')
    .where('player_id', 'in', listIn(db, slot('ids')))
    .where('hides_presence', '=', 1),
);

const selectPlaying = prepared((db, slot: Slots<{ ids: string[]; now: number }>) =>
  db
    .selectFrom('presence')
    .select('player_id')
    .where('player_id', 'in', listIn(db, slot('ids')))
    .where('seen_until', '>', slot('now'))
    .where(({ eb, selectFrom }) =>
      eb(selectFrom('tables').select('stage').whereRef('code', '=', 'table_code'), '=', 'playing'),
    ),
);

/** By account id, of those whose presence this reader may see. */
export async function presenceIn(
  { db, now, alerts, blocks }: TablesContext,
  circle: Circle,
  readerId: string,
): Promise<Map<string, Presence>> {
  const close = [...circle].flatMap(([id, person]) => (isClose(person) ? id : []));
  if (close.length === 0) return new Map();
  const hiding = (await selectHiding(db, { ids: close })).map(({ player_id }) => player_id);
  const unseen = new Set([...hiding, ...(await blocks.apartFrom(db, readerId))]);
  const ids = close.filter((id) => !unseen.has(id));
  const presence = new Map([...(await alerts.aboutAmong(ids))].map((id): [string, Presence] => [id, 'about']));
  for (const { player_id } of await selectPlaying(db, { ids, now: now() })) presence.set(player_id, 'playing');
  return presence;
}
