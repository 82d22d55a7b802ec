import { createHash, randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { type Auth as BetterAuth, type BetterAuthOptions, betterAuth } from 'better-auth';
import { getSessionCookie } from 'better-auth/cookies';
import { anonymous } from 'better-auth/plugins/anonymous';
import { username } from 'better-auth/plugins/username';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { newSecret } from '../../core/deal.ts';
import { usernameSchema } from '../../protocol/accounts.ts';
import type { Session } from '../base/services.ts';
import type { Database } from '../storage/database.ts';
import { withAuthContext } from './auth-context.ts';
import { liveSession } from './sessions.ts';

/** The cookie is all that a guest has, so it lasts nearly as long as browsers allow. Each visit renews it. */
const SESSION_SECONDS = 365 * 24 * 60 * 60;

const DATES = { createdAt: 'created_at', updatedAt: 'updated_at' };

type Options = BetterAuthOptions & { plugins: [ReturnType<typeof anonymous>, ReturnType<typeof username>] };

/** better-auth's own routes are not mounted: ours call it, and answer for origins and rates themselves. */
export interface Auth {
  call<T>(use: (api: BetterAuth<Options>['api']) => Promise<T>): Promise<T>;
  sessionOf(headers: IncomingHttpHeaders): Promise<Session | undefined>;
}

/** The first node to ask creates the secret. */
async function sharedSecret(db: Kysely<Database>): Promise<string> {
  const { value } = await db
    .insertInto('secrets')
    .values({ name: 'sessions', value: newSecret() })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'sessions' }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

export function cookieOf({ cookie = '' }: IncomingHttpHeaders): Headers {
  return new Headers({ cookie });
}

export async function createAuth(db: Kysely<Database>, log: Logger): Promise<Auth> {
  const secret = await sharedSecret(db);
  // Cookies ignore the port, so two servers on one machine would sign out each other's guests.
  const cookiePrefix = `shinobi-${createHash('sha256').update(secret).digest('hex').slice(0, 8)}`;
  const options: Options = {
    secret,
    // Only links in e-mails would use it, and none is sent.
    baseURL: 'http://localhost',
    // On PostgreSQL too: it makes better-auth write flags as numbers and times as text, so both hold the same rows.
    database: { db, type: 'sqlite' },
    user: { modelName: 'players', fields: { ...DATES, emailVerified: 'email_verified' } },
    session: {
      modelName: 'sessions',
      fields: {
        ...DATES,
        userId: 'user_id',
        expiresAt: 'expires_at',
        ipAddress: 'ip_address',
        userAgent: 'user_agent',
      },
      expiresIn: SESSION_SECONDS,
    },
    account: {
      modelName: 'credentials',
      fields: { ...DATES, userId: 'user_id', accountId: 'account_id', providerId: 'provider_id' },
    },
    telemetry: { enabled: false },
    rateLimit: { enabled: false },
    logger: { level: 'error', log: (_, message, err) => log.error({ err }, message) },
    advanced: {
      cookiePrefix,
      // Whether a cookie is Secure is settled for each request.
      useSecureCookies: false,
      ipAddress: { disableIpTracking: true },
      database: { validateSchema: false },
    },
    plugins: [
      anonymous({
        schema: { user: { fields: { isAnonymous: 'is_anonymous' } } },
        generateName: (context) => context.query?.name,
        generateRandomEmail: () => `${randomUUID()}@players.invalid`,
        // A guest who signs in to another account may still hold seats and results.
        disableDeleteAnonymousUser: true,
      }),
      username({ usernameValidator: (typed) => usernameSchema.safeParse(typed).success }),
    ],
  };
  const { api } = betterAuth(options);
  return {
    call: (use) => withAuthContext(() => use(api)),
    // One indexed read, since every request and socket pays for it. The token is unguessable, so it is all that is
    // checked.
    sessionOf: async (headers) => {
      const token = getSessionCookie(cookieOf(headers), { cookiePrefix })?.match(/^\w+/)?.[0];
      return token ? liveSession(db, token) : undefined;
    },
  };
}
