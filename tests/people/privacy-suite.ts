import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newSecret } from '../../src/core/deal.ts';
import { API_PREFIX, ROUTES } from '../../src/protocol/routes.ts';
import { setBanned } from '../../src/server/operations/accounts.ts';
import { backUp, restore } from '../../src/server/operations/backup.ts';
import { connect } from '../../src/server/storage/database.ts';
import { atStage, paired, searcher } from '../online/searcher.ts';
import { serverForTest } from '../server/databases.ts';
import { befriend, club, expectAlerts, played, town, using, WAIT } from './support.ts';

const TABLES = ['friends', 'friend_requests', 'blocks', 'opponents', 'challenges', 'approaches', 'privacy'];

/** The answer of every route that can be read, with whatever codes the reader could have. */
async function everythingFor({ server }, { cookie }, values) {
  const answers = {};
  for (const [name, { method, path }] of Object.entries(ROUTES)) {
    if (method !== 'GET') continue;
    for (const value of path.includes(':') ? values : ['']) {
      const url = API_PREFIX + path.replaceAll(/:\w+/g, value);
      answers[`${name} ${value}`] = (await server.inject({ url, headers: { cookie } })).body;
    }
  }
  return answers;
}

export function privacySuite(empty) {
  /** Ana has a row in every table. */
  async function wellKnown() {
    const all = await town(empty, 'Anastasia', 'Ben', 'Cy', 'Di');
    const [site, ana, ben, cy, di] = all;
    await befriend(ana, ben);
    await played(site, [ana, cy]);
    await ana.change('ask', cy);
    await ana.change('block', await di.link());
    await di.change('block', await ana.link());
    await ben.must('/people/note', 'PUT', { handle: (await ben.row(ana)).handle, note: 'Anastasia from school' });
    await ana.challenge(ben);
    await cy.challenge(ana);
    return all;
  }

  test('friends and club-mates see who is about or playing, and no route tells anyone else', async () => {
    const names = ['Ana', 'Friend', 'Mate', 'Foe', 'Opponent', 'Asker', 'Asked', 'Blocked', 'Blocker', 'Former'];
    const [site, ana, friend, mate, foe, ...outsiders] = await town(empty, ...names);
    const [opponent, asker, asked, blocked, blocker, former] = outsiders;
    const clubCode = await club(ana, mate, blocked, blocker);
    await befriend(ana, friend);
    await befriend(ana, former);
    await ana.change('unfriend', former);
    const game = await played(site, [ana, opponent]);
    const link = await ana.link();
    await asker.change('ask', link);
    await ana.change('ask', await asked.link());
    await ana.change('block', blocked);
    await blocker.change('block', ana);
    const challenge = await opponent.challenge(ana);
    const waiting = await opponent.visit(challenge);
    const readers = [...outsiders, { cookie: '' }];
    const known = ['mythos', game, link.link, challenge, clubCode];
    const observe = async () => {
      const { info, pulse } = await opponent.visit(challenge);
      const { alerts } = await opponent.openApp();
      return [info, pulse, alerts, await Promise.all(readers.map((reader) => everythingFor(site, reader, known)))];
    };
    const presence = () => Promise.all([friend, mate].map(async ({ row }) => (await row(ana)).presence));
    const whileAway = await observe();
    expect(await presence()).toEqual([undefined, undefined]);

    await ana.openApp();
    await ana.visit(challenge);
    await expect.poll(presence, WAIT).toEqual(['about', 'about']);
    expect(await observe()).toEqual(whileAway);

    const searchers = await Promise.all([ana, foe].map((who) => searcher(site.origin, who.name, who)));
    for (const { search } of searchers) await search();
    const seats = await paired(...searchers);
    for (const seat of seats) await seat.do({ type: 'ready', nonce: newSecret() });
    await atStage(seats[0], 'playing');
    await expect.poll(presence, WAIT).toEqual(['playing', 'playing']);
    expect(await observe()).toEqual(whileAway);
    expect(waiting.frames.join()).not.toContain('Ana');
    expect(JSON.stringify(whileAway)).not.toContain(ana.id);

    for (const other of [blocked, blocker, mate]) await other.openApp();
    await expect.poll(async () => (await ana.row(mate)).presence, WAIT).toBe('about');
    expect((await ana.page()).people.filter((person) => person.presence)).toHaveLength(1);
    await ana.must('/people/privacy', 'PUT', { hidesPresence: true });
    expect(await presence()).toEqual([undefined, undefined]);
  });

  test('the export has one’s own side of it, and nobody else’s id or handle', async () => {
    const [, ana, ...others] = await wellKnown();
    const exported = await ana.must('/account/export');
    const ties = exported.people.known.map(({ name, tie }) => `${name} ${tie}`);
    expect(ties.sort()).toEqual(['Ben friend', 'Cy asked', 'Di blocked']);
    expect(exported.people).toMatchObject({
      friendLink: (await ana.link()).link,
      challenges: [{ name: 'Ben' }, { name: 'Cy' }],
    });
    const secrets = [...others.map(({ id }) => id), 'handle', 'from school'];
    expect(JSON.stringify([exported])).not.toMatch(new RegExp(secrets.join('|')));
  });

  test('a deleted account is left on no list, screen or table', async () => {
    const [site, ana, ben, cy, di] = await wellKnown();
    const ears = [await ben.openApp(), await cy.openApp()];
    expect(ears.map(({ alerts }) => alerts.length)).toEqual([1, 1]);
    await ana.must('/account', 'DELETE', {});
    for (const ear of ears) await expectAlerts(ear).toEqual([]);
    for (const other of [ben, cy, di]) expect(await other.page()).toMatchObject({ people: [], challenges: [] });
    const rows = await Promise.all(
      [...TABLES, 'tables'].map((table) => site.db.selectFrom(table).selectAll().execute()),
    );
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`Anastasia|${ana.id}`));
    expect(await cy.must('/tables/mine')).toEqual([]);
  });

  test('a banned account cannot be seen or reached until the ban is lifted', async () => {
    const [site, ana, ben, cy] = await wellKnown();
    const [link, before, ear] = [await ana.link(), await ben.page(), await ben.openApp()];
    await setBanned(site.db, ana.id, true);
    await expectAlerts(ear).toEqual([]);
    for (const other of [ben, cy]) expect(await other.page()).toMatchObject({ people: [], challenges: [] });
    await expect(cy.change('ask', link)).rejects.toThrow('link does not work');
    await expect(ben.challenge(before.people[0])).rejects.toThrow('not on your list');
    await expect(ben.answer(before.challenges[0].table.code, 'accept')).rejects.toThrow('challenge is over');
    await setBanned(site.db, ana.id, false);
    expect(await ben.page()).toEqual(before);
  });

  test('a backup brings it all back', async () => {
    const [site, ...people] = await wellKnown();
    const file = join(site.folder, 'backup.gz');
    const counts = await backUp(site.db, file);
    expect(TABLES.filter((table) => !counts[table])).toEqual([]);
    const storage = { dataFolder: join(site.folder, 'restored'), ...(await empty()) };
    const db = connect(storage, expect.unreachable);
    onTestFinished(() => db.destroy());
    await restore(db, file);
    const restored = await serverForTest(storage);
    for (const person of people) expect(await using(restored, person).page()).toEqual(await person.page());
  });
}
