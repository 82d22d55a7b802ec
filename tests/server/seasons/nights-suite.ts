import { expect, onTestFinished, test, vi } from 'vitest';
import { MOST_NIGHTS } from '../../../src/seasons/rules.ts';
import { barClub } from '../../../src/server/clubs/clubs.ts';
import { NEW_EVENTS_AN_HOUR } from '../../../src/server/events/founding.ts';
import { findEvents } from '../../../src/server/events/listings.ts';
import { setBanned } from '../../../src/server/operations/accounts.ts';
import { clubAt, eventBy, ok, refusal } from '../clubs/club.ts';
import { nodeBeside, serverForTest } from '../databases.ts';
import { deskAt, inDays, SETTINGS, seasonAt } from './season.ts';

const LISTED = { ...SETTINGS.template, listed: true, venue: { town: 'Orléans' } };

const stages = async (season) => (await season.get()).nights.map(({ stage }) => stage ?? 'planned');

export function nightsSuite(empty) {
  test('a night is made once from the template, whichever organisers ask on whichever nodes', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site);
    const [other, helper] = [await nodeBeside(site), await season.club.appoint('organiser', 'Ayame')];
    const askers = [season.owner, helper].flatMap((who) => [who, { api: other.caller(who.cookie) }]);
    const answers = await Promise.all(askers.map((who) => ok(season.send('open', { night: 2 }, who))));
    const { code } = answers[0];
    expect(answers).toEqual(askers.map(() => ({ code })));
    expect(await site.db.selectFrom('events').select('code').execute()).toEqual([{ code }]);
    expect((await deskAt(season.owner, code).get()).settings).toEqual({ ...SETTINGS.template, date: inDays(7) });
  });

  test('nights open by themselves as they come near, and those that have gone by are left', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site, { opensAhead: 6, template: LISTED }, { first: inDays(-3) });
    expect(await stages(season)).toEqual(['planned', 'registration', 'planned', 'planned']);
    const { next } = await season.get();
    const early = await site.guest('Early bird');
    expect((await ok(deskAt(early, next.event).send('join'))).you.status).toBe('registered');

    await ok(season.send('leaveOut', { night: 3, isLeftOut: true }));
    await season.club.appoint('organiser', 'Ayame');
    await setBanned(site.db, season.owner.id, true);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 14 * 24 * 3_600_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await site.server.listen({ host: '127.0.0.1', port: 0 });
    const opened = () =>
      site.db.selectFrom('season_nights').select('id').where('stage', '=', 'registration').orderBy('id');
    await expect.poll(() => opened().execute(), { timeout: 20_000 }).toEqual([{ id: 2 }, { id: 4 }]);
    // A banned organiser's events are not listed, so the night must be the other's.
    expect((await findEvents(site.db, {}, Date.now())).events).toMatchObject([{ date: inDays(4) }]);
  });

  test('the nights of a club that the host has taken off the list open unlisted', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site, { template: LISTED });
    await barClub(site.db, season.club.code, true);
    await season.open(2);
    await barClub(site.db, season.club.code, false);
    const { code } = await season.open(3);
    expect((await findEvents(site.db, {}, Date.now())).events).toMatchObject([{ code }]);
  });

  test('nights can be skipped, moved, added and planned again', async () => {
    const season = await seasonAt(await serverForTest(await empty()));
    const listed = async () => (await season.get()).nights.map(({ number, date, time }) => [number, date, time]);
    await ok(season.send('leaveOut', { night: 1, isLeftOut: true }));
    expect(await refusal(season.send('open', { night: 1 }))).toBe('nightSkipped');
    const opened = await season.open(2);
    await ok(season.send('move', { night: 2, date: inDays(8), time: '18:30' }));
    await ok(season.send('move', { night: 4, date: inDays(3), time: '19:00' }));
    await ok(season.send('add', { date: inDays(30), time: '14:00' }));
    await ok(season.send('settings', { settings: { ...SETTINGS, template: { ...SETTINGS.template, time: '20:00' } } }));
    expect((await opened.get()).settings).toMatchObject({ date: inDays(8), time: '18:30' });
    expect(await listed()).toEqual([
      [undefined, inDays(0), '20:00'],
      [1, inDays(3), '20:00'],
      [2, inDays(8), '18:30'],
      [3, inDays(14), '20:00'],
      [4, inDays(30), '14:00'],
    ]);
    expect((await season.get()).next.id).toBe(4);

    await ok(season.send('plan', { recurrence: { first: inDays(8), everyWeeks: 2, nights: 2 } }));
    expect(await listed()).toEqual([
      [1, inDays(8), '18:30'],
      [2, inDays(22), '20:00'],
    ]);
    expect(await refusal(season.send('open', { night: 3 }))).toBe('noSuchNight');
    await ok(opened.send('cancel'));
    expect(await season.get()).toMatchObject({ planned: 1, next: { number: 1, date: inDays(22) } });
  });

  test('nights that open at once count among a player’s new events, however the others are made', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site, { opensAhead: 6 }, { first: inDays(20), nights: 1 });
    const { code } = await season.club.event();
    const settings = { ...SETTINGS.template, date: inDays(1) };
    for (let made = 1; made < NEW_EVENTS_AN_HOUR; made++) await ok(season.send('add', { date: inDays(1) }));
    const tooMany = [
      season.send('add', { date: inDays(1) }),
      season.send('open', { night: 1 }),
      season.owner.api('/events', 'POST', { settings }),
      season.owner.api(`/events/${code}/copies`, 'POST', { settings, withPlayers: false }),
    ];
    for (const answer of tooMany) expect(await refusal(answer)).toBe('tooManyRequests');
    expect(await site.db.selectFrom('events').select('code').execute()).toHaveLength(NEW_EVENTS_AN_HOUR);
    await ok(season.send('add', { date: inDays(21) }));
    await ok(season.send('open', { night: 1 }, await season.club.appoint('organiser', 'Ayame')));
  });

  test('only the club’s organisers change a season, within its limits', async () => {
    const site = await serverForTest(await empty());
    const season = await seasonAt(site, {}, { nights: MOST_NIGHTS });
    const judge = await season.club.appoint('judge', 'Iruka');
    expect(await refusal(season.send('open', { night: 1 }, judge))).toBe('clubOrganisersOnly');
    expect(await refusal(judge.api(season.path, 'DELETE'))).toBe('clubOrganisersOnly');
    expect((await season.get('', judge)).settings).toBeUndefined();
    expect(await refusal(season.send('add', { date: inDays(1) }))).toBe('tooManyNights');
    const listed = { ...SETTINGS, template: { ...SETTINGS.template, listed: true } };
    expect(await refusal(season.send('settings', { settings: listed }))).toBe('listedNeedsTown');
    const foreign = await (await clubAt(site)).event();
    expect(await refusal(season.send('countIn', { event: foreign.code }))).toBe('eventNotOfClub');
  });

  test('a duplicate has the players’ names, and nothing else of theirs', async () => {
    const site = await serverForTest(await empty());
    const [owner, player] = [await site.guest('Teuchi'), await site.guest('Hinata')];
    const source = await eventBy(owner, { rounds: 1, fee: '5' });
    await ok(source.send('join', {}, player));
    await ok(source.add('Lee', 'Sai', 'Kiba', 'Gone'));
    await ok(source.send('status', { entrants: [4], status: 'removed' }));
    await ok(source.send('paid', { entrant: 1, isPaid: true }));
    await ok(source.send('decklist', { entrant: 0, text: '2x Gaara - Sand Coffin (1-120/130)' }));
    await ok(source.send('penalise', { entrant: 1, penalty: 'warning', note: 'Slow' }));
    await source.play();
    const [before, { settings }] = [await source.get('/desk'), await source.view()];
    const copy = (withPlayers, who = owner) =>
      who.api(`/events/${source.code}/copies`, 'POST', { settings, withPlayers });

    expect(await refusal(copy(true, player))).toBe('organiserOnly');
    expect(await deskAt(owner, (await ok(copy(false))).code).get()).toMatchObject({ settings, entered: 0 });
    const { code } = await ok(copy(true));
    const rows = await site.db
      .selectFrom('event_facts')
      .select('fact')
      .where('event_code', '=', code)
      .orderBy('seq')
      .execute();
    expect(rows.slice(1).map(({ fact }) => JSON.parse(fact))).toEqual(
      ['Hinata', 'Lee', 'Sai', 'Kiba'].map((name, id) => ({
        kind: 'entered',
        entrant: { id, name, status: 'registered', key: expect.any(String) },
      })),
    );
    for (const secret of [before.judgeKey, before.seed, before.entrants[1].key]) {
      expect(JSON.stringify(rows)).not.toContain(secret);
    }
  });

  test('a club’s duplicate stays in the club, with the same regulars', async () => {
    const club = await clubAt(await serverForTest(await empty()));
    const source = await club.night('Ino', 'Lee', 'Sai', 'Kiba');
    const ino = await club.takeUp('Ino');
    await ok(club.send('rename', { regular: (await club.record('Lee')).id, name: 'Rock Lee' }));
    const { settings } = await source.view();
    const { code } = await ok(club.owner.api(`/events/${source.code}/copies`, 'POST', { settings, withPlayers: true }));
    expect(await deskAt(ino, code).get()).toMatchObject({ club: { code: club.code }, you: { status: 'registered' } });
    expect((await deskAt(club.owner, code).get('/desk')).entrants[1].name).toBe('Rock Lee');
    expect(await club.roster()).toHaveLength(4);
  });
}
