// A challenge is a private table with a seat kept for one person. Nothing here asks whether they are about, and one to
// someone who has blocked its maker waits and runs out like any other.
import type { Done } from '../../protocol/commands.ts';
import type { TableSettings, TableSummary } from '../../protocol/online.ts';
import { type Challenge, type ChallengeAnswer, canChallenge, isClose } from '../../protocol/people.ts';
import { nudge } from '../alerts/nudges.ts';
import { once, type Sending } from '../base/receipts.ts';
import { type Player, Refusal } from '../base/services.ts';
import type { Trx } from '../storage/database.ts';
import type { TablesContext } from '../tables/common/context.ts';
import { seatOf, type Table } from '../tables/common/table.ts';
import { sitUnlessBlocked } from '../tables/lobby/apart.ts';
import { checkSettings, refuseUnless, settleChallenge, sit } from '../tables/lobby/seating.ts';
import { changeTable, editTable, insertTable, newTable } from '../tables/storage/table-store.ts';
import { countApproach } from './approaches.ts';
import { type Circle, circleOf, withHandle } from './circle.ts';
import { PACES, TIMES } from './limits.ts';
import { about, betweenTwo, type Db, type Pair, reversed } from './pairs.ts';

export interface StoredChallenge extends Pair {
  table: Challenge['table'];
  /** While it waits, on the clock of uptime.ts. */
  endsAt?: number;
}

/** The last hour's, made by or to any of these players, oldest first. */
export async function challengesOf(db: Db, playerIds: string[]): Promise<StoredChallenge[]> {
  const rows = await db
    .selectFrom('challenges')
    .innerJoin('tables', 'code', 'table_code')
    .select(['player_id', 'other_id', 'summary', 'start_by'])
    .where((row) => row.or([row('player_id', 'in', playerIds), row('other_id', 'in', playerIds)]))
    .orderBy('at')
    .execute();
  return rows.map(({ summary, start_by, ...pair }) => {
    const { names: _, ...table } = JSON.parse(summary) as TableSummary;
    return { ...pair, table, endsAt: start_by ?? undefined };
  });
}

/** Undefined unless the other could be challenged now, so a block, a ban or the end of a friendship hides it. */
export function challengeFor(readerId: string, circle: Circle, stored: StoredChallenge): Challenge | undefined {
  const isOwn = stored.player_id === readerId;
  const person = circle.get(isOwn ? stored.other_id : stored.player_id);
  return person && canChallenge(person) ? { table: stored.table, person, isOwn } : undefined;
}

/** Between these two, either way: a challenge that waits, or whose game both are getting ready for. */
async function openBetween(trx: Trx, pair: Pair): Promise<StoredChallenge | undefined> {
  for (const stored of await challengesOf(trx, [pair.player_id])) {
    const { stage, challenge, code } = stored.table;
    if (stage !== 'open' || ![stored.player_id, stored.other_id].includes(pair.other_id)) continue;
    const seated = trx.selectFrom('sitters').select('player_id').where('table_code', '=', code);
    const both = await seated.where('player_id', 'in', [pair.player_id, pair.other_id]).execute();
    if (challenge === 'waiting' || both.length === 2) return stored;
  }
  return undefined;
}

/** An accepted challenge pestered nobody, so its maker's count starts again. */
async function takeKeptSeat(context: TablesContext, trx: Trx, table: Table, pair: Pair, player: Player): Promise<void> {
  if (seatOf(table, player.id) !== undefined) return;
  refuseUnless(table.challenge?.state === 'waiting', 'challengeOver');
  await sitUnlessBlocked(context, trx, table, player);
  await trx.deleteFrom('approaches').where(about(pair)).where('kind', '=', 'challenge').execute();
}

/** Of two who challenge each other, the second accepts the first's. Nobody is ready yet, so they still see its settings. */
export async function challenge(
  context: TablesContext,
  player: Player,
  { handle, settings }: { handle: string; settings: TableSettings },
  sending: Sending,
): Promise<Done> {
  const { db, now, announce } = context;
  const table = newTable(checkSettings({ ...settings, listed: false }));
  const [otherId, person] = withHandle(await circleOf(db, player.id), handle) ?? [];
  if (person?.tie === 'blocked') throw new Refusal(409, 'unblockFirst');
  if (!otherId || !person || !canChallenge(person)) throw new Refusal(404, 'noSuchPerson');
  const pair = { player_id: player.id, other_id: otherId };
  const open = async (trx: Trx): Promise<string> => {
    const earlier = await openBetween(trx, pair);
    if (earlier) {
      await editTable(trx, earlier.table.code, (theirs) => takeKeptSeat(context, trx, theirs, reversed(pair), player));
      return earlier.table.code;
    }
    await countApproach(trx, pair, 'challenge', isClose(person) ? PACES.challenge : PACES.challengeToOpponent);
    sit(table, player);
    table.challenge = { state: 'waiting', playerId: otherId };
    table.lapsesAt = now() + TIMES.challenge;
    await insertTable(trx, table, player.id, now());
    await trx
      .insertInto('challenges')
      .values({ ...pair, table_code: table.code, at: Date.now() })
      .execute();
    await nudge(trx, [otherId]);
    return table.code;
  };
  const done = await betweenTwo(db, pair, (trx) => once(trx, sending, () => open(trx)));
  if (done.code && done.code !== table.code) announce({ code: done.code, of: 'table' });
  return done;
}

/** The same answer again changes nothing. */
export async function answerChallenge(
  context: TablesContext,
  player: Player,
  code: string,
  answer: ChallengeAnswer,
): Promise<void> {
  const pair = await context.db
    .selectFrom('challenges')
    .innerJoin('players as maker', 'maker.id', 'player_id')
    .select(['player_id', 'other_id'])
    .where('table_code', '=', code)
    .where(answer === 'withdraw' ? 'player_id' : 'other_id', '=', player.id)
    .where('banned_at', 'is', null)
    .executeTakeFirst();
  if (!pair) throw new Refusal(404, 'challengeOver');
  await changeTable(context, code, (table, trx) => {
    if (answer === 'accept') return takeKeptSeat(context, trx, table, pair, player);
    refuseUnless(table.challenge?.state !== 'accepted', 'challengeAccepted');
    return settleChallenge(table, answer === 'decline' ? 'declined' : 'withdrawn');
  });
}

/** For a deletion, since a waiting table holds the player's id. To its maker, the challenge has run out. */
export async function lapseChallengesTo(context: TablesContext, playerId: string): Promise<void> {
  for (const { other_id, table } of await challengesOf(context.db, [playerId])) {
    if (other_id !== playerId || table.challenge !== 'waiting') continue;
    await changeTable(context, table.code, (waiting) => settleChallenge(waiting, 'lapsed'));
  }
}
