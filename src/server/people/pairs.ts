// Two people: what names one to the other, and how a change between them is made.
import { createHash } from 'node:crypto';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { CODE_ALPHABET } from '../../protocol/online.ts';
import { Refusal, type Services } from '../base/services.ts';
import type { Database, Trx } from '../storage/database.ts';
import { lockPlayers } from '../storage/locking.ts';

export type Db = Services['db'];

/** The key of a row about what one player did about another. */
export interface Pair {
  player_id: string;
  other_id: string;
}

const MARK_LENGTH = 4;

export function reversed({ player_id, other_id }: Pair): Pair {
  return { player_id: other_id, other_id: player_id };
}

type PairTable = { [Name in keyof Database]: Database[Name] extends Pair ? Name : never }[keyof Database];

/** For `where`: the rows of any of these pairs. */
export function about(...pairs: Pair[]): (row: ExpressionBuilder<Database, PairTable>) => Expression<SqlBool> {
  return (row) => row.or(pairs.map(({ player_id, other_id }) => row.and({ player_id, other_id })));
}

/** Ids are long and random, and nobody is told another's, so a hash of both gives neither away. */
function hashOf(...parts: string[]): Buffer {
  return createHash('sha256').update(parts.join(' ')).digest();
}

export function handleOf(readerId: string, otherId: string): string {
  return hashOf('handle', readerId, otherId).toString('base64url', 0, 12);
}

export function markOf(oneId: string, otherId: string): string {
  const bytes = hashOf('mark', ...[oneId, otherId].sort()).subarray(0, MARK_LENGTH);
  return Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}

/** Holds both accounts, so that what two people do about each other at once happens in turn, on any nodes. */
export function betweenTwo<T>(db: Db, { player_id, other_id }: Pair, work: (trx: Trx) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (trx) => {
    if ((await lockPlayers(trx, [player_id, other_id])).length < 2) throw new Refusal(404, 'noSuchPerson');
    return work(trx);
  });
}
