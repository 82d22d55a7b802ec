import { createHash, randomInt } from 'node:crypto';
import type { Kysely } from 'kysely';
import { RECOVERY_CODE_LENGTH } from '../../protocol/accounts.ts';
import { CODE_ALPHABET } from '../../protocol/online.ts';
import type { Database } from '../storage/database.ts';

/** A code has 99 random bits, so unlike a password it needs no slow hash. */
function hashOf(code: string): string {
  return createHash('sha256').update(code).digest('hex');
}

/** Replaces the account's code. Returns the new one as it is shown, which is the only time that it is known. */
export async function issueRecoveryCode(db: Kysely<Database>, playerId: string): Promise<string> {
  const code = Array.from({ length: RECOVERY_CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    '',
  );
  const hash = hashOf(code);
  await db
    .insertInto('recovery_codes')
    .values({ player_id: playerId, hash })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet({ hash }))
    .execute();
  return code.replaceAll(/.{4}\B/g, '$&-');
}

/** The id of the account that has both. One query, so that an unknown username is answered no sooner than a wrong code. */
export async function holderOfCode(db: Kysely<Database>, username: string, code: string): Promise<string | undefined> {
  const holder = await db
    .selectFrom('recovery_codes')
    .innerJoin('players', 'players.id', 'player_id')
    .select('id')
    .where('hash', '=', hashOf(code))
    .where('username', '=', username)
    .executeTakeFirst();
  return holder?.id;
}

/** False if it has been used or replaced meanwhile. */
export async function spendRecoveryCode(trx: Kysely<Database>, playerId: string, code: string): Promise<boolean> {
  const { numDeletedRows } = await trx
    .deleteFrom('recovery_codes')
    .where('player_id', '=', playerId)
    .where('hash', '=', hashOf(code))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}
