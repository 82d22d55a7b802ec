import type { Person } from '../../protocol/people.ts';
import { nudge } from '../alerts/nudges.ts';
import type { PersonalData } from '../base/personal-data.ts';
import type { TablesContext } from '../tables/common/context.ts';
import { challengeFor, challengesOf, lapseChallengesTo } from './challenges.ts';
import { circleOf } from './circle.ts';
import type { Db } from './pairs.ts';
import { privacyOf } from './privacy.ts';

function exported({ name, mark, formerly, note, tie, since, via, club, lastGame }: Person): object {
  return {
    name,
    mark,
    formerly,
    note,
    tie,
    since: since && new Date(since).toISOString(),
    via,
    club,
    lastGame: lastGame?.id,
  };
}

/** What the player's own page shows, so it cannot tell them who has declined or blocked them. */
async function exportPeople(db: Db, playerId: string): Promise<object> {
  const circle = await circleOf(db, playerId);
  const challenges = (await challengesOf(db, [playerId]))
    .flatMap((stored) => challengeFor(playerId, circle, stored) ?? [])
    .map(({ person, table, isOwn }) => ({ name: person.name, game: table.game, isOwn, state: table.challenge }));
  const { link, hidesPresence } = await privacyOf(db, playerId);
  return { people: { known: [...circle.values()].map(exported), challenges, friendLink: link, hidesPresence } };
}

/** After a ban or a deletion, their name must leave the screens of those whom they have asked or challenged, or who challenged them. */
export async function withdrawAlerts(trx: Db, playerId: string): Promise<void> {
  const asked = await trx.selectFrom('friend_requests').select('other_id').where('player_id', '=', playerId).execute();
  const challenges = await challengesOf(trx, [playerId]);
  const others = [...asked, ...challenges].map(({ other_id }) => other_id);
  await nudge(trx, [...others, ...challenges.map(({ player_id }) => player_id)]);
}

/** Every row goes with either of its accounts. */
export function peoplePersonalData(context: TablesContext): PersonalData {
  return {
    export: (playerId) => exportPeople(context.db, playerId),
    close: withdrawAlerts,
    forget: ({ id }) => lapseChallengesTo(context, id),
  };
}
