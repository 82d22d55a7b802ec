import { expect, test } from 'vitest';
import { editTable } from '../../src/server/tables/storage/table-store.ts';
import { DRAFT, MYTHOS, SHIPPUDEN, seatAt, start } from '../online/client.ts';
import { eventAt } from '../online/event.ts';
import { atStage, paired, searcher } from '../online/searcher.ts';
import { befriend, expectAlerts, played, town, using } from './support.ts';

const namesAt = ({ info }) => info.seats.map((seat) => seat?.name);
const block = async (one, other) => one.change('block', await other.link());

export function blocksSuite(empty) {
  test('to the blocked person, a block looks like the end of a friendship and then silence', async () => {
    const [site, ana, ben, cy] = await town(empty, 'Ana', 'Ben', 'Cy');
    const seen = [];
    for (const [other, change] of [
      [ben, 'block'],
      [cy, 'unfriend'],
    ]) {
      await played(site, [ana, other]);
      await befriend(ana, other);
      await ana.change(change, other);
      await other.change('ask', ana);
      const code = await other.challenge(ana);
      const { info, pulse } = await other.visit(code);
      const { people } = await other.must('/account/export');
      const all = [
        await other.page(),
        (await other.openApp()).alerts,
        people.known,
        people.challenges,
        info.challenge,
        pulse,
      ];
      const unlike = ['handle', 'mark', 'link', 'code', 'id', 'since', 'finishedAt', 'lastGame'];
      seen.push(JSON.stringify(all, (key, value) => (unlike.includes(key) ? typeof value : value)));
    }
    expect(seen[0]).toBe(seen[1]);
    expect(seen[0]).toContain('waiting');

    const ear = await ana.openApp();
    expect(ear.alerts).toHaveLength(2);
    expect(JSON.stringify([ear.alerts, (await ana.page()).challenges])).not.toContain('Ben');
    await ana.change('unblock', ben);
    expect(await ana.ties()).toEqual({ Ben: 'asking', Cy: 'asking' });
    await ana.change('block', cy);
    await expect.poll(() => JSON.stringify(ear.alerts), { timeout: 20_000 }).not.toContain('Cy');
  });

  test('a block withdraws one’s own request and challenge', async () => {
    const [site, ana, ben] = await town(empty, 'Ana', 'Ben');
    await played(site, [ana, ben]);
    await ana.change('ask', ben);
    const code = await ana.challenge(ben);
    const ear = await ben.openApp();
    expect(ear.alerts).toHaveLength(2);
    await ana.change('block', ben);
    await expectAlerts(ear).toEqual([]);
    await expect(ben.answer(code, 'accept')).rejects.toThrow('challenge is over');
    await ben.change('ask', ana);
    expect([await ana.ties(), await ben.ties()]).toEqual([{ Ben: 'blocked' }, { Ana: 'asked' }]);
  });

  test('neither sees or joins the other’s open table, until the block is undone', async () => {
    const [site, ana, ben, cy] = await town(empty, 'Ana', 'Ben', 'Cy');
    await block(ana, ben);
    const [[anas], [bens]] = await Promise.all(
      [ana, ben].map((host) => seatAt([site.origin], [host], { ...MYTHOS, listed: true })),
    );
    const lobbyOf = async (who) => (await who.must('/tables')).flatMap(({ names }) => names).sort();
    expect(await Promise.all([ana, ben, cy].map(lobbyOf))).toEqual([['Ana'], ['Ben'], ['Ana', 'Ben']]);
    const intruder = await ben.visit(anas.info.code);
    await expect(intruder.do({ type: 'sit' })).rejects.toThrow('That seat is not free.');
    await expect((await ana.visit(bens.info.code)).do({ type: 'sit' })).rejects.toThrow('whom you have blocked');
    await ana.change('unblock', ben);
    await intruder.do({ type: 'sit' });
    expect(namesAt(intruder)).toEqual(['Ana', 'Ben']);
  });

  test('at a table that has not started, a host who blocks removes the other, and a guest leaves', async () => {
    const [site, ana, ben, cy] = await town(empty, 'Ana', 'Ben', 'Cy');
    const [host] = await seatAt([site.origin], [ana, ben, cy], { ...SHIPPUDEN, seats: 3 });
    await ana.change('block', await ana.at(host.info.code, ben));
    await host.until(({ info }) => !info.seats[1]);
    await cy.change('block', await cy.at(host.info.code, ana));
    await host.until(({ info }) => !info.seats[2]);
    expect(namesAt(host)).toEqual(['Ana', undefined, undefined]);
  });

  test('a running game goes on without the other’s chat, and its rematch leaves them out', async () => {
    const [site, ana, ben] = await town(empty, 'Ana', 'Ben');
    const [one, other] = await start(await seatAt([site.origin], [ana, ben], MYTHOS));
    const { code } = one.info;
    await other.do({ type: 'say', text: 'Before' });
    await ana.change('block', await ana.at(code, ben));
    await other.do({ type: 'say', text: 'After' });
    await one.do({ type: 'say', text: 'Bye' });
    const reloaded = await ana.visit(code);
    await other.until(({ chat }) => chat.length === 3);
    expect([one, reloaded].map(({ chat }) => chat.map(({ text }) => text))).toEqual([['Before', 'Bye'], ['Bye']]);

    await one.request({ type: 'concede' });
    await atStage(other, 'over');
    expect(namesAt(await ben.visit(await other.do({ type: 'rematch' })))).toEqual([undefined, 'Ben']);
    expect((await ana.visit(code)).info.rematch).toBeUndefined();
    expect(await ana.must('/tables/mine')).toEqual([]);
  });

  test('after a draft, neither can open a game against the other', async () => {
    const [site, ana, ben] = await town(empty, 'Ana', 'Ben');
    const [pod] = await seatAt([site.origin], [ana, ben], DRAFT);
    await site.db.transaction().execute((trx) => editTable(trx, pod.info.code, (table) => (table.stage = 'over')));
    await block(ben, ana);
    await expect(pod.do({ type: 'duel', seat: 1 })).rejects.toThrow('Choose another player');
    await ben.change('unblock', ana);
    expect(namesAt(await ana.visit(await pod.do({ type: 'duel', seat: 1 })))).toEqual(['Ana', 'Ben']);
  });

  test('quick match passes over a blocked pair, and calls one off that is being confirmed', async () => {
    const [site, ...people] = await town(empty, 'Ana', 'Ben', 'Cy', 'Di');
    await block(people[1], people[0]);
    const searchers = await Promise.all(people.map((who) => searcher(site.origin, who.name, who)));
    for (const { search } of searchers) await search();
    const tables = await paired(...searchers);
    expect(tables.slice(0, 2).map((table) => namesAt(table).sort())).toEqual([
      ['Ana', 'Cy'],
      ['Ben', 'Di'],
    ]);
    await people[0].change('block', await people[0].at(tables[0].info.code, people[2]));
    expect([await searchers[0].renew(), await searchers[2].renew()]).toMatchObject([
      { state: 'idle' },
      { state: 'searching' },
    ]);
  });

  test('an event pairs and seats someone who has blocked the whole field', async () => {
    const [site] = await town(empty);
    const event = await eventAt(site.origin, ['Ana', 'Ben', 'Cy', 'Di'], { play: 'online' });
    const [ana, ...others] = event.players.map((player) => using(site, player));
    for (const other of others) await block(ana, other);
    await event.open(1);
    const own = await event.tableOf(ana);
    const opponent = others.find(({ name }) => namesAt(own).includes(name));
    await opponent.change('block', await opponent.at(own.info.code, ana));
    await start([own, await event.tableOf(opponent)]);
    expect(namesAt(own).sort()).toEqual(['Ana', opponent.name]);
  });
}
