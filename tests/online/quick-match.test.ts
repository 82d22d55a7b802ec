import { expect, test } from 'vitest';
import { commitmentTo, newSecret, seedOf } from '../../src/core/deal.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { setBanned } from '../../src/server/operations/accounts.ts';
import { TIMES } from '../../src/server/tables/common/limits.ts';
import { serverForTest } from '../server/databases.ts';
import { Client, call } from './client.ts';
import { atStage, paired, runOut, searcher } from './searcher.ts';

async function queueOf(...names) {
  const site = await serverForTest();
  const origin = await site.server.listen({ port: 0, host: '127.0.0.1' });
  const people = await Promise.all(names.map((name) => searcher(origin, name)));
  /** As if the page had said nothing for so long. */
  const silence = ({ player }, ms) =>
    site.db
      .updateTable('searches')
      .set((row) => ({ seen_until: row('seen_until', '-', ms), since: row('since', '-', ms) }))
      .where('player_id', '=', player.id)
      .execute();
  return { ...site, origin, people, silence };
}

async function pairOf(one, other) {
  await one.search(READY_MADE[0]);
  await other.search(READY_MADE[1]);
  return paired(one, other);
}

const namesAt = ({ info }) => info.seats.map(({ name }) => name).sort();

test('two searchers play the decks that they searched with, dealt from the hash shown before their nonces', async () => {
  const { origin, people } = await queueOf('Ana', 'Ben');
  const clients = await pairOf(...people);
  const [promised] = clients[0].info.commitments;
  const nonces = [newSecret(), newSecret()];
  await clients[0].do({ type: 'ready', nonce: nonces[0], brings: READY_MADE[2] });
  await expect(clients[0].ready()).rejects.toThrow('ready already');
  await clients[1].do({ type: 'ready', nonce: nonces[1] });
  await clients[0].until(({ status }) => status);
  const playing = { state: 'playing', code: clients[0].info.code };
  expect([await people[0].search(), await people[0].cancel()]).toEqual([playing, playing]);

  await clients[0].request({ type: 'concede' });
  const { body: record } = await call(origin, undefined, `/games/${clients[0].gameId}`);
  const seats = clients.map(({ info }) => info.you.seat);
  expect(commitmentTo(record.deal.key)).toBe(promised);
  expect(seats.map((seat) => record.deal.nonces[seat])).toEqual(nonces);
  expect(record.seed).toEqual(seedOf(record.deal));
  expect(seats.map((seat) => record.setup.decks[seat].name)).toEqual([READY_MADE[0].name, READY_MADE[1].name]);
  expect(clients[0].info.settings.rated).toBe(true);
  expect(await people[0].renew()).toEqual({ state: 'idle' });
  expect(await people[0].search()).toMatchObject({ state: 'searching', letDown: false });
});

test('a double tap or a second tab is one search, which keeps its place, and an illegal deck is none', async () => {
  const { db, people, silence } = await queueOf('Ana');
  const [ana] = people;
  await expect(ana.search({ ...READY_MADE[0], cards: READY_MADE[0].cards.slice(1) })).rejects.toThrow('29');
  expect(await ana.renew()).toEqual({ state: 'idle' });
  await Promise.all([ana.search(), ana.search()]);
  await silence(ana, 10_000);
  const again = await ana.search(READY_MADE[1]);
  expect(again).toMatchObject({ state: 'searching', deck: READY_MADE[1].name });
  expect(again.waited).toBeGreaterThanOrEqual(10_000);
  expect(await db.selectFrom('searches').selectAll().execute()).toHaveLength(1);
  await Promise.all([ana.cancel(), ana.cancel()]);
  expect(await ana.renew()).toEqual({ state: 'idle' });
});

test('someone whose page has gone quiet is passed over, and after a while is told that their place is lost', async () => {
  const { people, silence } = await queueOf('Quiet', 'Ana', 'Ben');
  const [quiet, ...others] = people;
  await quiet.search();
  await silence(quiet, 2 * TIMES.searchLease);
  expect(namesAt((await pairOf(...others))[0])).toEqual(['Ana', 'Ben']);
  expect(await quiet.renew()).toMatchObject({ state: 'searching' });
  await silence(quiet, 35_000);
  expect(await quiet.renew()).toEqual({ state: 'idle', lost: 'away' });
  expect((await quiet.search()).waited).toBeLessThan(35_000);
});

test('an idle stranger loses their place, and whoever they let down is paired before later searchers', async () => {
  const { db, people } = await queueOf('Ana', 'Idle', 'Cy', 'Di');
  const [ana, idle, cy, di] = people;
  const [atTable] = await pairOf(ana, idle);
  expect(atTable.pulse.confirmIn).toBeGreaterThan(0);
  await atTable.ready();
  await runOut(db, atTable);
  await atStage(atTable, 'closed');
  expect(await idle.renew()).toEqual({ state: 'idle', lost: 'unconfirmed' });

  // All three become due for pairing at one moment.
  for (const later of [cy, di]) {
    await later.search();
    await db.updateTable('searches').set({ seen_until: 0 }).where('player_id', '=', later.player.id).execute();
  }
  expect(await ana.renew()).toMatchObject({ state: 'searching', letDown: true });
  await db.updateTable('searches').set({ seen_until: Number.MAX_SAFE_INTEGER }).execute();
  expect(namesAt((await paired(ana))[0])).toEqual(['Ana', 'Cy']);
  expect(await di.renew()).toMatchObject({ state: 'searching' });
});

test('no game starts for someone who confirmed and then left', async () => {
  const { db, people } = await queueOf('Ana', 'Gone');
  const [ana, gone] = await pairOf(...people);
  await gone.ready();
  gone.close();
  await ana.until(({ pulse, info }) => info.seats.some(({ ready }) => ready) && pulse.missing.length > 0);
  await ana.ready();
  expect(ana.info.stage).toBe('open');
  await runOut(db, ana);
  await atStage(ana, 'closed');
  expect(ana.info.games).toEqual([]);
  expect(await people[0].renew()).toMatchObject({ state: 'searching', letDown: true });
  expect(await people[1].renew()).toEqual({ state: 'idle', lost: 'unconfirmed' });
});

test.each([
  ['cancels on the search page', ({ person }) => person.cancel()],
  ['leaves the table', ({ client }) => client.do({ type: 'stand' })],
  ['deletes their account', ({ person, site }) => site.caller(person.player.cookie)('/account', 'DELETE', {})],
])('when one of a pair %s, the other searches on and no stranger gets the seat', async (_, leave) => {
  const site = await queueOf('Ana', 'Ben', 'Cy');
  const [ana, ben, cy] = site.people;
  const [staying, leaving] = await pairOf(ana, ben);
  await leave({ person: ben, client: leaving, site });
  await atStage(staying, 'closed');
  expect(await ana.renew()).toMatchObject({ state: 'searching', letDown: true });
  expect(await site.db.selectFrom('searches').select('player_id').execute()).toEqual([{ player_id: ana.player.id }]);
  const stranger = await Client.join(site.origin, cy.player, staying.info.code);
  await expect(stranger.do({ type: 'sit' })).rejects.toThrow('closed');
});

test('a search is in its player’s export, and goes with a ban', async () => {
  const { db, origin, people } = await queueOf('Ana');
  const [{ search, player }] = people;
  await search();
  expect((await call(origin, player, '/account/export')).body.search.deck.cards).toEqual(READY_MADE[0].cards);
  await setBanned(db, player.id, true);
  expect(await db.selectFrom('searches').selectAll().execute()).toEqual([]);
});
