import { type Kysely, sql } from 'kysely';
import { LIMITS, tooOften } from '../base/limits.ts';
import type { Database } from '../storage/database.ts';

const { minutes, ...MOST } = LIMITS.passwordAttempts;

async function spend(db: Kysely<Database>, key: string, most: number): Promise<void> {
  const now = Date.now();
  const lapsed = sql`attempts.until <= ${now}`;
  const { count, until } = await db
    .insertInto('attempts')
    .values({ key, count: 1, until: now + minutes * 60_000 })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${lapsed} then 1 else attempts.count + 1 end`,
        until: sql`case when ${lapsed} then excluded.until else attempts.until end`,
      }),
    )
    .returning(['count', 'until'])
    .executeTakeFirstOrThrow();
  if (count > most) throw tooOften('tooManyPasswordAttempts', until - now);
}

/** Hashing a password is slow by design, so an address may ask for only so much of it. */
export function spendHashing(db: Kysely<Database>, address: string): Promise<void> {
  return spend(db, ` ${address}`, MOST.byAddress);
}

/**
 * Runs `check`, which throws on a wrong password. The attempt is counted first, so that guesses sent together cannot
 * slip through, and from the narrowest limit to the widest, so that one address cannot lock an account for the rest.
 */
export async function attemptPassword<T>(
  db: Kysely<Database>,
  who: { username: string; address: string },
  check: () => Promise<T>,
): Promise<T> {
  const pair = `${who.username} ${who.address}`;
  await spend(db, pair, MOST.byAccountAndAddress);
  await spendHashing(db, who.address);
  await spend(db, `${who.username} `, MOST.byAccount);
  const checked = await check();
  await db.deleteFrom('attempts').where('key', '=', pair).execute();
  return checked;
}

/** Counted apart from passwords, since whoever needs the code has just used up their guesses at the password. */
export function attemptRecovery<T>(
  db: Kysely<Database>,
  { username, address }: { username: string; address: string },
  check: () => Promise<T>,
): Promise<T> {
  return attemptPassword(db, { username: `${username} recovery`, address }, check);
}

/** Clears the counts of failed passwords and recovery codes. */
export async function forgiveAttempts(db: Kysely<Database>, username: string): Promise<void> {
  const prefix = `${username} `;
  await db
    .deleteFrom('attempts')
    .where(sql`substr(key, 1, ${sql.lit(prefix.length)})`, '=', prefix)
    .execute();
}
