// Everyone whom a player knows, and how. A handle means something only here.
import type { Person, Tie } from '../../protocol/people.ts';
import { clubMatesOf } from '../clubs/club-mates.ts';
import { listIn, prepared, type Slots } from '../storage/prepared.ts';
import { TIMES } from './limits.ts';
import { recentOpponents } from './opponents.ts';
import { type Db, handleOf, markOf } from './pairs.ts';

/** By account id, which must never leave the server. */
export type Circle = Map<string, Person>;

type Known = Omit<Person, 'handle' | 'mark'>;

/** The requests that still wait, but not from anyone who is blocked or banned. */
export function requestsTo(db: Db, playerIds: string[]) {
  const since = Date.now() - TIMES.request;
  return db
    .selectFrom('friend_requests as request')
    .innerJoin('players', 'players.id', 'request.player_id')
    .selectAll('request')
    .select(({ selectFrom }) =>
      selectFrom('approaches as reply')
        .select(({ fn }) => fn.max('reply.at').as('at'))
        .whereRef('reply.player_id', '=', 'request.other_id')
        .whereRef('reply.other_id', '=', 'request.player_id')
        .where('kind', '=', 'decline')
        .where('reply.at', '>', since)
        .as('declined_at'),
    )
    .where('request.other_id', 'in', playerIds)
    .where('request.at', '>', since)
    .where('banned_at', 'is', null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('blocks')
            .select('blocks.at')
            .whereRef('blocks.player_id', '=', 'request.other_id')
            .whereRef('blocks.other_id', '=', 'request.player_id'),
        ),
      ),
    )
    .orderBy('request.at')
    .execute();
}

const selectBanned = prepared((db, slot: Slots<{ ids: string[] }>) =>
  db
    .selectFrom('players')
    .select('id')
    .where('id', 'in', listIn(db, slot('ids')))
    .where('banned_at', 'is not', null),
);

type Entry = [id: string, known: Known];

async function acquaintancesOf(db: Db, playerId: string): Promise<Entry[]> {
  const opponents = await recentOpponents(db, playerId);
  const mates = await clubMatesOf(db, playerId);
  return [
    ...opponents.map(({ id, ...known }): Entry => [id, known]),
    ...mates.map(({ playerId: id, name, club }): Entry => [id, { name, club: club.name }]),
  ];
}

async function requestsAndFriendsOf(db: Db, playerId: string): Promise<Entry[]> {
  const asked = await db
    .selectFrom('friend_requests')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('at', '>', Date.now() - TIMES.request)
    .execute();
  const asking = await requestsTo(db, [playerId]);
  const friends = await db
    .selectFrom('friends')
    .innerJoin('players', 'players.id', 'other_id')
    .select(['other_id', 'name', 'known_as', 'note', 'at'])
    .where('player_id', '=', playerId)
    .execute();
  const tied = (id: string, tie: Tie, since: number, known: Known): Entry => [id, { ...known, tie, since }];
  return [
    ...asked.map(({ other_id, at, known_as }) => tied(other_id, 'asked', at, { name: known_as })),
    ...asking.map(({ player_id, at, signed, via, declined_at }) =>
      tied(player_id, declined_at === null ? 'asking' : 'declined', at, { name: signed, via }),
    ),
    ...friends.map(({ other_id, at, name, known_as, note }) =>
      tied(other_id, 'friend', at, { name, formerly: known_as, note: note ?? undefined }),
    ),
  ];
}

async function blockedBy(db: Db, playerId: string): Promise<Entry[]> {
  const blocks = await db.selectFrom('blocks').selectAll().where('player_id', '=', playerId).execute();
  return blocks.map(({ other_id, known_as, at }) => [other_id, { name: known_as, tie: 'blocked', since: at }]);
}

/** By account id. Unlike the whole circle, it costs nothing for a large club. */
export async function tiesOf(db: Db, playerId: string): Promise<Map<string, Tie | undefined>> {
  const entries = [...(await requestsAndFriendsOf(db, playerId)), ...(await blockedBy(db, playerId))];
  return new Map(entries.map(([id, { tie }]) => [id, tie]));
}

function flagNamesakes(people: Person[]): void {
  const byName = new Map<string, Person>();
  for (const person of people) {
    const plain = person.name.normalize('NFKD').replaceAll(/[\p{M}\p{Default_Ignorable_Code_Point}\s]/gu, '');
    const namesake = byName.get(plain.toLowerCase());
    if (namesake) [namesake.hasNamesake, person.hasNamesake] = [true, true];
    byName.set(plain.toLowerCase(), person);
  }
}

/** Nothing in it depends on whether another has blocked or declined the player. */
export async function circleOf(db: Db, playerId: string): Promise<Circle> {
  const known = new Map<string, Known>();
  // A later entry names the person. The name that it replaces is kept, to show a rename.
  for (const [id, more] of [...(await acquaintancesOf(db, playerId)), ...(await requestsAndFriendsOf(db, playerId))]) {
    const before = known.get(id);
    const formerly = [more.formerly, before?.name, before?.formerly].find((name) => name && name !== more.name);
    known.set(id, { ...before, ...more, formerly });
  }
  for (const { id } of await selectBanned(db, { ids: [...known.keys()] })) known.delete(id);
  for (const [id, blocked] of await blockedBy(db, playerId)) known.set(id, blocked);
  const circle: Circle = new Map(
    [...known].map(([id, person]) => [id, { handle: handleOf(playerId, id), mark: markOf(playerId, id), ...person }]),
  );
  flagNamesakes([...circle.values()]);
  return circle;
}

export function withHandle(circle: Circle, handle: string): [string, Person] | undefined {
  return [...circle].find(([, person]) => person.handle === handle);
}
