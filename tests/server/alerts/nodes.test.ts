// Alerts and who is about on two nodes that share only a database, and over a restart and a backup.
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Channel } from '../../../src/server/alerts/channel.ts';
import { TIMES } from '../../../src/server/alerts/limits.ts';
import { nudge } from '../../../src/server/alerts/nudges.ts';
import { backUp, restore } from '../../../src/server/operations/backup.ts';
import { connect } from '../../../src/server/storage/database.ts';
import { eventAt, WAIT } from '../../online/event.ts';
import { databases, nodeBeside, serverForTest } from '../databases.ts';
import { listen } from './listener.ts';

const originOf = ({ server }) => server.listen({ port: 0, host: '127.0.0.1' });

/** A node's channel with a clock of the test's own, and a page of it that notes what it is sent. */
async function byHand({ db, guest }) {
  const clock = { now: 0 };
  const errors = [];
  const newChannel = () =>
    new Channel({ db, log: { error: (fault) => errors.push(fault) }, uptime: { now: () => clock.now } });
  const { id: playerId } = await guest();
  const { token } = await db.selectFrom('sessions').select('token').where('user_id', '=', playerId).executeTakeFirst();
  const sent = [];
  const socket = { send: (list) => sent.push(JSON.parse(list).alerts.map(({ key }) => key)) };
  return { clock, errors, newChannel, playerId, sent, tab: { playerId, token, socket } };
}

describe.each(await databases())('on %s', (_, empty) => {
  test('a round begun on one node is told on the other, and a dismissal crosses back and outlasts a backup', async () => {
    const site = await serverForTest(await empty());
    const [one, other] = await Promise.all([site, await nodeBeside(site)].map(originOf));
    const { players, open } = await eventAt(one, ['Ana', 'Ben', 'Cy', 'Di'], { play: 'paper', rounds: 1 });
    const [here, there] = await Promise.all([one, other].map((origin) => listen(origin, players[0].cookie)));
    await open(1);
    for (const ear of [here, there]) {
      await expect.poll(() => ear.alerts, WAIT).toMatchObject([{ params: { hasBegun: true } }]);
    }
    there.dismiss(there.alerts[0].key);
    await expect.poll(() => here.alerts, WAIT).toEqual([]);

    const storage = { dataFolder: join(site.folder, 'restored'), ...(await empty()) };
    const db = connect(storage, expect.unreachable);
    onTestFinished(() => db.destroy());
    await backUp(site.db, join(site.folder, 'backup'));
    await restore(db, join(site.folder, 'backup'));
    const restored = await originOf(await serverForTest(storage));
    const ears = await Promise.all(players.map(({ cookie }) => listen(restored, cookie)));
    expect(ears.map(({ alerts }) => alerts.length)).toEqual([0, 1, 1, 1]);
    expect(site.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('a player is about until their last page goes, or its node stops renewing its lease', async () => {
    const site = await serverForTest(await empty());
    const { clock, newChannel, playerId, tab } = await byHand(site);
    const [one, other] = [newChannel(), newChannel()];
    const isAbout = async () => (await other.aboutAmong([playerId, 'nobody'])).has(playerId);
    const second = { ...tab };
    for (const each of [tab, second]) one.join(each);
    other.join(tab);
    for (const { about } of [one, other]) await about.store();
    expect(await other.countAbout()).toBe(1);
    for (const node of [one, other]) node.leave(tab);
    for (const { about } of [one, other]) await about.store();
    expect(await isAbout()).toBe(true);

    clock.now += 3 * TIMES.nodeLease;
    expect(await isAbout()).toBe(false);
    await other.about.sweep();
    expect(await site.db.selectFrom('connections').selectAll().execute()).toEqual([]);
    await one.about.store();
    expect(await isAbout()).toBe(true);
    one.leave(second);
    await one.about.store();
    expect(await isAbout()).toBe(false);
  });

  test('sources are asked only after a nudge that commits or a deadline, and one that fails hides no other', async () => {
    const site = await serverForTest(await empty());
    const { clock, errors, newChannel, playerId, sent, tab } = await byHand(site);
    const channel = newChannel();
    let alerts = [{ key: 'lasting' }, { key: 'brief', endsAt: 100 }];
    let isFaulty = true;
    channel.addSource(async () => (isFaulty ? Promise.reject(new Error('A fault')) : []));
    channel.addSource(async () => alerts.map((alert) => [playerId, alert]));
    const tick = () => channel.hearNudges().then(() => channel.sendChanges());
    channel.join(tab);
    await tick();
    alerts = [{ key: 'lasting' }];
    const undone = site.db.transaction().execute((trx) => nudge(trx, [playerId]).then(() => Promise.reject('undone')));
    await expect(undone).rejects.toBe('undone');
    await tick();
    expect([sent, errors.length]).toEqual([[['brief', 'lasting']], 1]);
    clock.now = 100;
    await tick();
    expect(sent.at(-1)).toEqual(['lasting']);

    // A dismissal is kept for as long as its cause.
    await channel.dismiss(tab, 'lasting');
    clock.now += 2 * TIMES.dismissalKept;
    await tick();
    const dismissals = () => site.db.selectFrom('dismissals').select('key').execute();
    expect([sent.at(-1), await dismissals()]).toEqual([[], [{ key: 'lasting' }]]);
    alerts = [];
    await nudge(site.db, [playerId]);
    await tick();
    // The source that failed may hold its cause.
    expect(await dismissals()).toHaveLength(1);
    isFaulty = false;
    await nudge(site.db, [playerId]);
    await tick();
    expect([sent.length, await dismissals()]).toEqual([3, []]);
  });
});
