// Limits on asking and challenging. They are counted in the database, so they hold across nodes and restarts.
import { Refusal } from '../base/services.ts';
import type { Trx } from '../storage/database.ts';
import type { Pace } from './limits.ts';
import type { Pair } from './pairs.ts';

const HOUR = 3_600_000;

/** Counts one more, or refuses with how long to wait. Call it with the player's account locked. */
export async function countApproach(trx: Trx, pair: Pair, kind: 'request' | 'challenge', paces: Pace[]): Promise<void> {
  const now = Date.now();
  const earlier = await trx
    .selectFrom('approaches')
    .select(['other_id', 'at'])
    .where('player_id', '=', pair.player_id)
    .where('kind', '=', kind)
    .where('at', '>', now - Math.max(...paces.map(({ within }) => within)))
    .orderBy('at', 'desc')
    .execute();
  for (const { most, within, toOnePerson } of paces) {
    const oldest = earlier.filter(({ other_id }) => !toOnePerson || other_id === pair.other_id)[most - 1];
    if (!oldest || oldest.at + within <= now) continue;
    const hours = Math.ceil((oldest.at + within - now) / HOUR);
    const params = { hours, days: hours > 24 ? Math.ceil(hours / 24) : 0 };
    throw new Refusal(429, { code: toOnePerson ? 'askedThemEnough' : 'askedEnough', params });
  }
  await trx
    .insertInto('approaches')
    .values({ ...pair, kind, at: now })
    .execute();
}
