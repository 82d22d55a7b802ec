import { expect, test } from 'vitest';
import { LIMITS } from '../../src/server/people/limits.ts';
import { noteEarlierOpponents } from '../../src/server/people/opponents.ts';
import { sweepPeople } from '../../src/server/people/register.ts';
import { MYTHOS, SHIPPUDEN, seatAt, start } from '../online/client.ts';
import { nodeBeside } from '../server/databases.ts';
import { age, befriend, club, crowd, DAY, expectAlerts, played, town, using } from './support.ts';

export function friendsSuite(empty) {
  test('a link lets a stranger ask, its owner accepts, and either can end it', async () => {
    const [, ana, ben] = await town(empty, 'Ana', 'Ben');
    expect(await ana.page()).toEqual({ people: [], challenges: [], hidesPresence: false });
    const ear = await ana.openApp();
    const link = await ana.link();
    expect(await ana.link()).toEqual(link);
    expect(await ben.must(`/people/links/${link.link}`)).toEqual({ name: 'Ana', isYou: false });
    await expect(ana.change('ask', link)).rejects.toThrow('not on your list');
    await expect(ben.change('accept', link)).rejects.toThrow('withdrawn');

    await Promise.all([ben.change('ask', link), ben.change('ask', link)]);
    await expectAlerts(ear).toMatchObject([{ code: 'friendRequest', params: { name: 'Ben' } }]);
    expect([await ana.row(ben), await ben.row(ana)]).toMatchObject([{ tie: 'asking', via: 'link' }, { tie: 'asked' }]);
    await expect(ben.change('accept', ana)).rejects.toThrow('withdrawn');
    await ana.change('accept', ben);
    await ana.change('accept', ben);
    expect([await ana.ties(), await ben.ties()]).toEqual([{ Ben: 'friend' }, { Ana: 'friend' }]);
    await expectAlerts(ear).toEqual([]);

    const { handle } = await ben.row(ana);
    await ben.change('unfriend', { handle });
    await ben.change('unfriend', { handle });
    expect([await ana.ties(), await ben.ties()]).toEqual([{}, {}]);
    await expect(ben.change('ask', { handle })).rejects.toThrow('not on your list');
  });

  test('a link that is replaced or turned off leads nowhere', async () => {
    const [, ana, ben] = await town(empty, 'Ana', 'Ben');
    const [first, second] = [await ana.link(), await ana.link('replace')];
    await ana.must('/people/privacy', 'PUT', { hidesPresence: true });
    await expect(ben.change('ask', first)).rejects.toThrow('link does not work');
    await ben.change('ask', second);
    await ana.link('remove');
    expect(await ana.page()).toMatchObject({ hidesPresence: true, people: [{ tie: 'asking' }] });
    for (const link of [second.link, 'null', '%00']) {
      await expect(ben.must(`/people/links/${link}`)).rejects.toThrow('link does not work');
    }
  });

  test('two who ask each other at once, on two nodes, become friends', async () => {
    const [site, ana, ben] = await town(empty, 'Ana', 'Ben');
    await played(site, [ana, ben]);
    const benElsewhere = site.config.databaseUrl ? using(await nodeBeside(site), ben) : ben;
    await Promise.all([ana.change('ask', ben), benElsewhere.change('ask', ana)]);
    expect([await ana.ties(), await ben.ties()]).toEqual([{ Ben: 'friend' }, { Ana: 'friend' }]);
  });

  test('a decline is not told, keeps the next request quiet, and can be taken back', async () => {
    const [, ana, ben] = await town(empty, 'Ana', 'Ben');
    const link = await ana.link();
    await ben.change('ask', link);
    const before = await ben.page();
    await ana.change('decline', ben);
    expect(await ben.page()).toEqual(before);
    await ben.change('withdraw', ana);
    expect(await ana.ties()).toEqual({});
    await ben.change('ask', link);
    expect((await ana.openApp()).alerts).toEqual([]);
    expect(await ana.ties()).toEqual({ Ben: 'declined' });
    await ana.change('accept', ben);
    expect(await ben.ties()).toEqual({ Ana: 'friend' });
  });

  test('requests are limited for each person and in all, and run out', async () => {
    const [site, ana, ben, cy] = await town(empty, 'Ana', 'Ben', 'Cy');
    const link = await ana.link();
    for (const change of ['ask', 'withdraw', 'ask', 'withdraw']) await ben.change(change, link);
    await expect(ben.change('ask', link)).rejects.toThrow('asked this person enough for now. Try again in 7 days');
    await age(site, 7 * DAY, 'approaches');
    await ben.change('ask', link);
    await age(site, 30 * DAY, 'approaches', 'friend_requests');
    expect([await ana.ties(), await ben.ties()]).toEqual([{}, {}]);
    await ben.change('ask', link);
    await sweepPeople(site.db);
    expect(await site.db.selectFrom('approaches').select('kind').execute()).toHaveLength(1);

    const others = await crowd(site, LIMITS.waitingRequests - 1);
    const at = Date.now();
    const sent = others.slice(0, 30).map((other_id) => ({ player_id: ana.id, other_id, kind: 'request', at }));
    await site.db.insertInto('approaches').values(sent).execute();
    await expect(ana.change('ask', await cy.link())).rejects.toThrow('enough people for now. Try again in 24 hours');
    const request = { other_id: ana.id, known_as: 'Ana', signed: 'Extra', via: 'link', at };
    await site.db
      .insertInto('friend_requests')
      .values(others.map((player_id) => ({ ...request, player_id })))
      .execute();
    await expect(cy.change('ask', link)).rejects.toThrow('too many requests waiting');
    await ana.change('decline', ben);
    await cy.change('ask', link);
  });

  test('a full list of friends or of blocks takes no more', async () => {
    const [site, ana, ben] = await town(empty, 'Ana', 'Ben');
    await ana.change('ask', await ben.link());
    const rows = (await crowd(site, LIMITS.blocks)).map((other_id) => ({
      player_id: ana.id,
      other_id,
      known_as: '',
      at: 0,
    }));
    await site.db.insertInto('friends').values(rows.slice(0, LIMITS.friends)).execute();
    await expect(ben.change('accept', ana)).rejects.toThrow('They have 200 friends');
    await expect(ana.change('ask', ben)).rejects.toThrow('You have 200 friends');
    await site.db.insertInto('blocks').values(rows).execute();
    await expect(ana.change('block', ben)).rejects.toThrow('You have blocked 1');
  });

  test('at a table only those with a seat can ask each other, under the names that they sit with', async () => {
    const [site, ana, ben, cy] = await town(empty, 'Ana', 'Ben', 'Cy');
    const [{ info }] = await seatAt([site.origin], [ana, ben], MYTHOS);
    await (await cy.visit(info.code)).do({ type: 'say', text: 'Hello' });
    expect(await ana.must(`/people/at/${info.code}`)).toMatchObject([
      { name: 'Ben', seat: 1, mayAsk: true },
      { name: 'Cy', mayAsk: false },
    ]);
    await expect(cy.change('ask', await cy.at(info.code, ana))).rejects.toThrow('at whose table you sit');
    await cy.change('block', await cy.at(info.code, ana));
    await expect(cy.change('ask', ana)).rejects.toThrow('Unblock them first');
    await expect(cy.challenge(ana)).rejects.toThrow('Unblock them first');
    await ben.must('/account/name', 'PUT', { name: 'Your teacher' });
    await ben.change('ask', await ben.at(info.code, ana));
    expect((await ana.page()).people).toMatchObject([{ name: 'Ben', tie: 'asking', via: 'table' }]);
    await expect(ben.challenge(ana)).rejects.toThrow('not on your list');
  });

  test('club-mates can ask each other', async () => {
    const [, ana, ben] = await town(empty, 'Ana', 'Ben');
    await club(ana, ben);
    await ana.change('ask', ben);
    expect(await ben.row(ana)).toMatchObject({ club: 'Leaf Games', tie: 'asking', via: 'club' });
  });

  test('a rename is shown for a friend and hidden from an opponent, and a handle serves only its reader', async () => {
    const [site, ana, ben, cy] = await town(empty, 'Ana', 'Bén', 'Cy');
    await befriend(ana, ben);
    await befriend(ana, cy);
    await played(site, [ben, cy]);
    const { handle, mark } = await ana.row(cy);
    expect((await cy.row(ana)).mark).toBe(mark);
    expect((await ben.row(cy)).mark).not.toBe(mark);
    await expect(ben.change('ask', { handle })).rejects.toThrow('not on your list');

    await ana.must('/people/note', 'PUT', { handle, note: ' From\0school ' });
    await cy.must('/account/name', 'PUT', { name: 'ben' });
    const renamed = { handle, mark, formerly: 'Cy', note: 'From school', hasNamesake: true };
    expect(await ana.row({ name: 'ben' })).toMatchObject(renamed);
    expect(await ana.row(ben)).toMatchObject({ hasNamesake: true });
    expect(await ben.ties()).toEqual({ Ana: 'friend', Cy: undefined });
    expect(JSON.stringify(await cy.page())).not.toContain('school');
  });

  test('a finished game of either kind makes recent opponents, with the last result', async () => {
    const [site, ana, ben] = await town(empty, 'Ana', 'Ben');
    for (const [settings, loser] of [
      [MYTHOS, 0],
      [SHIPPUDEN, 1],
    ]) {
      const clients = await start(await seatAt([site.origin], [ana, ben], settings));
      await clients[loser].request({ type: 'concede' });
      const { lastGame } = await ben.row(ana);
      expect(lastGame).toMatchObject({ id: clients[0].gameId, game: settings.game, seat: 1 });
      expect(lastGame.outcome.seats[loser].reason).toBe('conceded');
      expect((await ben.api(`/games/${lastGame.id}`)).status).toBe(200);
    }
  });

  test('recent opponents are the latest people, and earlier games give the same list', async () => {
    const [site, ana, ben, cy] = await town(empty, 'Ana', 'Ben', 'Cy');
    await played(site, [cy, ben], Date.now() - 91 * DAY);
    await played(site, [ben, ana, { name: 'Genin', bot: 'genin' }], Date.now() - 2 * DAY);
    await played(site, [ana, ben], Date.now() - DAY);
    const others = await crowd(site, LIMITS.recentOpponents);
    for (const [at, id] of others.entries())
      await played(site, [ana, { id, name: `${at}` }], Date.now() - 9000 + at * 100);
    const pages = () => Promise.all([ana, ben, cy].map(({ page }) => page()));
    const before = await pages();
    const newestFirst = others.map((_, at) => `${at}`).reverse();
    expect(before.map(({ people }) => people.map(({ name }) => name))).toEqual([newestFirst, ['Ana'], []]);
    await site.db.deleteFrom('opponents').execute();
    await noteEarlierOpponents(site.db);
    expect(await pages()).toEqual(before);

    await ben.challenge(ana);
    expect((await ana.page()).challenges).toMatchObject([{ person: { name: 'Ben' }, isOwn: false }]);
  });
}
