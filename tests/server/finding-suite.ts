import { join } from 'node:path';
import ICAL from 'ical.js';
import { expect, onTestFinished, test } from 'vitest';
import { catchUpEvent, catchUpStandings } from '../../src/protocol/following.ts';
import { findEvents } from '../../src/server/events/listings.ts';
import { setBanned } from '../../src/server/operations/accounts.ts';
import { backUp, restore } from '../../src/server/operations/backup.ts';
import { barEvent } from '../../src/server/operations/listings.ts';
import { connect } from '../../src/server/storage/database.ts';
import { dayIn } from '../../src/tournaments/schedule.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { clubAt, ok } from './clubs/club.ts';
import { nodeBeside, serverForTest } from './databases.ts';

const inDays = (days) => dayIn('UTC', Date.now() + days * 86_400_000);
const LISTED = { listed: true, date: inDays(14), time: '19:00', zone: 'Europe/Paris', venue: { town: 'Lyon' } };

async function eventOf(desk, given) {
  let settings = { ...DEFAULT_SETTINGS, ...given };
  const { code } = (await desk.api('/events', 'POST', { settings })).body;
  const send = (who, type, rest = {}) => who.api(`/events/${code}`, 'POST', { type, ...rest });
  const must = async (...asked) => {
    const { status, body } = await send(...asked);
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  };
  const get = async (who, path = '') => (await who.api(`/events/${code}${path}`)).body;
  const change = async (part) => {
    ({ settings } = await must(desk, 'settings', { settings: { ...settings, ...part } }));
  };
  return { code, settings, send, must, get, change };
}

const found = async (site, search = {}) => (await site.api(`/listed-events?${new URLSearchParams(search)}`)).body;
const namesFound = async (...asked) => (await found(...asked)).events.map(({ name }) => name);
const guests = (site, ...names) => Promise.all(names.map((name) => site.guest(name)));

