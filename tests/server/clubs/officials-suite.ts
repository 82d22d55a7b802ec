import { expect, test } from 'vitest';
import { CLUB_LIMITS } from '../../../src/protocol/clubs.ts';
import { barClub } from '../../../src/server/clubs/clubs.ts';
import { DEFAULT_SETTINGS } from '../../../src/tournaments/settings.ts';
import { listen } from '../alerts/listener.ts';
import { nodeBeside, serverForTest } from '../databases.ts';
import { clubAt, DETAILS, eventBy, ok, refusal } from './club.ts';

const FOUR = ['Ino', 'Lee', 'Sai', 'Kiba'];

export function officialsSuite(empty) {
  test('a standing judge hears a call at an event that they have not touched, and its own judges’ link is good', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    const [judge, player, night] = [await club.appoint('judge', 'Anko'), await site.guest('Ino'), await club.event()];
    const { judgeKey } = await night.get('/desk');
    expect(await night.get(`/link?kind=judge&key=${judgeKey}`, site)).toEqual({ isValid: true });
    const ear = await listen(await site.server.listen({ port: 0, host: '127.0.0.1' }), judge.cookie);
    await ok(night.send('join', {}, player));
    await ok(night.send('callJudge', { note: '' }, player));
    await expect.poll(() => ear.alerts, { timeout: 10_000 }).toMatchObject([{ params: { name: 'Ino' } }]);
    ear.close();
  });

  test('a club is found only once it is listed, and an outsider sees neither its roster nor its events', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site, { description: 'Fridays\r\nat 7' });
    await club.night(...FOUR);
    await club.event();
    const stranger = await site.guest();
    const found = async (sought) => (await ok(site.api(`/clubs/listed?sought=${encodeURIComponent(sought)}`))).clubs;
    expect(await found('')).toEqual([]);
    await ok(club.send('details', { details: { ...DETAILS, description: 'Fridays\r\nat 7', listed: true } }));
    expect(await found('ORLEANS leaf')).toEqual([
      { code: club.code, name: 'Leaf Games', kind: 'store', place: 'Orléans' },
    ]);
    expect([await found('lyon'), await found('leaf z%')]).toEqual([[], []]);
    expect(await club.get('', site)).toEqual({
      ...DETAILS,
      code: club.code,
      description: 'Fridays\nat 7',
      listed: true,
    });
    for (const which of ['open', 'ended']) {
      expect((await club.get(`/events?which=${which}`, stranger)).events).toEqual([]);
      expect((await club.get(`/events?which=${which}`)).events).toHaveLength(1);
    }
    const listing = { listed: true, date: '2020-01-03', zone: 'Europe/Paris', venue: { town: 'Orléans' } };
    const [open, ended] = [await club.event(listing), await club.event(listing)];
    await ok(ended.send('cancel'));
    for (const [which, { code }] of Object.entries({ open, ended })) {
      expect((await club.get(`/events?which=${which}`, site)).events).toMatchObject([{ code }]);
    }
    await ok(open.send('settings', { settings: { ...(await open.view()).settings, listed: false } }));
    expect((await club.get('/events?which=open', site)).events).toEqual([]);
    const { id } = await club.record('Ino');
    for (const rest of ['/regulars', `/regulars/${id}`, `/regulars/${id}/nights`, '/officials']) {
      expect(await refusal(stranger.api(club.path + rest))).toBe('clubOfficialsOnly');
    }
    expect(await refusal(club.send('rename', { regular: id, name: 'X' }, stranger))).toBe('clubOfficialsOnly');
    expect(await refusal(stranger.api('/events', 'POST', { settings: DEFAULT_SETTINGS, club: club.code }))).toBe(
      'clubOrganisersOnly',
    );

    expect(await barClub(site.db, club.code, true)).toBe('Leaf Games');
    expect(await found('')).toEqual([]);
    expect(await refusal(club.send('details', { details: { ...DETAILS, listed: true } }))).toBe('clubBarred');
  });

  test('an office holds in past and future events, on every node at once, and ends with its links', async () => {
    const site = await serverForTest(await empty());
    const other = await nodeBeside(site);
    const club = await clubAt(site);
    const past = await club.night(...FOUR);
    const elsewhere = ({ cookie }) => ({ api: other.caller(cookie) });
    await past.view(other);
    const { keys } = await club.get('/officials');
    const [ayame, judge] = [await club.appoint('organiser', 'Ayame'), await club.appoint('judge', 'Iruka')];
    expect(await refusal(club.send('accept', { key: keys.organiser }, judge))).toBe('clubLinkSpent');
    const hers = await club.event({}, ayame);
    for (const event of [past, hers]) {
      const roles = [club.owner, ayame, judge].map(async (who) => (await event.view(elsewhere(who))).role);
      expect(await Promise.all(roles)).toEqual(['organiser', 'organiser', 'judge']);
    }
    expect(await refusal(hers.send('cancel', {}, judge))).toBe('organiserOnly');
    expect(await refusal(club.send('renewLinks', {}, judge))).toBe('clubOrganisersOnly');
    const seen = await club.get('/officials', judge);
    expect(seen.keys).toBeUndefined();
    expect(JSON.stringify(seen)).not.toContain(ayame.id);

    const { mark } = await hers.view(elsewhere(ayame));
    const { judgeKey } = await hers.get('/desk');
    const recordKey = await club.linkTo((await club.record('Ino')).id);
    await ok(club.send('removeOfficial', { official: seen.officials[1].id }));
    const after = await hers.get(`?since=${mark}`, elsewhere(ayame));
    expect([after.organiser, after.role]).toEqual(['Leaf Games', undefined]);
    expect(await refusal(hers.send('cancel', {}, elsewhere(ayame)))).toBe('organiserOnly');
    expect(await refusal(hers.send('becomeJudge', { key: judgeKey }))).toBe('judgeLinkSpent');
    for (const key of [keys.judge, recordKey]) {
      expect(await refusal(club.send('accept', { key }, ayame))).toBe('clubLinkSpent');
    }
    const fresh = await hers.get('/desk', club.owner);
    expect(await hers.get(`/link?kind=judge&key=${fresh.judgeKey}`)).toEqual({ isValid: true });
    expect((await ok(hers.send('becomeJudge', { key: fresh.judgeKey }))).role).toBe('judge');
  });

  test('the last organiser cannot go, even when two step down at once', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    await club.appoint('judge', 'Iruka');
    expect(await refusal(club.send('stepDown'))).toBe('lastOrganiser');
    const ayame = await club.appoint('organiser', 'Ayame');
    const answers = await Promise.all([club.owner, ayame].map((who) => club.send('stepDown', {}, who)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('nobody both reads decklists and plays, through a record either', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    const judge = await club.appoint('judge', 'Iruka');
    const [first, second] = [await club.event(), await club.event()];
    for (const event of [first, second]) {
      await ok(event.add('Ino'));
      await ok(event.send('decklist', { entrant: 0, text: '1x Rock Lee' }));
    }
    await ok(first.send('openDecklist', { entrant: 0 }, judge));
    await ok(first.add('Iruka'));
    const key = await club.linkTo((await club.record('Iruka')).id);
    expect(await refusal(club.send('accept', { key }, judge))).toBe('regularHasRead');
    await ok(first.send('status', { entrants: [1], status: 'removed' }));
    await ok(club.send('accept', { key }, judge));
    expect(await refusal(first.add('Iruka'))).toBe('regularHasRead');

    await ok(club.send('membership', { membership: 'left' }, judge));
    await ok(second.add('Iruka'));
    expect(await refusal(second.send('openDecklist', { entrant: 0 }, judge))).toBe('playingCannotRead');
    const regular = (await club.record('Iruka')).id;
    expect(await refusal(club.send('release', { regular }, judge))).toBe('ownEntryStays');
    await club.takeUp('Ino');
    const opponent = { regular: (await club.record('Ino')).id, isOpen: true };
    for (const type of ['link', 'release']) {
      expect(await refusal(club.send(type, opponent, judge))).toBe('playingCannotMove');
    }
  });

  test('an event of one’s own moves in with its players, and a deleted club leaves its events to whoever deleted it', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    await ok(club.send('addRegulars', { names: ['Ino', 'Lee'] }));
    const [ino, ayame, lee] = [await club.takeUp('Ino'), await club.appoint('organiser', 'Ayame'), await site.guest()];
    const event = await eventBy(ayame);
    await ok(event.add('ino', 'Sai'));
    await ok(event.send('join', { name: 'Lee' }, lee));
    expect(await refusal(club.send('moveEvent', { event: event.code }))).toBe('organiserOnly');
    await ok(club.send('moveEvent', { event: event.code }, ayame));
    expect((await event.view(club.owner)).role).toBe('organiser');
    expect((await event.view(ino)).you.name).toBe('ino');
    const nights = (await club.roster()).map(({ name, nights, sameAs }) => [name, nights, sameAs !== undefined]);
    expect(nights.sort()).toEqual([
      ['Ino', 1, false],
      ['Lee', 0, false],
      ['Lee', 1, true],
      ['Sai', 1, false],
    ]);

    expect(await refusal(ino.api(club.path, 'DELETE'))).toBe('clubOrganisersOnly');
    await ok(club.owner.api(club.path, 'DELETE'));
    expect(await refusal(site.api(club.path))).toBe('noSuchClub');
    expect(await event.view(club.owner)).toMatchObject({ role: 'organiser', organiser: 'Teuchi', entered: 3 });
    expect((await event.view(ayame)).role).toBeUndefined();
    for (const table of ['club_officials', 'club_regulars', 'club_entries']) {
      expect(await site.db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
  });

  test('a full roster refuses another record, and says so', async () => {
    const site = await serverForTest(await empty());
    const club = await clubAt(site);
    const names = Array.from({ length: CLUB_LIMITS.regulars }, (_, index) => `Genin ${index}`);
    await ok(club.send('addRegulars', { names }));
    const event = await club.event();
    await ok(event.add('Genin 7'));
    expect((await event.add('Another')).body).toEqual({ code: 'rosterFull', params: { most: 5000 } });
    expect((await event.view()).entered).toBe(1);
  });
}
