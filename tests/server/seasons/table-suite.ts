import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../../../src/server/operations/backup.ts';
import { connect } from '../../../src/server/storage/database.ts';
import { DETAILS, ok, refusal, tablesHolding } from '../clubs/club.ts';
import { nodeBeside, serverForTest } from '../databases.ts';
import { temporaryFolder } from '../folders.ts';
import { deskAt, SETTINGS, seasonAt } from './season.ts';

const FOUR = ['Ino', 'Kiba', 'Lee', 'Sai'];

export function tableSuite(empty) {
  test('another node’s table follows corrections, rulings, renames, merges and the rules at once', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site);
    const { club } = season;
    const elsewhere = { api: (await nodeBeside(site)).caller(season.owner.cookie) };
    const table = () => season.table(elsewhere);
    expect(await table()).toBe('');
    const first = await season.night(1, ...FOUR);
    await season.night(2, 'Inno', 'Lee', 'Kiba', 'Sai');
    expect(await table()).toMatch(/^1 \w+ 5, \d \w+ 5, \d In+o 4, \d In+o 4, 5 Sai 2$/);
    const rules = { ...SETTINGS.rules, tiebreakers: [] };
    await ok(season.send('settings', { settings: { ...SETTINGS, rules } }));
    expect(await table()).toBe('1 Kiba 5, 1 Lee 5, 3 Inno 4, 3 Ino 4, 5 Sai 2');

    const [kept, other] = [(await club.record('Ino')).id, (await club.record('Inno')).id];
    await ok(club.send('merge', { kept, other }));
    expect(await table()).toBe('1 Ino 8, 2 Kiba 5, 2 Lee 5, 4 Sai 2');
    await first.win('Sai');
    expect(await table()).toBe('1 Ino 8, 2 Kiba 5, 2 Sai 5, 4 Lee 2');
    await ok(first.send('penalise', { entrant: 0, penalty: 'disqualification', note: '' }));
    expect(await table()).toBe('1 Kiba 5, 1 Sai 5, 3 Ino 4, 4 Lee 2');
    await ok(first.send('withdraw', { ruling: 0 }));
    await ok(club.send('rename', { regular: kept, name: 'Yamanaka' }));
    expect(await table()).toBe('1 Yamanaka 8, 2 Kiba 5, 2 Sai 5, 4 Lee 2');
    await ok(season.send('leaveOut', { night: 1, isLeftOut: true }));
    expect(await table()).toBe('1 Kiba 4, 1 Yamanaka 4, 3 Lee 1, 3 Sai 1');
    await first.win('Lee');
    await ok(season.send('leaveOut', { night: 1, isLeftOut: false }));
    await ok(club.send('unmerge', { regular: other }));
    expect(await table()).toBe('1 Kiba 5, 1 Lee 5, 3 Inno 4, 3 Yamanaka 4, 5 Sai 2');
  });

  test('a total is explained and exported night by night, with no event’s facts read', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site, { rules: { ...SETTINGS.rules, best: 1 } });
    await season.night(1, ...FOUR);
    await season.night(2, ...FOUR.toReversed());
    await site.db.deleteFrom('event_facts').execute();
    const cold = { api: (await nodeBeside(site)).caller(season.owner.cookie) };
    const kiba = (await season.get('/table', cold)).rows.find(({ name }) => name === 'Kiba');
    expect(kiba).toMatchObject({ points: 4, nights: 2, wins: 1 });
    const scores = await season.get(`/regulars/${kiba.regular}`, cold);
    expect(scores).toMatchObject([
      { night: 1, losses: 1, points: 1, counts: false },
      { night: 2, wins: 1, from: { attendance: 1, win: 3 }, points: 4, counts: true },
    ]);
    const file = await season.get('/results', cold);
    expect(file).toMatchObject({ shinobiSeason: 1, official: false, club: 'Leaf Games', rules: { best: 1 } });
    expect(file.table).toContainEqual({ ...kiba, scores });
  });

  test('outsiders see a season only while it is public, with no unlisted link and no name that was not told', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site, { rules: { ...SETTINGS.rules, tiebreakers: [] } });
    const { club } = season;
    const earlier = await club.event();
    await deskAt(season.owner, earlier.code).play('Neji', 'Kiba', 'Lee', 'Sai');
    await ok(season.send('countIn', { event: earlier.code }));
    await ok(season.send('countIn', { event: earlier.code }));
    const night = await season.night(1, ...FOUR);
    const ino = await club.takeUp('Ino');
    const { id } = await club.record('Ino');
    const told = async () => (await night.get('/seasons', site)).nightOf;

    for (const part of ['', '/table', '/results', `/regulars/${id}`]) {
      expect(await refusal(site.api(season.path + part))).toBe('seasonNotPublic');
    }
    expect(await club.get('/seasons', site)).toEqual([]);
    expect(await told()).toEqual([{ name: 'Winter League', isPublic: false }]);
    expect(await season.table(ino)).toBe('1 Lee 8, 2 Ino 4, 2 Neji 4, 4 Kiba 2, 4 Sai 2');
    expect((await season.get('', ino)).you).toBe(id);

    await ok(season.send('publish', { isPublic: true }));
    expect(await season.table(site)).toBe('1 Lee 8, 2 Ino 4, 2 ? 4, 4 Kiba 2, 4 Sai 2');
    expect(await told()).toEqual([{ code: season.code, name: 'Winter League', isPublic: true }]);
    const shown = JSON.stringify([
      await season.get('', site),
      await season.get('/results', site),
      await club.get('/seasons', site),
    ]);
    for (const secret of ['Neji', night.code, earlier.code, club.code, ino.id]) expect(shown).not.toContain(secret);
    const next = await season.open(2);
    const { settings } = await next.get();
    await ok(next.send('settings', { settings: { ...settings, listed: true, venue: { town: 'Orléans' } } }));
    expect((await season.get('', site)).next.event).toBe(next.code);
    await ok(season.send('publish', { isPublic: false }));
    expect(await refusal(site.api(`${season.path}/table`))).toBe('seasonNotPublic');
  });

  test('an account’s export has its seasons, and its deletion leaves its name in none', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site, { rules: { ...SETTINGS.rules, tiebreakers: [] } });
    const night = await season.night(1, 'Yamanaka', 'Kiba', 'Lee', 'Sai');
    const [ino, ayame] = [await season.club.takeUp('Yamanaka'), await season.club.appoint('organiser', 'Ayame')];
    const description = 'Ask Ayame or Teuchi.';
    const settings = { ...SETTINGS, name: 'Ayame Cup', template: { ...SETTINGS.template, description } };
    await ok(season.send('settings', { settings }, ayame));
    const next = await season.open(2);
    const exported = async (who) => (await ok(who.api('/account/export'))).seasons;
    expect(await exported(ino)).toMatchObject([{ name: 'Ayame Cup', scores: [{ event: night.code, points: 4 }] }]);
    expect(await exported(ayame)).toMatchObject([{ code: season.code, settings }]);
    expect(await season.table()).toContain('Yamanaka 4');

    for (const who of [ino, ayame]) await ok(who.api('/account', 'DELETE', {}));
    expect(await tablesHolding(site.db, /yamanaka|ayame/i)).toEqual([]);
    expect(await season.table()).toContain('Deleted player 4');
    expect((await next.get()).settings.description).toBe('Ask Deleted player or Teuchi.');
  });

  test('a former organiser’s deletion reaches the club, a deleted season’s nights and copies of copies', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site);
    const { club, owner } = season;
    const ayame = await club.appoint('organiser', 'Ayame');
    const description = 'Ask Ayame or Teuchi.';
    const template = { ...SETTINGS.template, description };
    await ok(club.send('details', { details: { ...DETAILS, description } }, ayame));
    await ok(season.send('settings', { settings: { ...SETTINGS, template } }, ayame));
    const [night, founded, edited] = [
      await season.open(1),
      await club.event({ description }, ayame),
      await club.event(),
    ];
    await ok(edited.send('settings', { settings: { ...(await edited.get()).settings, description } }, ayame));
    const copyOf = async ({ code, get }) => {
      const copy = { settings: (await get()).settings, withPlayers: false };
      return deskAt(owner, (await ok(owner.api(`/events/${code}/copies`, 'POST', copy))).code);
    };
    const copies = [await copyOf(night), await copyOf(edited), await copyOf(await copyOf(founded))];
    await ok(owner.api(season.path, 'DELETE'));
    await ok(club.send('stepDown', {}, ayame));
    expect((await ok(ayame.api('/account/export'))).clubs).toMatchObject([{ code: club.code }]);

    await ok(ayame.api('/account', 'DELETE', {}));
    expect(await tablesHolding(site.db, /ayame/i)).toEqual([]);
    for (const event of [night, ...copies]) {
      expect(await event.get()).toMatchObject({
        stage: 'registration',
        settings: { description: 'Ask Deleted player or Teuchi.' },
      });
    }
  });

  test('a backup keeps a season whole, and deleting it or its club keeps the events', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site);
    const night = await season.night(1, ...FOUR);
    const folder = temporaryFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [file, storage] = [join(folder, 'backup.gz'), { dataFolder: join(folder, 'data'), ...(await empty()) }];
    await backUp(site.db, file);
    const db = connect(storage, console.error);
    await restore(db, file).finally(() => db.destroy());
    const restored = await serverForTest(storage);
    const there = { api: restored.caller(season.owner.cookie) };
    for (const part of ['', '/results']) expect(await season.get(part, there)).toEqual(await season.get(part));

    await ok(season.owner.api(season.path, 'DELETE'));
    await ok(there.api(season.club.path, 'DELETE'));
    for (const [{ db: left }, who] of [
      [site, season.owner],
      [restored, there],
    ]) {
      expect(await tablesHolding(left, new RegExp(season.code))).toEqual([]);
      expect((await night.get('', who)).stage).toBe('finished');
    }
  });
}
