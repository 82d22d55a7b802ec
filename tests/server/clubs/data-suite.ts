import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Ledgers } from '../../../src/server/events/ledgers.ts';
import { backUp, restore } from '../../../src/server/operations/backup.ts';
import { connect } from '../../../src/server/storage/database.ts';
import { serverForTest } from '../databases.ts';
import { temporaryFolder } from '../folders.ts';
import { clubAt, ok, refusal, tablesHolding } from './club.ts';

const THREE = ['Lee', 'Sai', 'Kiba'];

const deleteAccount = (who) => ok(who.api('/account', 'DELETE', {}));

export function dataSuite(empty) {
  test('a regular’s export has their record, and their deletion reaches every night that the desk entered', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    const nights = [await club.night('Yamanaka', ...THREE), await club.night('Yamanakka', ...THREE)];
    const withdrawn = await club.event();
    await ok(withdrawn.add('Yamanaka'));
    await ok(withdrawn.send('status', { entrants: [0], status: 'removed' }));
    const [kept, other] = [(await club.record('Yamanaka')).id, (await club.record('Yamanakka')).id];
    await ok(club.send('merge', { kept, other }));
    const ino = await club.takeUp('Yamanaka');
    await ok(club.send('membership', { membership: 'left' }, ino));
    const record = { names: ['Yamanaka', 'Yamanakka'], membership: 'left', events: nights.map(({ code }) => code) };
    expect((await ok(ino.api('/account/export'))).clubs).toMatchObject([{ code: club.code, record }]);

    expect(await tablesHolding(site.db, /yamanak/i)).toEqual(['club_regulars', 'event_facts']);
    await deleteAccount(ino);
    expect(await tablesHolding(site.db, /yamanak/i)).toEqual([]);
    expect((await club.roster()).map(({ name }) => name).sort()).toEqual(THREE.toSorted());
    expect((await nights[0].get('/standings')).rows.find(({ id }) => id === 0)).toMatchObject({
      name: 'Deleted player',
      wins: 1,
    });
  });

  test('a regular’s deletion reaches the nights that they played on an earlier phone', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    const night = await club.event();
    await ok(night.send('join', { name: 'Yamanaka' }, await site.guest('Lost phone')));
    await ok(night.add(...THREE));
    await night.play();
    await deleteAccount(await club.takeUp('Yamanaka'));
    expect(await tablesHolding(site.db, /yamanaka/i)).toEqual([]);
  });

  test('a regular can be entered again when their entry goes with someone else’s account', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    const [sister, own, event] = [await site.guest('Sister'), await club.event(), await club.event()];
    await ok(own.send('join', {}, sister));
    await ok(event.add('Brother'));
    await ok(event.send('join', { key: (await event.get('/desk')).entrants[0].key }, sister));
    await deleteAccount(sister);
    expect((await club.record('Brother')).nights).toBe(0);
    expect((await ok(event.add('Brother'))).entered).toBe(1);
  });

  test('a deletion locks the club before each of its events, as a merge does', async () => {
    const site = await serverForTest(await empty());
    const [club, ino] = [await clubAt(site), await site.guest('Ino')];
    for (const event of [await club.event(), await club.event()]) await ok(event.send('join', {}, ino));
    // Taking the club's lock gives it a new stamp.
    const stamps = [];
    const { write } = Ledgers.prototype;
    const spy = vi.spyOn(Ledgers.prototype, 'write').mockImplementation(async function (trx, ...rest) {
      const { stamp } = await trx.selectFrom('clubs').select('stamp').executeTakeFirstOrThrow();
      const facts = await write.call(this, trx, ...rest);
      if (facts.some(({ kind }) => kind === 'status')) stamps.push(stamp);
      return facts;
    });
    onTestFinished(() => spy.mockRestore());
    await deleteAccount(ino);
    expect(new Set(stamps).size).toBe(2);
  });

  test('a stranger’s record goes with their last entry, and that of someone whom the club knows stays', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    const [played, first, second] = [await club.event(), await club.event(), await club.event()];
    const [ino, leaver, deleted] = [await site.guest('Ino'), await site.guest('Leaver'), await site.guest('Gone')];
    await ok(played.send('join', {}, ino));
    await ok(played.send('status', { entrants: [0], status: 'checkedIn' }));
    await ok(played.add(...THREE));
    await played.play();
    for (const who of [ino, leaver, deleted]) await ok(first.send('join', {}, who));
    await ok(first.add('Typed'));
    await ok(second.send('join', {}, leaver));
    const names = async () =>
      (await site.db.selectFrom('club_regulars').select('name').execute()).map(({ name }) => name).sort();

    await ok(first.send('status', { entrants: [0, 1, 3], status: 'removed' }));
    await deleteAccount(deleted);
    expect(await names()).toEqual(['Ino', 'Leaver', 'Typed', ...THREE].sort());
    await ok(second.send('status', { entrants: [0], status: 'dropped' }, leaver));
    expect(await names()).toEqual(['Ino', 'Typed', ...THREE].sort());
    await ok(second.send('join', {}, leaver));
    expect((await club.record('Leaver')).nights).toBe(1);
    await deleteAccount(leaver);
    expect(await tablesHolding(site.db, /leaver/i)).toEqual([]);
  });

  test('deleting the wrong account does not touch the entry that was taken back from it', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    const event = await club.event();
    await ok(event.add('Ino'));
    const wrong = await club.takeUp('Ino');
    await ok(club.send('release', { regular: (await club.record('Ino')).id }));
    await deleteAccount(wrong);
    expect((await event.get('/desk')).entrants).toMatchObject([{ name: 'Ino', status: 'checkedIn' }]);
  });

  test('a deleted organiser’s club passes to another, then to a judge, and last leaves its events to their own judges', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site, { name: 'Teuchi Games', description: 'Ask for Teuchi.' });
    const [judge, ayame] = [await club.appoint('judge', 'Iruka'), await club.appoint('organiser', 'Ayame')];
    const [judged, unjudged, helper] = [await club.event(), await club.event(), await site.guest('Helper')];
    await ok(judged.send('becomeJudge', { key: (await judged.get('/desk')).judgeKey }, helper));
    const roles = async () => (await club.get('/officials', judge)).officials.map(({ role }) => role);

    await deleteAccount(club.owner);
    expect(await roles()).toEqual(['judge', 'organiser']);
    expect(await tablesHolding(site.db, /teuchi/i)).toEqual([]);
    await deleteAccount(ayame);
    expect(await roles()).toEqual(['organiser']);
    expect(await unjudged.view(judge)).toMatchObject({ role: 'organiser', stage: 'registration' });
    expect((await judged.view(helper)).role).toBe('judge');

    await deleteAccount(judge);
    expect(await refusal(site.api(club.path))).toBe('noSuchClub');
    expect(await judged.view(helper)).toMatchObject({ role: 'organiser', stage: 'registration' });
    expect((await unjudged.view(site)).stage).toBe('cancelled');
    expect(await tablesHolding(site.db, /iruka|ayame/i)).toEqual([]);
  });

  test('a club comes back from a backup with its rights, nights and merges', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    const judge = await club.appoint('judge', 'Iruka');
    const night = await club.night('Ino', ...THREE);
    await club.night('Flower', ...THREE);
    const [kept, other] = [(await club.record('Ino')).id, (await club.record('Flower')).id];
    await ok(club.send('merge', { kept, other }));
    const file = join(site.folder, 'backup.gz');
    await backUp(site.db, file);

    const storage = { dataFolder: temporaryFolder(), ...(await empty()) };
    onTestFinished(() => rmSync(storage.dataFolder, { recursive: true }));
    const db = connect(storage, expect.unreachable);
    await restore(db, file).finally(() => db.destroy());
    const there = { api: (await serverForTest(storage)).caller(judge.cookie) };
    const { regulars } = await club.get('/regulars', there);
    expect(new Set(regulars)).toEqual(new Set(await club.roster()));
    expect((await night.view(there)).role).toBe('judge');
    await ok(club.send('unmerge', { regular: other }, there));
    expect((await club.get(`/regulars/${other}/nights`, there)).events).toHaveLength(1);
  });
}
