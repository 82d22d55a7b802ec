import { expect, test } from 'vitest';
import { clubMatesOf } from '../../../src/server/clubs/club-mates.ts';
import { serverForTest } from '../databases.ts';
import { clubAt, ok, refusal } from './club.ts';

const THREE = ['Lee', 'Sai', 'Kiba'];

export function rosterSuite(empty) {
  const start = async () => {
    const site = await serverForTest(await empty());
    return { site, club: await clubAt(site) };
  };
  const nightsOf = async (club, id, who = undefined) => (await club.get(`/regulars/${id}/nights`, who)).events;

  test('names typed on one night are ticked on the next, by id, whatever they are called by then', async () => {
    const { club } = await start();
    await ok(club.send('addRegulars', { names: ['Ino', 'INO', 'Shino'] }));
    await club.night('ino', ...THREE);
    const { id } = (await club.roster()).find(({ name }) => /^ino$/i.test(name));
    await ok(club.send('rename', { regular: id, name: 'Flower' }));
    const next = await club.event();
    const { regulars } = await club.get(`/regulars?event=${next.code}`);
    const came = regulars.filter(({ cameLastTime }) => cameLastTime);
    expect([regulars.length, came.map(({ name }) => name).sort()]).toEqual([5, ['Flower', 'Kiba', 'Lee', 'Sai']]);
    const ticked = came.map(({ id, name }) => ({ name, regular: id }));
    await ok(next.add(...ticked));
    expect((await ok(next.add(...ticked))).entered).toBe(4);
    expect(await club.record('Flower')).toMatchObject({ id, nights: 2 });
    expect(await refusal(club.send('remove', { regular: id }))).toBe('regularHasNights');
  });

  test('a slip at the desk leaves no trace on the roster', async () => {
    const { club } = await start();
    const event = await club.event();
    await ok(event.add('Shnio', 'Nobody'));
    await ok(event.send('rename', { entrant: 0, name: 'Shino' }));
    await ok(event.send('status', { entrants: [1], status: 'removed' }));
    await ok(club.send('remove', { regular: (await club.record('Nobody')).id }));
    expect(await club.roster()).toMatchObject([{ name: 'Shino', nights: 1 }]);
  });

  test('a stranger who types a regular’s name gets a record of their own, and the desk is asked', async () => {
    const { site, club } = await start();
    await club.night('Ino', ...THREE);
    const real = await club.record('Ino');
    const [stranger, second, third] = [await site.guest(), await club.event(), await club.event()];
    await ok(second.send('join', { name: 'Ino' }, stranger));
    const { you } = await club.get('', stranger);
    expect(await nightsOf(club, you.id, stranger)).toMatchObject([{ code: second.code }]);
    expect(await refusal(stranger.api(`${club.path}/regulars/${real.id}/nights`))).toBe('clubOfficialsOnly');
    expect((await club.roster()).find(({ id }) => id === you.id).sameAs).toBe(real.id);
    expect(await refusal(third.add('Ino'))).toBe('whichRegular');
    expect(await refusal(third.send('addPlayers', { players: [{ name: 'Ino' }] }, stranger))).toBe('deskOnly');

    await ok(club.send('keepApart', { regular: you.id }));
    await ok(third.add({ name: 'Ino', regular: real.id }, { name: 'Ino', regular: you.id }));
    expect((await third.view(stranger)).you.name).toBe('Ino (2)');
    expect((await club.roster()).filter(({ sameAs }) => sameAs)).toEqual([]);
  });

  test('a record is taken up once, with its past nights, tonight’s entry and every later one', async () => {
    const { site, club } = await start();
    const past = await club.night('Ino', ...THREE);
    const tonight = await club.event();
    await ok(tonight.add('Ino'));
    const { id } = await club.record('Ino');
    const key = await club.linkTo(id);
    expect(await club.get(`/invitation?key=${key}`, site)).toEqual({ role: 'regular', name: 'Ino' });
    const ino = await site.guest('Flower');
    await ok(club.send('accept', { key }, ino));
    expect(await refusal(club.send('accept', { key }, await site.guest()))).toBe('clubLinkSpent');
    expect((await nightsOf(club, id, ino)).find(({ code }) => code === past.code).rank).toBeLessThan(3);
    const later = await club.event();
    await ok(later.add('Ino'));
    expect((await ok(ino.api('/events'))).events.map(({ code }) => code).sort()).toEqual(
      [tonight.code, later.code].sort(),
    );
    expect((await later.get('/desk')).entrants[0]).not.toHaveProperty('key');

    const newPhone = await club.takeUp('Ino');
    expect([(await later.view(ino)).you, (await later.view(newPhone)).you.name]).toEqual([undefined, 'Ino']);
    await ok(club.send('release', { regular: id }));
    expect([(await later.view(newPhone)).you, (await club.get('', newPhone)).you]).toEqual([undefined, undefined]);
  });

  test('an entry’s link brings its record, and an account finds its record under any name', async () => {
    const { site, club } = await start();
    const [ino, first, second] = [await site.guest(), await club.event(), await club.event()];
    await ok(first.add('Ino', 'Little brother'));
    await ok(first.send('join', { key: (await first.get('/desk')).entrants[0].key }, ino));
    await ok(second.send('join', { name: 'Flower' }, ino));
    expect(await club.record('Ino')).toMatchObject({ membership: 'entered', nights: 2 });

    const third = await club.event();
    await ok(third.add('Little brother'));
    await ok(third.send('join', { key: (await third.get('/desk')).entrants[0].key }, ino));
    const brother = await club.record('Little brother');
    expect([brother.membership, (await club.record('Ino')).sameAs]).toEqual([undefined, brother.id]);
  });

  test('an entry’s link that someone outside the club’s officials has seen brings no past nights', async () => {
    const { site, club } = await start();
    await club.night('Ino', ...THREE);
    const takeLink = async (event, key) => {
      const taker = await site.guest();
      expect(await ok(event.send('join', { key }, taker))).toHaveProperty('you');
      const { you, role } = await club.get('', taker);
      return [you?.name, role];
    };
    const keysAt = async (event, who) => (await event.get('/desk', who)).entrants.map(({ key }) => key);

    const [judged, helper] = [await club.event(), await site.guest('Helper')];
    await ok(judged.send('becomeJudge', { key: (await judged.get('/desk')).judgeKey }, helper));
    await ok(judged.send('addPlayers', { players: [{ name: 'Ino' }, { name: 'New' }] }, helper));
    const [inos, newcomers] = await keysAt(judged, helper);
    await ok(judged.send('removeJudge', { playerId: helper.id }));
    expect(await takeLink(judged, inos)).toEqual([undefined, undefined]);
    expect(await takeLink(judged, newcomers)).toEqual(['New', undefined]);

    const [event, judge] = [await club.event(), await club.appoint('judge', 'Iruka')];
    await ok(event.add('Lee'));
    const [copied] = await keysAt(event, judge);
    await ok(club.send('stepDown', {}, judge));
    await ok(event.add('Sai'));
    expect(await takeLink(event, copied)).toEqual([undefined, undefined]);
    expect(await takeLink(event, (await keysAt(event))[1])).toEqual(['Sai', 'regular']);
  });

  test('someone who joined by themselves is a regular once merged with their past nights, until that is undone', async () => {
    const { site, club } = await start();
    await club.night('Ino', ...THREE);
    const [other, phone] = [(await club.record('Ino')).id, await site.guest()];
    await ok((await club.event()).send('join', { name: 'Flower' }, phone));
    await ok(club.send('merge', { kept: (await club.record('Flower')).id, other }));
    expect((await club.get('', phone)).role).toBe('regular');
    await ok(club.send('unmerge', { regular: other }));
    expect((await club.get('', phone)).role).toBeUndefined();
  });

  test('only those who chose to are club-mates, and someone who has left is not put on a phone', async () => {
    const { site, club } = await start();
    const [passer, event] = [await site.guest('Passer'), await club.event()];
    await ok(event.send('join', {}, passer));
    await ok(club.send('addRegulars', { names: ['Ino'] }));
    const ino = await club.takeUp('Ino');
    const matesOf = async ({ id }) => (await clubMatesOf(site.db, id)).map(({ name }) => name).sort();
    expect([await matesOf(club.owner), await matesOf(passer)]).toEqual([['Ino'], []]);
    await ok(club.send('membership', { membership: 'joined' }, passer));
    expect(await matesOf(passer)).toEqual([]);
    await ok(event.add(...THREE));
    await ok(event.send('pair', { round: 1 }));
    expect(await matesOf(passer)).toEqual(['Ino', 'Teuchi']);

    await ok(club.send('membership', { membership: 'left' }, ino));
    await ok(event.add('Ino'));
    expect([await matesOf(passer), (await event.view(ino)).you]).toEqual([['Teuchi'], undefined]);
    expect([await ok(ino.api('/clubs')), (await club.get('/events?which=open', ino)).events]).toEqual([[], []]);
    expect(await ok(event.send('join', { name: 'Flower' }, ino))).toMatchObject({ entered: 5, you: { name: 'Ino' } });
    expect(await club.get('', ino)).toMatchObject({ role: 'regular', you: { membership: 'entered' } });
  });

  test('joining an event shows nothing that is unlisted, until they have played or the desk has entered them', async () => {
    const { site, club } = await start();
    const [stranger, event, unlisted] = [await site.guest('Stranger'), await club.event(), await club.event()];
    const seen = async () => (await club.get('/events?which=open', stranger)).events.length;
    await ok(event.send('join', {}, stranger));
    expect(await seen()).toBe(0);
    await ok(unlisted.add('Stranger'));
    expect(await seen()).toBe(2);
    await ok(club.send('retire', { regular: (await club.record('Stranger')).id, retired: true }));
    await ok((await club.event()).send('join', {}, stranger));
    expect(await seen()).toBe(0);
  });

  test('a merge keeps the account, moves nights and spellings, and is undone in any order', async () => {
    const { site, club } = await start();
    await club.night('Ino', ...THREE);
    await club.night('Ino Y', ...THREE);
    const [phone, early, tonight] = [await site.guest(), await club.event(), await club.event()];
    await ok(early.send('join', { name: 'Flower' }, phone));
    await ok(tonight.add('Ino'));
    const before = await club.roster();
    const [ino, inoY, flower, lee] = ['Ino', 'Ino Y', 'Flower', 'Lee'].map(
      (name) => before.find((r) => r.name === name).id,
    );

    expect((await club.get(`/regulars/${ino}/merge/${lee}`)).shared).toHaveLength(1);
    expect(await refusal(club.send('merge', { kept: ino, other: lee }))).toBe('playedSameNight');
    await ok(club.send('merge', { kept: inoY, other: ino }));
    expect(await club.get(`/regulars/${inoY}/merge/${flower}`)).toEqual({ kept: flower, shared: [] });
    await ok(club.send('merge', { kept: inoY, other: flower }));
    expect(await club.record('Flower')).toMatchObject({
      nights: 4,
      otherNames: expect.arrayContaining(['Ino', 'Ino Y']),
    });
    expect((await tonight.view(phone)).you.name).toBe('Ino');
    expect((await ok(tonight.add('Ino Y'))).entered).toBe(1);

    for (const regular of [ino, inoY]) await ok(club.send('unmerge', { regular }));
    const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));
    expect(byId(await club.roster())).toEqual(byId(before));
    expect((await tonight.view(phone)).you).toBeUndefined();
  });

  test('of two accounts the kept one has the record, until the merge is undone', async () => {
    const { site, club } = await start();
    const [lost, found, first, second] = [
      await site.guest(),
      await site.guest(),
      await club.event(),
      await club.event(),
    ];
    await ok(first.send('join', { name: 'Ino' }, lost));
    await ok(second.send('join', { name: 'Ino' }, found));
    const [other, kept] = [(await club.get('', lost)).you.id, (await club.get('', found)).you.id];
    const holders = async () => Promise.all([lost, found].map(async (who) => 'you' in (await first.view(who))));
    await ok(club.send('merge', { kept, other }));
    expect([await holders(), (await club.get('', lost)).you]).toEqual([[false, true], undefined]);
    await ok(club.send('unmerge', { regular: other }));
    expect([await holders(), (await club.get('', lost)).you.id]).toEqual([[true, false], other]);
  });

  test('a night that was someone else’s is split off, which lets a merge through', async () => {
    const { club } = await start();
    const night = await club.night('Ino', 'Ino Y', 'Lee', 'Sai');
    const [kept, other] = [(await club.record('Ino')).id, (await club.record('Ino Y')).id];
    await ok(club.send('splitNight', { regular: other, event: night.code }));
    await ok(club.send('merge', { kept, other }));
    expect((await club.roster()).map(({ name, nights }) => `${name} ${nights}`).sort()).toEqual([
      'Ino 1',
      'Ino Y 1',
      'Lee 1',
      'Sai 1',
    ]);
  });

  test('an account that enters two events at once has one record', async () => {
    const { site, club } = await start();
    const [ino, events] = [await site.guest('Ino'), [await club.event(), await club.event()]];
    await Promise.all(events.map((event) => ok(event.send('join', {}, ino))));
    expect(await club.roster()).toMatchObject([{ name: 'Ino', nights: 2 }]);
  });
}