export function findingSuite(empty) {
  test('of those who ask two nodes for the last seat at once, one gets it and the others see their places', async () => {
    const site = await serverForTest(await empty());
    const other = await nodeBeside(site);
    const [desk, ...players] = await guests(site, 'Desk', 'Ann', 'Bob', 'Cho', 'Dan');
    const { code, must, get } = await eventOf(desk, { ...LISTED, capacity: 4, fee: '5 €' });
    await must(desk, 'addPlayers', { players: ['E', 'F', 'G'].map((name) => ({ name })) });
    expect((await found(site)).events[0].seatsLeft).toBe(1);
    // SQLite's wait for a lock blocks the thread, so there both are one node.
    const nodes = [site, site.config.databaseUrl ? other : site];
    await Promise.all(
      players.map(({ cookie }, at) => nodes[at % 2].caller(cookie)(`/events/${code}`, 'POST', { type: 'join' })),
    );
    const views = await Promise.all(players.map(async (player) => ({ player, view: await get(player) })));
    const [seated, , , last] = views.sort((one, next) => one.view.you.id - next.view.you.id);
    expect(views.map(({ view: { you } }) => you.place ?? you.status)).toEqual(['registered', 1, 2, 3]);
    expect((await found(other)).events[0].seatsLeft).toBe(0);

    await must(desk, 'paid', { entrant: 3, isPaid: true });
    expect((await get(seated.player)).you.hasPaid).toBe(true);
    const open = JSON.stringify(
      await Promise.all(['', '/standings', '/results', '/pods'].map((path) => get(site, path))),
    );
    expect(open).not.toMatch(/Ann|Bob|Cho|Dan|hasPaid|waiting/);
    expect(await get(site)).toMatchObject({ entered: 4, seatsLeft: 0 });

    await must(seated.player, 'status', { entrants: [3], status: 'removed' });
    expect(catchUpEvent(last.view, await get(last.player, `?since=${last.view.mark}`)).you.place).toBe(2);
  });

  test('listed events are found by place and date, soonest first, until they are past or over', async () => {
    const site = await serverForTest(await empty());
    const [desk, spammer] = await guests(site, 'Desk', 'Spammer');
    const make = (name, days, more = {}) => eventOf(desk, { ...LISTED, name, date: inDays(days), ...more });
    const moved = await make('Loire', 9, { venue: { town: 'Saint-Étienne', country: 'France' } });
    await make('Abruzzo', 5, { venue: { town: 'L’Aquila', country: 'Italia' } });
    await make('Nancy', 7, { venue: { town: 'Vandœuvre', country: 'FRANCE' } });
    await make('Web', 6, { play: 'online' });
    await make('Private', 6, { listed: undefined });
    await make('Past', -2);
    await (await make('Cancelled', 6)).must(desk, 'cancel');
    await (await make('Unlisted', 6)).change({ listed: false });
    await eventOf(spammer, LISTED);
    await setBanned(site.db, spammer.id, true);

    const searches = [
      [{}, ['Abruzzo', 'Web', 'Nancy', 'Loire']],
      [{ place: 'saint etienne' }, ['Loire']],
      [{ place: 'ÉTIENNE, france' }, ['Loire']],
      [{ place: 'vandoeuvre' }, ['Nancy']],
      [{ place: 'aquila' }, ['Abruzzo']],
      [{ place: 'Italy' }, ['Abruzzo']],
      [{ place: 'Francia' }, ['Nancy', 'Loire']],
      [{ place: 'lyon' }, []],
      [{ place: 'fr_nce' }, []],
      [{ play: 'online' }, ['Web']],
      [{ from: inDays(6), to: inDays(7) }, ['Web', 'Nancy']],
    ];
    for (const [search, names] of searches)
      expect(await namesFound(site, search), JSON.stringify(search)).toEqual(names);
    await moved.change({ date: inDays(2) });
    expect(await namesFound(site, { play: 'paper' })).toEqual(['Loire', 'Abruzzo', 'Nancy']);
    expect((await site.api('/listed-events?after=nonsense')).status).toBe(400);

    const file = join(site.folder, 'backup.gz');
    await backUp(site.db, file);
    const copy = connect({ dataFolder: join(site.folder, 'copy'), ...(await empty()) }, (error) =>
      site.logs.push(error),
    );
    onTestFinished(() => copy.destroy());
    await restore(copy, file);
    await copy.deleteFrom('event_facts').execute();
    expect(await findEvents(copy, {}, Date.now())).toEqual(await found(site));
  });

  test('the list and one’s own events come in pages that miss and repeat nothing', async () => {
    const site = await serverForTest(await empty());
    const desk = await site.guest('Desk');
    const days = Array.from({ length: 24 }, (_, at) => 3 + ((at * 7) % 4));
    const stale = await eventOf(desk, { date: inDays(-30) });
    for (const day of days) await eventOf(desk, { ...LISTED, date: inDays(day) });
    const dates = days.toSorted().map(inDays);

    const first = await found(site);
    const second = await found(site, { after: first.next });
    const listed = [...first.events, ...second.events];
    expect([first.events.length, second.next]).toEqual([20, undefined]);
    expect(listed.map(({ date }) => date)).toEqual(dates);
    expect(new Set(listed.map(({ code }) => code)).size).toBe(24);

    const own = (await desk.api('/events')).body;
    const rest = (await desk.api(`/events?from=${own.next}`)).body;
    expect([...own.events, ...rest.events].map(({ date }) => date)).toEqual([...dates, inDays(-30)]);
    await stale.must(desk, 'cancel');
    expect((await desk.api('/events?which=ended')).body).toMatchObject({ events: [{ code: stale.code }] });
  });

  test('listing an event later keeps earlier names from strangers until each agrees', async () => {
    const site = await serverForTest(await empty());
    const [desk, ann, bob, cho, dan] = await guests(site, 'Desk', 'Ann', 'Bob', 'Cho', 'Dan');
    const { must, send, get, change } = await eventOf(desk, { ...LISTED, listed: undefined, format: 'draft' });
    await must(ann, 'join', { told: 'link' });
    await must(desk, 'addPlayers', { players: [{ name: 'Ino' }] });
    await change({ listed: true });
    // Bob's page had not yet heard.
    await must(bob, 'join', { told: 'link' });
    await must(cho, 'join', { told: 'everyone' });
    await must(desk, 'status', { entrants: [0, 1, 2, 3], status: 'checkedIn' });
    await must(desk, 'beginBuilding');
    await must(desk, 'pair', { round: 1 });
    for (const path of ['/rounds/1', '/standings', '/pods', '/results']) {
      const shown = async (who) =>
        [...new Set(JSON.stringify(await get(who, path)).match(/Ann|Ino|Bob|Cho|Entrant \d/g))].sort();
      expect(await shown(site), path).toEqual(['Cho', 'Entrant 1', 'Entrant 2', 'Entrant 3']);
      expect(await shown(cho), path).toEqual(['Ann', 'Bob', 'Cho', 'Ino']);
    }

    let held = await get(dan, '/standings');
    const namesHeld = async () => {
      held = catchUpStandings(held, await get(dan, `/standings?since=${held.mark}`));
      return held.rows.map(({ name }) => name).sort();
    };
    expect((await send(desk, 'showName', { entrant: 0 })).body.code).toBe('ownNameOnly');
    await must(ann, 'showName', { entrant: 0 });
    await must(desk, 'showName', { entrant: 1 });
    await change({ listed: false });
    expect(await namesHeld()).toEqual(['Ann', 'Cho', 'Entrant 3', 'Ino']);
    await must(dan, 'join');
    expect(await namesHeld()).toEqual(['Ann', 'Bob', 'Cho', 'Ino']);
  });

  test('a regular whom the desk puts in a listed event is asked before strangers see their name', async () => {
    const site = await serverForTest(await empty());
    const [club, ann] = [await clubAt(site), await site.guest('Ann')];
    await ok((await club.event()).send('join', {}, ann));
    const listed = await club.event(LISTED);
    await ok(listed.add('Ann'));
    expect((await listed.view(ann)).you).toMatchObject({ name: 'Ann', isUnnamed: true });
  });

  test('an event that the operator unlists stays so until that is undone', async () => {
    const site = await serverForTest(await empty());
    const desk = await site.guest('Desk');
    const { code, settings, send, change } = await eventOf(desk, LISTED);
    expect(await barEvent(site.db, code, true)).toBe('Store night');
    expect(await namesFound(site)).toEqual([]);
    expect((await send(desk, 'settings', { settings })).body.code).toBe('listingBarred');
    await barEvent(site.db, code, false);
    expect(await namesFound(site)).toEqual([]);
    await change({ listed: true });
    expect(await namesFound(site)).toEqual(['Store night']);
  });

  test('an organiser’s texts are in their export, and lose their name when they go', async () => {
    const site = await serverForTest(await empty());
    const [desk, judge] = await guests(site, 'Teuchi', 'Judge');
    const venue = { name: 'Chez Teuchi', address: 'c/o teuchi', town: 'Teuchi Town', country: 'Teuchi' };
    const { must, get, change } = await eventOf(desk, { ...LISTED, venue, description: 'Ask for Teuchi.' });
    await change({ fee: '5 € to Teuchi' });
    await must(judge, 'becomeJudge', { key: (await get(desk, '/desk')).judgeKey });
    expect((await desk.api('/account/export')).body.events[0].settings.venue).toEqual(venue);
    await desk.api('/account', 'DELETE', {});
    await expect.poll(async () => (await found(site)).events[0]?.fee).toBe('5 € to Deleted player');
    for (const table of ['event_facts', 'listed_events']) {
      expect(JSON.stringify(await site.db.selectFrom(table).selectAll().execute())).not.toMatch(/teuchi/i);
    }
  });

  test('the calendar file keeps its id and its texts, and its sequence rises when the event moves or is cancelled', async () => {
    const site = await serverForTest({ ...(await empty()), publicUrl: 'https://table.example' });
    const desk = await site.guest('Desk');
    const description = `Sleeves; dice, and a \\n.\nEND:VEVENT\n${'é🍥'.repeat(60)}`;
    const venue = { name: 'Dés, "pions"; cartes', town: 'Lyon' };
    const given = { ...LISTED, name: 'A;B,C', date: '2031-07-04', description, venue };
    const { code, must, change } = await eventOf(desk, given);
    const ask = (of = code) => site.server.inject({ url: `/api/events/${of}/calendar.ics` });
    const read = async () => {
      const { body, headers } = await ask();
      expect(headers['content-type']).toBe('text/calendar; charset=utf-8');
      expect(Math.max(...body.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
      expect(body).toContain('\r\nSUMMARY:A\\;B\\,C\r\n');
      const entries = new ICAL.Component(ICAL.parse(body)).getAllSubcomponents('vevent');
      expect(entries).toHaveLength(1);
      return Object.fromEntries(entries[0].toJSON()[1].map(([name, , , value]) => [name, value]));
    };
    const { uid, ...first } = await read();
    expect(first).toMatchObject({
      sequence: 0,
      status: 'CONFIRMED',
      dtstart: '2031-07-04T17:00:00Z',
      summary: 'A;B,C',
      location: 'Dés, "pions"; cartes, Lyon',
      description: `${description}\n\nhttps://table.example/e/${code}`,
    });
    await change({ roundMinutes: 40 });
    await change({ date: '2031-12-05' });
    expect(await read()).toMatchObject({ uid, sequence: 1, dtstart: '2031-12-05T18:00:00Z' });
    await change({ time: undefined });
    await must(desk, 'cancel');
    expect(await read()).toMatchObject({ uid, sequence: 3, status: 'CANCELLED', dtstart: '2031-12-05' });
    expect((await ask((await eventOf(desk, {})).code)).json()).toEqual({ code: 'noDate' });
  });
}
