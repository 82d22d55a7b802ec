import { isAPIError } from 'better-auth/api';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { z } from 'zod';
import { nameSchema } from '../../core/name.ts';
import {
  type Account,
  PASSWORD_LENGTH,
  passwordSchema,
  recoveryCodeSchema,
  usernameSchema,
  type WhoAmI,
  type WithRecoveryCode,
} from '../../protocol/accounts.ts';
import type { Config } from '../base/config.ts';
import { LIMITS } from '../base/limits.ts';
import type { PersonalData } from '../base/personal-data.ts';
import { Refusal, type Services } from '../base/services.ts';
import { attemptPassword, attemptRecovery, forgiveAttempts, spendHashing } from './attempts.ts';
import { type Auth, cookieOf } from './auth.ts';
import { startDeletions } from './deletion.ts';
import { exportAccount } from './own-data.ts';
import { addPassword, passwordHashOf, replacePassword, WRONG_CODE } from './passwords.ts';
import { holderOfCode, issueRecoveryCode } from './recovery-codes.ts';

const typedPassword = z
  .string('Give your password.')
  .min(1, 'Give your password.')
  .max(PASSWORD_LENGTH.most, 'That password is too long.');
const WRONG_SIGN_IN = 'The username or password is wrong.';
const naming = z.object({ name: nameSchema });
const confirming = z.object({ password: typedPassword });
const recovering = z.object({ username: usernameSchema, code: recoveryCodeSchema, password: passwordSchema });

function hourly(max: number): RouteShorthandOptions {
  return { config: { rateLimit: { max, timeWindow: '1 hour' } } };
}

function refuseWrong(message: string): (error: unknown) => never {
  return (error) => {
    throw isAPIError(error) && error.statusCode < 500 ? new Refusal(403, message) : error;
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
  const { db, requirePlayer, addressOf } = services;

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
    if (banned_at !== null) throw new Refusal(403, 'This account is banned from this server.');
    if (username === null) return { id, name };
    return { id, name, username, ...(hash === null && { lacksRecoveryCode: true }) };
  };

  const attempt = <T>(request: FastifyRequest, username: string, check: () => Promise<T>): Promise<T> =>
    attemptPassword(db, { username, address: addressOf(request.raw) }, check);

  const confirmPassword = (request: FastifyRequest, username: string, password: string): Promise<unknown> =>
    attempt(request, username, () =>
      auth.api
        .verifyPassword({ body: { password }, headers: cookieOf(request.headers) })
        .catch(refuseWrong('The password is wrong.')),
    );

  const signIn = async (reply: FastifyReply, body: { username: string; password: string }): Promise<Account> => {
    const checkedAgainst = await passwordHashOf(db, body.username);
    const { headers, response } = await auth.api
      .signInUsername({ body, returnHeaders: true })
      .catch(refuseWrong(WRONG_SIGN_IN));
    // The check is slow, and a session made just after a change of password would escape being ended by it.
    if ((await passwordHashOf(db, body.username)) !== checkedAgainst) {
      await db.deleteFrom('sessions').where('token', '=', response.token).execute();
      throw new Refusal(403, WRONG_SIGN_IN);
    }
    const account = await accountOf(response.user.id);
    passCookies(headers, reply);
    return account;
  };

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
    return { account: await attempt(request, body.username, () => signIn(reply, body)) };
  });

  server.post('/api/account/sign-out', signOut);

  server.put('/api/account/name', async (request): Promise<WhoAmI> => {
    const { id } = await requirePlayer(request);
    const { name } = naming.parse(request.body);
    await db.updateTable('players').set({ name, updated_at: new Date().toISOString() }).where('id', '=', id).execute();
    return { account: await accountOf(id) };
  });

  const changeLimit = hourly(LIMITS.passwordChangesAnHour);
  const withPassword = async (request: FastifyRequest): Promise<{ id: string; username: string }> => {
    const { id, username } = await accountOf((await requirePlayer(request)).id);
    if (!username) throw new Refusal(409, 'A guest has no password. Add one first.');
    return { id, username };
  };

  server.post('/api/account/password', changeLimit, async (request): Promise<WithRecoveryCode> => {
    const { id } = await requirePlayer(request);
    const { username, password } = z.object({ username: usernameSchema, password: passwordSchema }).parse(request.body);
    await spendHashing(db, addressOf(request.raw));
    const recoveryCode = await addPassword(db, id, username, password);
    return { account: await accountOf(id), recoveryCode };
  });

  server.put('/api/account/password', changeLimit, async (request, reply): Promise<WithRecoveryCode> => {
    const { id, username } = await withPassword(request);
    const { current, password } = z.object({ current: typedPassword, password: passwordSchema }).parse(request.body);
    await confirmPassword(request, username, current);
    const recoveryCode = await replacePassword(db, id, password);
    return { account: await signIn(reply, { username, password }), recoveryCode };
  });

  server.post('/api/account/recovery-code', changeLimit, async (request): Promise<WithRecoveryCode> => {
    const { id, username } = await withPassword(request);
    await confirmPassword(request, username, confirming.parse(request.body ?? {}).password);
    const recoveryCode = await issueRecoveryCode(db, id);
    return { account: await accountOf(id), recoveryCode };
  });

  server.post('/api/account/recover', async (request, reply): Promise<WithRecoveryCode> => {
    const { username, code, password } = recovering.parse(request.body);
    const { id } = await attemptRecovery(db, { username, address: addressOf(request.raw) }, async () => {
      const holder = await holderOfCode(db, username, code);
      if (holder === undefined) throw new Refusal(403, WRONG_CODE);
      return accountOf(holder);
    });
    const recoveryCode = await replacePassword(db, id, password, code);
    await forgiveAttempts(db, username);
    return { account: await signIn(reply, { username, password }), recoveryCode };
  });

  server.get('/api/account/export', hourly(LIMITS.exportsAnHour), async (request) =>
    exportAccount(db, features, await accountOf((await requirePlayer(request)).id)),
  );

  server.delete('/api/account', async (request, reply): Promise<WhoAmI> => {
    const account = await accountOf((await requirePlayer(request)).id);
    if (account.username)
      await confirmPassword(request, account.username, confirming.parse(request.body ?? {}).password);
    await deleteAccount(account);
    return signOut(request, reply);
  });
}
