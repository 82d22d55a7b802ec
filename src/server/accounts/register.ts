import { isAPIError } from 'better-auth/api';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { z } from 'zod';
import { nameSchema } from '../../core/name.ts';
import { type Account, PASSWORD_LENGTH, passwordSchema, usernameSchema, type WhoAmI } from '../../protocol/accounts.ts';
import type { Config } from '../config.ts';
import { LIMITS } from '../limits.ts';
import { Refusal, type Services } from '../services.ts';
import { attemptPassword, spendHashing } from './attempts.ts';
import { type Auth, cookieOf } from './auth.ts';
import { deleteAccount, exportAccount } from './own-data.ts';
import { addPassword } from './passwords.ts';

const typedPassword = z
  .string('Give your password.')
  .min(1, 'Give your password.')
  .max(PASSWORD_LENGTH.most, 'That password is too long.');
const naming = z.object({ name: nameSchema });

function hourly(max: number): RouteShorthandOptions {
  return { config: { rateLimit: { max, timeWindow: '1 hour' } } };
}

function refuseWrong(message: string): (error: unknown) => never {
  return (error) => {
    throw isAPIError(error) && error.statusCode < 500 ? new Refusal(403, message) : error;
  };
}

export function registerAccounts(server: FastifyInstance, services: Services, auth: Auth, config: Config): void {
  const { db, requirePlayer, addressOf } = services;

  const passCookies = (from: Headers, reply: FastifyReply): void => {
    const secure = reply.request.protocol === 'https' || config.publicUrl?.startsWith('https:');
    for (const cookie of from.getSetCookie()) reply.header('set-cookie', secure ? `${cookie}; Secure` : cookie);
  };

  const accountOf = async (id: string): Promise<Account> => {
    const { name, username, banned_at } = await db
      .selectFrom('players')
      .select(['name', 'username', 'banned_at'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (banned_at !== null) throw new Refusal(403, 'This account is banned from this server.');
    return { id, name, username: username ?? undefined };
  };

  const attempt = <T>(request: FastifyRequest, username: string, check: () => Promise<T>): Promise<T> =>
    attemptPassword(db, { username, address: addressOf(request.raw) }, check);

  const signOut = async (request: FastifyRequest, reply: FastifyReply): Promise<WhoAmI> => {
    passCookies((await auth.api.signOut({ headers: cookieOf(request.headers), returnHeaders: true })).headers, reply);
    return { account: null };
  };

  server.get('/api/account', async (request, reply): Promise<WhoAmI> => {
    const player = await services.playerOf(request.headers);
    if (!player) return { account: null };
    // This renews the session, at most once a day.
    const { headers } = await auth.api.getSession({ headers: cookieOf(request.headers), returnHeaders: true });
    passCookies(headers, reply);
    return { account: await accountOf(player.id) };
  });

  const byAddress = (request: FastifyRequest): string => addressOf(request.raw);
  const guestLimit = { max: LIMITS.guestsAnHourByAddress, timeWindow: '1 hour', keyGenerator: byAddress };
  server.post('/api/account/guest', { config: { rateLimit: guestLimit } }, async (request, reply): Promise<WhoAmI> => {
    const { name } = naming.parse(request.body);
    // A second tab may ask too, and a new cookie would cut the first guest off from their games.
    const known =
      request.headers.cookie &&
      (await auth.api.getSession({ headers: cookieOf(request.headers), query: { disableRefresh: true } }));
    if (known) return { account: await accountOf(known.user.id) };
    const { headers, response } = await auth.api.signInAnonymous({ query: { name }, returnHeaders: true });
    passCookies(headers, reply);
    return { account: { id: response.user.id, name } };
  });

  server.post('/api/account/sign-in', async (request, reply): Promise<WhoAmI> => {
    const body = z.object({ username: usernameSchema, password: typedPassword }).parse(request.body);
    const { headers, response } = await attempt(request, body.username, () =>
      auth.api.signInUsername({ body, returnHeaders: true }).catch(refuseWrong('The username or password is wrong.')),
    );
    const account = await accountOf(response.user.id);
    passCookies(headers, reply);
    return { account };
  });

  server.post('/api/account/sign-out', signOut);

  server.put('/api/account/name', async (request): Promise<WhoAmI> => {
    const { id } = await requirePlayer(request);
    const { name } = naming.parse(request.body);
    await db.updateTable('players').set({ name, updated_at: new Date().toISOString() }).where('id', '=', id).execute();
    return { account: await accountOf(id) };
  });

  server.post('/api/account/password', hourly(LIMITS.passwordChangesAnHour), async (request): Promise<WhoAmI> => {
    const { id } = await requirePlayer(request);
    const { username, password } = z.object({ username: usernameSchema, password: passwordSchema }).parse(request.body);
    await spendHashing(db, addressOf(request.raw));
    await addPassword(db, id, username, password);
    return { account: await accountOf(id) };
  });

  server.put('/api/account/password', hourly(LIMITS.passwordChangesAnHour), async (request, reply): Promise<WhoAmI> => {
    const account = await accountOf((await requirePlayer(request)).id);
    const { current, password } = z.object({ current: typedPassword, password: passwordSchema }).parse(request.body);
    if (!account.username) throw new Refusal(409, 'A guest has no password to change.');
    const body = { currentPassword: current, newPassword: password, revokeOtherSessions: true };
    const { headers } = await attempt(request, account.username, () =>
      auth.api
        .changePassword({ body, headers: cookieOf(request.headers), returnHeaders: true })
        .catch(refuseWrong('The current password is wrong.')),
    );
    passCookies(headers, reply);
    return { account };
  });

  server.get('/api/account/export', hourly(LIMITS.exportsAnHour), async (request) =>
    exportAccount(db, await accountOf((await requirePlayer(request)).id)),
  );

  server.delete('/api/account', async (request, reply): Promise<WhoAmI> => {
    const account = await accountOf((await requirePlayer(request)).id);
    if (account.username) {
      const body = z.object({ password: typedPassword }).parse(request.body ?? {});
      await attempt(request, account.username, () =>
        auth.api
          .verifyPassword({ body, headers: cookieOf(request.headers) })
          .catch(refuseWrong('The password is wrong.')),
      );
    }
    await deleteAccount(db, account);
    return signOut(request, reply);
  });
}
