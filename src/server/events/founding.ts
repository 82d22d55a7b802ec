import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Settings } from '../../tournaments/settings.ts';
import type { Official } from '../../tournaments/tournament.ts';
import { tooOften } from '../base/limits.ts';
import type { Trx } from '../storage/database.ts';
import { newCode } from '../tables/storage/table-store.ts';
import { newKey } from './commands.ts';
import { insertEvent } from './ledgers.ts';

/** Stated in docs/events.md. */
export const NEW_EVENTS_AN_HOUR = 30;

/** Counts a player's new event, however they asked for it, and refuses one too many. */
export function newEventCounter(): (playerId: string) => Promise<void> {
  const counts = new RateLimiterMemory({ points: NEW_EVENTS_AN_HOUR, duration: 3600 });
  return async (playerId) => {
    const { consumedPoints, msBeforeNext } = await counts.penalty(playerId);
    if (consumedPoints > NEW_EVENTS_AN_HOUR) throw tooOften('tooManyRequests', msBeforeNext);
  };
}

/** Returns its code. */
export async function foundEvent(trx: Trx, settings: Settings, organiser: Official, club?: string): Promise<string> {
  const code = newCode();
  await insertEvent(trx, code, { kind: 'founded', format: 1, settings, seed: newKey(), organiser, judgeKey: newKey() });
  if (club) await trx.updateTable('events').set({ club_code: club }).where('code', '=', code).execute();
  return code;
}
