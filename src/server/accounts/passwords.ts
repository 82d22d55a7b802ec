import { randomUUID } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import type { Kysely } from 'kysely';
import { Refusal } from '../base/services.ts';
import type { Database } from '../storage/database.ts';
import { issueRecoveryCode, spendRecoveryCode } from './recovery-codes.ts';

function isDuplicate(error: unknown): boolean {
  const { code } = error as { code?: string };
  return code === '23505' || code === 'SQLITE_CONSTRAINT_UNIQUE';
}

/**
 * Returns the recovery code. The guest keeps their id, and so everything else: better-auth's own linking would make a
 * new user.
 */
export async function addPassword(db: Kysely<Database>, id: string, username: string, typed: string): Promise<string> {
  const password = await hashPassword(typed);
  const now = new Date().toISOString();
  const credential = {
    user_id: id,
    account_id: id,
    provider_id: 'credential',
    password,
    created_at: now,
    updated_at: now,
  };
  try {
    return await db.transaction().execute(async (trx) => {
      const { numUpdatedRows } = await trx
        .updateTable('players')
        .set({ username, is_anonymous: 0, updated_at: now })
        .where('id', '=', id)
        .where('username', 'is', null)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw new Refusal(409, 'hasPassword');
      await trx
        .insertInto('credentials')
        .values({ id: randomUUID(), ...credential })
        .execute();
      return issueRecoveryCode(trx, id);
    });
  } catch (error) {
    throw isDuplicate(error) ? new Refusal(409, 'usernameTaken') : error;
  }
}

/** Signs the account out everywhere, and returns its new recovery code. `spent` is the code that allowed this, if any. */
export async function replacePassword(
  db: Kysely<Database>,
  id: string,
  typed: string,
  spent?: string,
): Promise<string> {
  const password = await hashPassword(typed);
  return db.transaction().execute(async (trx) => {
    await trx
      .updateTable('credentials')
      .set({ password, updated_at: new Date().toISOString() })
      .where('user_id', '=', id)
      .execute();
    if (spent !== undefined && !(await spendRecoveryCode(trx, id, spent))) throw new Refusal(403, 'wrongRecoveryCode');
    await trx.deleteFrom('sessions').where('user_id', '=', id).execute();
    return issueRecoveryCode(trx, id);
  });
}

/** The hash differs after every change, even a change to the same password. */
export async function passwordHashOf(db: Kysely<Database>, username: string): Promise<string | undefined> {
  const stored = await db
    .selectFrom('credentials')
    .innerJoin('players', 'players.id', 'user_id')
    .select('password')
    .where('username', '=', username)
    .executeTakeFirst();
  return stored?.password;
}
