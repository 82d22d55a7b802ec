// Requests and friendships. A request to someone who has declined or blocked its sender is stored like any other, and
// only its recipient sees a difference.
import { Refusal } from '../base/services.ts';
import type { Trx } from '../storage/database.ts';
import { countApproach } from './approaches.ts';
import { requestsTo } from './circle.ts';
import { LIMITS, PACES, TIMES } from './limits.ts';
import { about, type Db, type Pair, reversed } from './pairs.ts';
import type { Met } from './targets.ts';

async function isIn(trx: Trx, table: 'friends' | 'blocks', pair: Pair): Promise<boolean> {
  return (await trx.selectFrom(table).select('at').where(about(pair)).executeTakeFirst()) !== undefined;
}

function requestOf(trx: Trx, pair: Pair) {
  return trx
    .selectFrom('friend_requests')
    .selectAll()
    .where(about(pair))
    .where('at', '>', Date.now() - TIMES.request)
    .executeTakeFirst();
}

/** A banned friend is not on the list, so cannot be taken off it, and does not count. */
async function assertRoom(trx: Trx, playerId: string, code: 'tooManyFriends' | 'theirFriendsFull'): Promise<void> {
  const { count } = await trx
    .selectFrom('friends')
    .innerJoin('players', 'players.id', 'other_id')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('player_id', '=', playerId)
    .where('banned_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (count >= LIMITS.friends) throw new Refusal(409, { code, params: { most: LIMITS.friends } });
}

/** Makes friends of the two if the other has asked. Says whether they are friends. */
async function befriendIfAsked(trx: Trx, { pair, knownAs }: Met): Promise<boolean> {
  if (await isIn(trx, 'blocks', pair)) throw new Refusal(409, 'unblockFirst');
  if (await isIn(trx, 'friends', pair)) return true;
  await assertRoom(trx, pair.player_id, 'tooManyFriends');
  const request = await requestOf(trx, reversed(pair));
  if (!request) return false;
  await assertRoom(trx, pair.other_id, 'theirFriendsFull');
  const [at, either] = [Date.now(), about(pair, reversed(pair))];
  await trx
    .insertInto('friends')
    .values([
      { ...pair, known_as: knownAs, at },
      { ...reversed(pair), known_as: request.known_as, at },
    ])
    .execute();
  await trx.deleteFrom('friend_requests').where(either).execute();
  await trx.deleteFrom('approaches').where(either).where('kind', '=', 'decline').execute();
  return true;
}

export async function accept(trx: Trx, met: Met): Promise<void> {
  if (!(await befriendIfAsked(trx, met))) throw new Refusal(409, 'requestGone');
}

export async function ask(trx: Trx, met: Met): Promise<void> {
  const { pair, knownAs, signed, via } = met;
  if ((await befriendIfAsked(trx, met)) || (await requestOf(trx, pair))) return;
  if (!via) throw new Refusal(403, 'cannotAsk');
  const waiting = (await requestsTo(trx, [pair.other_id])).filter(({ declined_at }) => declined_at === null);
  if (waiting.length >= LIMITS.waitingRequests) throw new Refusal(409, 'theirRequestsFull');
  await countApproach(trx, pair, 'request', PACES.request);
  // One that has run out may be left.
  await withdraw(trx, met);
  await trx
    .insertInto('friend_requests')
    .values({ ...pair, known_as: knownAs, signed, via, at: Date.now() })
    .execute();
}

export async function decline(trx: Trx, { pair }: Met): Promise<void> {
  if (!(await requestOf(trx, reversed(pair)))) return;
  await trx.deleteFrom('approaches').where(about(pair)).where('kind', '=', 'decline').execute();
  await trx
    .insertInto('approaches')
    .values({ ...pair, kind: 'decline', at: Date.now() })
    .execute();
}

export async function withdraw(trx: Trx, { pair }: Met): Promise<void> {
  await trx.deleteFrom('friend_requests').where(about(pair)).execute();
}

export async function unfriend(trx: Trx, { pair }: Met): Promise<void> {
  await trx
    .deleteFrom('friends')
    .where(about(pair, reversed(pair)))
    .execute();
}

export async function keepNote(db: Db, pair: Pair, note: string): Promise<void> {
  const kept = await db
    .updateTable('friends')
    .set({ note: note || null })
    .where(about(pair))
    .executeTakeFirstOrThrow();
  if (kept.numUpdatedRows === 0n) throw new Refusal(404, 'noSuchPerson');
}
