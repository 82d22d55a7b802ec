// What reaches a player wherever they are in the app.
import { present } from '../../core/assert.ts';
import { isClose } from '../../protocol/people.ts';
import type { Addressed } from '../base/alerts.ts';
import { challengeFor, challengesOf } from './challenges.ts';
import { type Circle, circleOf, requestsTo } from './circle.ts';
import { type Db, handleOf } from './pairs.ts';
import { privacyOf } from './privacy.ts';

export async function requestAlerts(db: Db, playerIds: string[]): Promise<Addressed[]> {
  const waiting = (await requestsTo(db, playerIds)).filter(({ declined_at }) => declined_at === null);
  return waiting.map(({ player_id, other_id, signed, at }) => [
    other_id,
    { code: 'friendRequest', key: `friend:${handleOf(other_id, player_id)}:${at}`, params: { name: signed } },
  ]);
}

/** One query, unless some of these players have a challenge to hear of. */
export async function challengeAlerts(db: Db, playerIds: string[]): Promise<Addressed[]> {
  const circles = new Map<string, Circle>();
  const alerts: Addressed[] = [];
  for (const stored of await challengesOf(db, playerIds)) {
    const { code, stage } = stored.table;
    const state = present(stored.table.challenge, 'challenge');
    const readerId = state === 'waiting' ? stored.other_id : stored.player_id;
    const hasStarted = state === 'accepted' && stage !== 'open';
    if (state === 'withdrawn' || hasStarted || !playerIds.includes(readerId)) continue;
    const circle = circles.get(readerId) ?? (await circleOf(db, readerId));
    circles.set(readerId, circle);
    const challenge = challengeFor(readerId, circle, stored);
    if (!challenge) continue;
    const key = `challenge:${code}:${state}`;
    const isSeen = isClose(challenge.person) && !(await privacyOf(db, readerId)).hidesPresence;
    alerts.push([
      readerId,
      state === 'waiting'
        ? { code: 'challenge', key, params: { ...challenge, isSeen }, endsAt: stored.endsAt }
        : { code: 'challengeAnswered', key, params: { table: code, name: challenge.person.name, state } },
    ]);
  }
  return alerts;
}
