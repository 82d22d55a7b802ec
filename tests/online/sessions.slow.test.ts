// Two nodes with no Redis between them, and the operator's commands on a connection of their own.
import { describe, expect, onTestFinished, test } from 'vitest';
import { resetPassword, setBanned } from '../../src/server/operations/accounts.ts';
import { cutEndedSessions } from '../../src/server/tables/sockets/session-watch.ts';
import { databases, nodeBeside, serverForTest } from '../server/databases.ts';
import { Client, MYTHOS, seatAt, start } from './client.ts';

const PASSWORD = 'gentle fist';
const WAIT = { timeout: 20_000, interval: 50 };

describe.each(await databases())('on %s', (_, empty) => {
  test('whatever ends a session cuts its sockets on another node, says why, and leaves the rest', async () => {
    const app = await serverForTest(await empty());
    const origin = await (await nodeBeside(app)).server.listen({ port: 0, host: '127.0.0.1' });
    const seated = async (username) => {
      const player = await app.guest(username);
      const { recoveryCode } = (await player.api('/account/password', 'POST', { username, password: PASSWORD })).body;
      const laptop = app.caller((await app.api('/account/sign-in', 'POST', { username, password: PASSWORD })).cookie);
      const [own, foe] = await start(await seatAt([origin], [player, await app.guest('Foe')], MYTHOS));
      onTestFinished(() => [own, foe].forEach((client) => void client.close()));
      own.socket.on('sessionEnded', (why) => (own.why = why));
      return { ...player, username, recoveryCode, laptop, own, foe };
    };
    const password = 'twin dragons';
    const endings = [
      ['signedOut', ({ api }) => api('/account/sign-out', 'POST')],
      ['newPassword', ({ laptop }) => laptop('/account/password', 'PUT', { current: PASSWORD, password })],
      [
        'newPassword',
        ({ username, recoveryCode: code }) => app.api('/account/recover', 'POST', { username, code, password }),
      ],
      ['newPassword', ({ id, username }) => resetPassword(app.db, id, username)],
      ['banned', ({ id }) => setBanned(app.db, id, true)],
      ['deleted', ({ laptop }) => laptop('/account', 'DELETE', { password: PASSWORD })],
    ];
    const unaffected = await seated('stays');
    await unaffected.laptop('/account/recovery-code', 'POST', { password: PASSWORD });
    await unaffected.laptop('/account/sign-out', 'POST');
    const players = [];
    for (const [index, [, end]] of endings.entries()) {
      players.push(await seated(`player${index}`));
      await end(players[index]);
    }
    await expect.poll(() => players.every(({ own }) => own.ended), WAIT).toBe(true);
    expect(players.map(({ own }) => own.why)).toEqual(endings.map(([why]) => why));
    const others = [unaffected.own, unaffected.foe, ...players.map(({ foe }) => foe)];
    expect(others.filter(({ ended }) => ended)).toEqual([]);

    const [{ own }] = players;
    const back = new Client(origin, own.player, own.info.code);
    back.socket.auth.signedIn = true;
    await expect.poll(() => back.ended, WAIT).toBe('signedOut');
    expect(back.messages).toEqual([]);
  }, 120_000);

  test('2,000 sockets are checked in four queries', async () => {
    const app = await serverForTest(await empty());
    await app.guest();
    const { token } = await app.db.selectFrom('sessions').select('token').executeTakeFirstOrThrow();
    let queries = 0;
    const counter = { transformQuery: ({ node }) => node, transformResult: async ({ result }) => ++queries && result };
    // Cutting one would fail, since they are not sockets.
    const sockets = Array(2000).fill({ socket: undefined, session: { token } });
    await cutEndedSessions({ db: app.db.withPlugin(counter) }, sockets);
    expect(queries).toBe(4);
  });
});
