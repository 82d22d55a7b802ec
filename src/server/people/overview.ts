import type { People } from '../../protocol/people.ts';
import type { TablesContext } from '../tables/common/context.ts';
import { challengeFor, challengesOf } from './challenges.ts';
import { circleOf } from './circle.ts';
import { presenceIn } from './presence.ts';
import { privacyOf } from './privacy.ts';

export async function peopleOf(context: TablesContext, playerId: string): Promise<People> {
  const { db } = context;
  const circle = await circleOf(db, playerId);
  const presence = await presenceIn(context, circle, playerId);
  const waiting = (await challengesOf(db, [playerId])).filter(({ table }) => table.challenge === 'waiting');
  return {
    people: [...circle].map(([id, person]) => ({ ...person, presence: presence.get(id) })),
    challenges: waiting.flatMap((stored) => challengeFor(playerId, circle, stored) ?? []),
    ...(await privacyOf(db, playerId)),
  };
}
