import { afterAll, expect, test } from 'vitest';
import { sayRefusal } from '../../src/protocol/refusals.ts';
import { LIMITS } from '../../src/server/base/limits.ts';
import { findAccounts, resetPassword, setBanned } from '../../src/server/operations/accounts.ts';
import { MYTHOS, seatAt, start } from '../online/client.ts';
import { nodeBeside } from './databases.ts';
import { testServer } from './support.ts';

const PASSWORD = 'gentle fist';

export async function accountsSuite(empty) {
  const app = await testServer(await empty());
  afterAll(app.close);

  const who = async (cookie, node = app) => (await node.caller(cookie)('/account')).body.account;
  const signIn = (username, password, node = app) => node.api('/account/sign-in', 'POST', { username, password });
  const member = async (username) => {
    const player = await app.guest('Member');
    const { status, body } = await player.api('/account/password', 'POST', { username, password: PASSWORD });
    expect(status).toBe(200);
    return { ...player, code: body.recoveryCode };
  };
  const recover = (username, code, password = 'twin dragons') =>
    app.api('/account/recover', 'POST', { username, code, password });

  test('a guest adds a password, stays the same player, and can sign in and out anywhere', async () => {
    const { id, api, cookie } = await app.guest(' Hinata ');
    expect(await who(cookie)).toEqual({ id, name: 'Hinata' });
    expect(await api('/account/guest', 'POST', { name: 'A second tab' })).toMatchObject({
      body: { account: { id, name: 'Hinata' } },
      cookie: '',
    });
    await api('/account/password', 'POST', { username: ' Hinata.H ', password: PASSWORD });
    await api('/account/name', 'PUT', { name: '<b>日向</b>' });
    const account = { id, name: '<b>日向</b>', username: 'hinata.h' };
    const other = await nodeBeside(app);
    expect(await who(cookie, other)).toEqual(account);

    const phone = await signIn('HINATA.h', PASSWORD, other);
    expect(await who(phone.cookie)).toEqual(account);
    await app.caller(phone.cookie)('/account/sign-out', 'POST');
    expect([await who(phone.cookie), await who(cookie)]).toEqual([null, account]);
    expect(JSON.stringify([app.logs, other.logs])).not.toMatch(
      new RegExp(`${PASSWORD}|${cookie.split('=')[1].slice(0, 20)}`),
    );
  });

  test('a username belongs to one account, and only a guest can add a password', async () => {
    const owner = await member('neji');
    const late = await app.guest();
    expect(await late.api('/account/password', 'POST', { username: 'NEJI', password: PASSWORD })).toMatchObject({
      status: 409,
      body: { code: 'usernameTaken' },
    });
    expect((await who(late.cookie)).username).toBeUndefined();
    expect((await owner.api('/account/password', 'POST', { username: 'neji2', password: PASSWORD })).status).toBe(409);
  });

  test('changing the password needs the old one, and signs out every other device', async () => {
    const { api, cookie, id } = await member('tenten');
    const phone = await signIn('tenten', PASSWORD);
    const change = (current) => api('/account/password', 'PUT', { current, password: 'twin dragons' });
    expect((await change('a guess')).status).toBe(403);
    const changed = await change(PASSWORD);
    expect([await who(cookie), await who(phone.cookie), (await who(changed.cookie)).id]).toEqual([null, null, id]);
    expect((await signIn('tenten', 'twin dragons')).status).toBe(200);
  });

  test('a recovery code sets a new password once, ends every session, and is replaced', async () => {
    const { id, cookie, code } = await member('choji');
    expect(code).toMatch(/^\w{4}(-\w{4}){4}$/);
    const stored = JSON.stringify([await app.db.selectFrom('recovery_codes').selectAll().execute(), app.logs]);
    expect(stored.replaceAll('-', '').toUpperCase()).not.toContain(code.replaceAll('-', ''));
    // Neither a slip nor a password that is too short uses it up.
    expect(await sayRefusal((await recover('choji', code.slice(1))).body)).toContain('has 20 letters');
    expect(await sayRefusal((await recover('choji', `O${code.slice(1)}`)).body)).toContain('no 0, 1, I, L or O');
    expect((await recover('choji', code, 'short')).status).toBe(400);

    const typed = ` “${code.toLowerCase().replaceAll('-', ' – ')}”\n`;
    const both = await Promise.all([recover(' Choji', typed), recover('choji', code)]);
    const [recovered, second] = both.toSorted((one, other) => one.status - other.status);
    expect([recovered.status, second.status]).toEqual([200, 403]);
    expect([await who(cookie), (await who(recovered.cookie)).id]).toEqual([null, id]);
    expect((await signIn('choji', PASSWORD)).status).toBe(403);

    const change = { current: 'twin dragons', password: PASSWORD };
    const changed = await app.caller(recovered.cookie)('/account/password', 'PUT', change);
    expect((await recover('choji', recovered.body.recoveryCode)).status).toBe(403);
    expect((await recover('choji', changed.body.recoveryCode)).status).toBe(200);
  });

  test('a recovery code is found among the other words of its file', async () => {
    const { code } = await member('kurenai');
    const pasted = `Use it at: https://table.example/account/recover Username: kurenai Code: ${code} It works once.`;
    expect((await recover('kurenai', pasted)).status).toBe(200);
  });

  test('guesses at a code are limited apart from passwords, and tell nothing of which usernames exist', async () => {
    const [{ code, id }, stranger] = [await member('ino'), await member('sakura')];
    const guesses = async (username) => {
      const answers = [];
      for (let count = 0; count <= LIMITS.passwordAttempts.byAccountAndAddress; count++) {
        answers.push(await recover(username, stranger.code));
      }
      return answers;
    };
    const answers = await guesses('ino');
    expect(answers.slice(-2).map(({ status }) => status)).toEqual([403, 429]);
    expect(await guesses('nobody')).toEqual(answers);
    expect((await recover('ino', code)).status).toBe(429);

    await app.db.deleteFrom('attempts').execute();
    await app.db
      .insertInto('attempts')
      .values({ key: 'ino 127.0.0.1', count: 1000, until: Date.now() + 600_000 })
      .execute();
    await setBanned(app.db, id, true);
    expect(await sayRefusal((await recover('ino', code)).body)).toContain('banned');
    await setBanned(app.db, id, false);
    expect((await recover('ino', code)).status).toBe(200);
    expect((await signIn('ino', 'twin dragons')).status).toBe(200);
  });

  test('an account with no recovery code is told so, and gets one with its password', async () => {
    const { id, api, cookie } = await member('asuma');
    await app.db.deleteFrom('recovery_codes').where('player_id', '=', id).execute();
    expect((await who(cookie)).lacksRecoveryCode).toBe(true);
    expect((await api('/account/recovery-code', 'POST', { password: 'a guess' })).status).toBe(403);
    const { recoveryCode } = (await api('/account/recovery-code', 'POST', { password: PASSWORD })).body;
    expect(await who(cookie)).toEqual({ id, name: 'Member', username: 'asuma' });
    expect((await recover('asuma', recoveryCode)).status).toBe(200);
  });

  test('nodes count guesses together, and one address cannot lock the owner out', async () => {
    await member('shino');
    const other = await nodeBeside(app);
    const most = LIMITS.passwordAttempts.byAccountAndAddress;
    expect((await signIn('shino', 'a guess')).body).toEqual((await signIn('nobody', 'a guess')).body);
    await app.db
      .updateTable('attempts')
      .set({ count: most - 1 })
      .where('key', '=', 'shino 127.0.0.1')
      .execute();
    const guesses = await Promise.all([app, other, app].map((node) => signIn('shino', 'a guess', node)));
    expect(guesses.map(({ status }) => status).sort()).toEqual([403, 429, 429]);
    expect(await sayRefusal((await signIn('shino', PASSWORD)).body)).toBe(
      'Too many password attempts. Try again in 15 minutes.',
    );

    const payload = { username: 'shino', password: PASSWORD };
    const home = await app.server.inject({
      url: '/api/account/sign-in',
      method: 'POST',
      payload,
      remoteAddress: '192.0.2.7',
    });
    expect(home.statusCode).toBe(200);
    await app.db
      .updateTable('attempts')
      .set({ until: Date.now() - 1 })
      .execute();
    expect((await signIn('shino', PASSWORD)).status).toBe(200);
  });

  test('a visit renews a session that is getting old, and a lapsed one is nobody', async () => {
    const { id, api, cookie } = await app.guest();
    const endIn = (ms) =>
      app.db
        .updateTable('sessions')
        .set({ expires_at: new Date(Date.now() + ms).toISOString() })
        .where('user_id', '=', id)
        .execute();
    await endIn(60_000);
    expect((await api('/account')).cookie).toBe(cookie);
    expect((await api('/account')).cookie).toBe('');
    await endIn(-1);
    expect((await api('/history/mythos')).status).toBe(401);
  });

  test('a banned account is no player until the ban is lifted', async () => {
    const { id, api, cookie } = await member('mizuki');
    await setBanned(app.db, id, true);
    expect([await who(cookie), (await api('/history/mythos')).status]).toEqual([null, 401]);
    const banned = { status: 403, cookie: '', body: { code: 'banned' } };
    expect(await signIn('mizuki', PASSWORD)).toMatchObject(banned);
    expect(await api('/account/guest', 'POST', { name: 'Not Mizuki' })).toMatchObject(banned);
    await setBanned(app.db, id, false);
    expect((await who(cookie)).id).toBe(id);
  });

  test('an operator finds an account and resets its password, which also lifts a lock-out', async () => {
    const { id, cookie } = await member('kiba');
    const namesake = await app.guest('Kiba');
    await app.guest(id);
    const found = async (typed) => (await findAccounts(app.db, typed)).map((account) => account.id);
    expect([await found('KIBA'), await found(id), await found('%')]).toEqual([[id, namesake.id], [id], []]);
    await app.db
      .insertInto('attempts')
      .values({ key: 'kiba ', count: 1000, until: Date.now() + 600_000 })
      .execute();
    const { password, recoveryCode } = await resetPassword(app.db, id, 'kiba');
    expect(await who(cookie)).toBeNull();
    expect((await signIn('kiba', password)).body.account.id).toBe(id);
    expect((await recover('kiba', recoveryCode)).body.account.id).toBe(id);
  });

  test('a player exports their data, then deletes it, and no row names them', async () => {
    const origin = await app.server.listen({ port: 0, host: '127.0.0.1' });
    const [zenko, foe] = [await app.guest('Zenko'), await app.guest('Kisame')];
    await zenko.api('/account/password', 'POST', { username: 'zenko', password: PASSWORD });
    const clients = await start(
      await seatAt([origin], [zenko, foe], { ...MYTHOS, rated: true, terms: { bestOf: 1, takeBacks: 'never' } }),
    );
    const { gameId, info } = clients[0];
    await clients[0].do({ type: 'say', text: 'Zenko says hello' });
    expect((await app.api(`/games/${gameId}`)).status).toBe(404);
    await clients[1].request({ type: 'concede' });
    for (const client of clients) client.close();
    const content = { name: 'Zenko’s own', format: 'constructed', cards: ['1-001'], missions: [] };
    expect(
      (
        await zenko.api('/decks/sync', 'POST', {
          player: zenko.id,
          changes: [{ id: 'a'.repeat(16), base: 0, content }],
        })
      ).status,
    ).toBe(200);

    const exported = (await zenko.api('/account/export')).body;
    expect(exported).toMatchObject({
      format: 1,
      account: { name: 'Zenko', username: 'zenko' },
      ratings: [{ game: 'mythos', games: 1, wins: 1 }],
      games: [{ id: gameId, you: { verdict: 'won' }, others: [{ name: 'Kisame' }] }],
      decks: [{ name: 'Zenko’s own' }],
      tables: [{ code: info.code }],
      chat: [{ text: 'Zenko says hello' }],
    });
    expect(JSON.stringify(exported)).not.toContain(foe.id);

    expect((await zenko.api('/account', 'DELETE', { password: 'a guess' })).status).toBe(403);
    expect((await zenko.api('/account', 'DELETE', { password: PASSWORD })).body).toEqual({ account: null });
    for (const { name } of await app.db.introspection.getTables()) {
      const rows = JSON.stringify(await app.db.selectFrom(name).selectAll().execute());
      expect(rows, name).not.toMatch(new RegExp(`zenko|${zenko.id}`, 'i'));
    }
    expect((await foe.api('/history/mythos')).body.games).toMatchObject([{ others: [{ name: 'Deleted player' }] }]);
    expect((await app.api(`/games/${gameId}`)).body.seats).toEqual([{ name: 'Deleted player' }, { name: 'Kisame' }]);
  });
}
