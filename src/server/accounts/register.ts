import { isAPIError } from 'better-auth/api';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import type { Account, WhoAmI } from '../../protocol/accounts.ts';
import type { Config } from '../base/config.ts';
import { LIMITS } from '../base/limits.ts';
import type { PersonalData } from '../base/personal-data.ts';
import { router } from '../base/router.ts';
import { type Player, Refusal, type Services } from '../base/services.ts';
import { attemptPassword, attemptRecovery, forgiveAttempts, spendHashing } from './attempts.ts';
import { type Auth, cookieOf } from './auth.ts';
import { startDeletions } from './deletion.ts';
import { exportAccount } from './own-data.ts';
import { addPassword, passwordHashOf, replacePassword } from './passwords.ts';
import { holderOfCode, issueRecoveryCode } from './recovery-codes.ts';

function hourly(max: number): RouteShorthandOptions {
  return { config: { rateLimit: { max, timeWindow: '1 hour' } } };
}

function refuseWrong(code: 'wrongPassword' | 'wrongSignIn'): (error: unknown) => never {
  return (error) => {
    throw isAPIError(error) && error.statusCode < 500 ? new Refusal(403, code) : error;
  };
}

export function registerAccounts(
  server: FastifyInstance,
  services: Services,
  auth: Auth,
  config: Config,
  features: PersonalData[],
): void {
  const deleteAccount = startDeletions(server, services, features);
  const { db, addressOf } = services;
  const route = router(server, services);

  const passCookies = (from: Headers, reply: FastifyReply): void => {
    const secure = reply.request.protocol === 'https' || config.publicUrl?.startsWith('https:');
    for (const cookie of from.getSetCookie()) reply.header('set-cookie', secure ? `${cookie}; Secure` : cookie);
  };

  const accountOf = async (id: string): Promise<Account> => {
    const { name, username, banned_at, hash } = await db
      .selectFrom('players')
      .leftJoin('recovery_codes', 'player_id', 'id')
      .select(['name', 'username', 'banned_at', 'hash'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (banned_at !== null) throw new Refusal(403, 'banned');
    if (username === null) return { id, name };
    return { id, name, username, ...(hash === null && { lacksRecoveryCode: true }) };
  };

  const attempt = <T>(request: FastifyRequest, username: string, check: () => Promise<T>): Promise<T> =>
    attemptPassword(db, { username, address: addressOf(request.raw) }, check);

  const confirmPassword = (request: FastifyRequest, username: string, password: string): Promise<unknown> =>
    attempt(request, username, () =>
      auth
        .call((api) => api.verifyPassword({ body: { password }, headers: cookieOf(request.headers) }))
        .catch(refuseWrong('wrongPassword')),
    );

  const signIn = async (reply: FastifyReply, body: { username: string; password: string }): Promise<Account> => {
    const checkedAgainst = await passwordHashOf(db, body.username);
    const { headers, response } = await auth
      .call((api) => api.signInUsername({ body, returnHeaders: true }))
      .catch(refuseWrong('wrongSignIn'));
    // The check is slow, and a session made just after a change of password would escape being ended by it.
    if ((await passwordHashOf(db, body.username)) !== checkedAgainst) {
      await db.deleteFrom('sessions').where('token', '=', response.token).execute();
      throw new Refusal(403, 'wrongSignIn');
    }
    const account = await accountOf(response.user.id);
    passCookies(headers, reply);
    return account;
  };

  const signOut = async (request: FastifyRequest, reply: FastifyReply): Promise<WhoAmI> => {
    passCookies(
      (await auth.call((api) => api.signOut({ headers: cookieOf(request.headers), returnHeaders: true }))).headers,
      reply,
    );
    return { account: null };
  };

  route('account', async ({ request, reply }) => {
    const player = await services.playerOf(request.headers);
    if (!player) return { account: null };
    // This renews the session, at most once a day.
    const { headers } = await auth.call((api) =>
      api.getSession({ headers: cookieOf(request.headers), returnHeaders: true }),
    );
    passCookies(headers, reply);
    return { account: await accountOf(player.id) };
  });

  const byAddress = (request: FastifyRequest): string => addressOf(request.raw);
  const guestLimit = { max: LIMITS.guestsAnHourByAddress, timeWindow: '1 hour', keyGenerator: byAddress };
  route(
    'becomeGuest',
    async ({ body: { name }, request, reply }) => {
      // A second tab may ask too, and a new cookie would cut the first guest off from their games.
      const known =
        request.headers.cookie &&
        (await auth.call((api) =>
          api.getSession({ headers: cookieOf(request.headers), query: { disableRefresh: true } }),
        ));
      if (known) return { account: await accountOf(known.user.id) };
      const { headers, response } = await auth.call((api) =>
        api.signInAnonymous({ query: { name }, returnHeaders: true }),
      );
      passCookies(headers, reply);
      return { account: { id: response.user.id, name } };
    },
    { config: { rateLimit: guestLimit } },
  );

  route('signIn', async ({ body, request, reply }) => {
    return { account: await attempt(request, body.username, () => signIn(reply, body)) };
  });

  route('signOut', ({ request, reply }) => signOut(request, reply));

  route('rename', async ({ player: { id }, body: { name } }) => {
    await db.updateTable('players').set({ name, updated_at: new Date().toISOString() }).where('id', '=', id).execute();
    return { account: await accountOf(id) };
  });

  const changeLimit = hourly(LIMITS.passwordChangesAnHour);
  const withPassword = async (player: Player): Promise<{ id: string; username: string }> => {
    const { id, username } = await accountOf(player.id);
    if (!username) throw new Refusal(409, 'guestHasNoPassword');
    return { id, username };
  };

  route(
    'addPassword',
    async ({ player: { id }, body: { username, password }, request }) => {
      await spendHashing(db, addressOf(request.raw));
      const recoveryCode = await addPassword(db, id, username, password);
      return { account: await accountOf(id), recoveryCode };
    },
    changeLimit,
  );

  route(
    'changePassword',
    async ({ player, body: { current, password }, request, reply }) => {
      const { id, username } = await withPassword(player);
      await confirmPassword(request, username, current);
      const recoveryCode = await replacePassword(db, id, password);
      return { account: await signIn(reply, { username, password }), recoveryCode };
    },
    changeLimit,
  );

  route(
    'renewRecoveryCode',
    async ({ player, body, request }) => {
      const { id, username } = await withPassword(player);
      await confirmPassword(request, username, body.password);
      const recoveryCode = await issueRecoveryCode(db, id);
      return { account: await accountOf(id), recoveryCode };
    },
    changeLimit,
  );

  route('recoverAccount', async ({ body: { username, code, password }, request, reply }) => {
    const { id } = await attemptRecovery(db, { username, address: addressOf(request.raw) }, async () => {
      const holder = await holderOfCode(db, username, code);
      if (holder === undefined) throw new Refusal(403, 'wrongRecoveryCode');
      return accountOf(holder);
    });
    const recoveryCode = await replacePassword(db, id, password, code);
    await forgiveAttempts(db, username);
    return { account: await signIn(reply, { username, password }), recoveryCode };
  });

  route(
    'exportAccount',
    async ({ player }) => exportAccount(db, features, await accountOf(player.id)),
    hourly(LIMITS.exportsAnHour),
  );

  route('deleteAccount', async ({ player, body: { password }, request, reply }) => {
    const account = await accountOf(player.id);
    if (account.username) {
      if (password === undefined) throw new Refusal(400, 'passwordMissing');
      await confirmPassword(request, account.username, password);
    }
    await deleteAccount(account);
    return signOut(request, reply);
  });
}
