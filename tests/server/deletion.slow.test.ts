// Two nodes with no Redis between them: the account is deleted on one, and the others play on the second.

import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { sayRefusal } from '../../src/protocol/refusals.ts';
import { closeAccount } from '../../src/server/accounts/deletion.ts';
import { reopenEarlierDeletions } from '../../src/server/migrations/earlier-deletions.ts';
import { setBanned } from '../../src/server/operations/accounts.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { Client, MYTHOS, seatAt, start } from '../online/client.ts';
import { databases, nodeBeside, serverForTest } from './databases.ts';
import { filesHolding } from './files-holding.ts';

const WAIT = { timeout: 30_000, interval: 100 };
const LOOPBACK = { port: 0, host: '127.0.0.1' };
const OWN_DECK = { ...READY_MADE[0], name: 'Zenko’s pride' };

/** Whatever holds the name: rows and, under SQLite, files. */
async function traces({ db, config }) {
  const found = [];
  for (const { name } of await db.introspection.getTables()) {
    if (/zenko/i.test(JSON.stringify(await db.selectFrom(name).selectAll().execute()))) found.push(name);
  }
  if (!config.databaseUrl) found.push(...filesHolding(config.dataFolder, 'zenko'));
  return found;
}

async function eventAt(app, organiser, settings = {}) {
  const { code } = (await organiser.api('/events', 'POST', { settings: { ...DEFAULT_SETTINGS, ...settings } })).body;
  const ask = (who, type, rest = {}) => who.api(`/events/${code}`, 'POST', { type, ...rest });
  const must = async (...asked) => {
    const { status, body } = await ask(...asked);
    if (status !== 200) throw new Error(await sayRefusal(body));
  };
  const get = async (who, path = '') => (await who.api(`/events/${code}${path}`)).body;
  const enter = async (...names) => {
    const players = [];
    for (const name of names) players.push(await app.guest(name));
    for (const player of players) await must(player, 'join');
    return players;
  };
  const appoint = async (judge) => must(judge, 'becomeJudge', { key: (await get(organiser, '/desk')).judgeKey });
  return { ask, must, get, enter, appoint };
}

const remove = async (player) => expect((await player.api('/account', 'DELETE', {})).status).toBe(200);

/** As a page does: a deletion reopens the table's game, and a request that meets that must be sent again. */
const insist = (client, request) => expect.poll(() => client.send(request), WAIT).toBe('stored');

describe.each(await databases())('on %s', (kind, empty) => {
  test('a running match loses the name, the deck’s name and the chat, and goes on', async () => {
    const app = await serverForTest(await empty());
    const origin = await (await nodeBeside(app)).server.listen(LOOPBACK);
    const [zenko, foe, watcher] = [await app.guest('Zenko'), await app.guest('Kisame'), await app.guest('Zenko Jr')];
    const match = { ...MYTHOS, terms: { bestOf: 3, takeBacks: 'never' } };
    const [own, other] = await start(await seatAt([origin], [zenko, foe], match), [OWN_DECK, READY_MADE[1]]);
    const watching = await Client.join(origin, watcher, own.info.code);
    onTestFinished(() => other.close());
    await own.do({ type: 'say', text: 'I live at Zenko House' });
    await other.do({ type: 'say', text: 'Hello, ZENKO!' });
    await watching.do({ type: 'say', text: 'Go, father' });
    await zenko.api('/account/name', 'PUT', { name: 'Renamed' });
    expect(await traces(app)).toEqual(expect.arrayContaining(['tables', 'headers', 'chat']));

    other.chat.length = 0;
    await remove(zenko);
    await other.until(() => other.chat.length > 0 && other.last.seats?.[0].name === 'Deleted player');
    expect(other.info).toMatchObject({ erasures: 1, seats: [{ name: 'Deleted player' }, { name: 'Kisame' }] });
    expect(other.chat.map(({ text }) => text)).toEqual(['Hello, Deleted player!']);
    await remove(watcher);

    await insist(other, { type: 'concede' });
    await insist(other, { type: 'nextGame', first: 1 });
    await other.until(() => other.info.games.length === 2 && other.gameId === other.info.games[1]);
    await insist(other, { type: 'concede' });
    await expect.poll(() => traces(app), WAIT).toEqual([]);
    const record = (await app.api(`/games/${other.gameId}`)).body;
    expect(record.setup.decks).toMatchObject([
      { cards: OWN_DECK.cards, name: 'Untitled deck' },
      { name: READY_MADE[1].name },
    ]);
  });

  test('an entrant concedes, is never paired again, and is named nowhere in the event', async () => {
    const app = await serverForTest(await empty());
    const desk = await app.guest('Desk');
    const { ask, must, get, enter, appoint } = await eventAt(app, desk, { rounds: 2, cut: 0 });
    const [zenko, other] = await enter('Zenko', 'A', 'B', 'C', 'D', 'E');
    const text = `Player: Zenko Real-Name\n${writeDecklist(OWN_DECK)}\n1x Zenko’s own promo`;
    await must(zenko, 'decklist', { entrant: 0, text });
    await must(desk, 'overrideDecklist', { entrant: 0, note: 'Zenko showed it to me' });
    await must(desk, 'rename', { entrant: 0, name: 'Zenko K.' });
    await appoint(zenko);
    await must(desk, 'pair', { round: 1 });
    await must(desk, 'begin', { round: 1 });
    await must(zenko, 'callJudge', { note: 'Ring zenko@example.org' });
    await must(other, 'callJudge', { note: 'zenko is slow' });
    await must(desk, 'penalise', { entrant: 0, penalty: 'warning', note: 'Zenko was slow' });
    await must(desk, 'proxy', { entrant: 0, card: 'Gaara', note: 'Zenko’s was torn' });
    const beside = await nodeBeside(app);
    const deskBeside = { api: beside.caller(desk.cookie) };
    expect(JSON.stringify(await get(deskBeside, '/log'))).toContain('Zenko');

    await remove(zenko);
    await expect.poll(() => traces(app), WAIT).toEqual([]);
    await must(desk, 'openDecklist', { entrant: 0 });
    const parts = ['', '/desk', '/log', '/results', '/rounds/1', '/decklists/0'];
    const [, deskView, , , round, decklist] = await Promise.all(parts.map((part) => get(deskBeside, part)));
    expect(JSON.stringify(await Promise.all(parts.map((part) => get(deskBeside, part))))).not.toMatch(/zenko/i);
    expect(deskView).toMatchObject({ judges: [], calls: [{ note: 'Deleted player is slow' }] });
    expect(decklist.deck.cards).toEqual(OWN_DECK.cards);
    for (const { table, players, outcome, stamp } of round.matches) {
      const opponent = players.some(({ id }) => id === 0) && players.find(({ id }) => id !== 0);
      if (opponent) expect(outcome).toEqual({ kind: 'win', winner: opponent.id, how: 'concession' });
      else await must(desk, 'result', { round: 1, table, games: [players[0].id], was: stamp });
    }
    expect(await sayRefusal((await ask(desk, 'status', { entrants: [0], status: 'checkedIn' })).body)).toContain(
      'deleted',
    );
    await must(desk, 'pair', { round: 2 });
    const paired = (await get(desk, '/rounds/2')).matches.flatMap(({ players }) => players.map(({ id }) => id));
    expect(paired.sort()).toEqual([1, 2, 3, 4, 5]);
    expect((await app.db.selectFrom('events').select('busy').execute())[0].busy).toBe(0);
  });

  test('an organiser’s event passes to a judge who can run it, or ends with its tables', async () => {
    const app = await serverForTest(await empty());
    const origin = await app.server.listen(LOOPBACK);
    const [zenko, banned, judge] = [await app.guest('Zenko'), await app.guest('Banned'), await app.guest('Judge')];
    const judged = await eventAt(app, zenko, { name: 'Zenko’s cup' });
    const [playing] = await judged.enter('Plays');
    await judged.must(zenko, 'join');
    for (const each of [banned, playing, judge]) await judged.appoint(each);
    await setBanned(app.db, banned.id, true);

    const alone = await eventAt(app, zenko, { play: 'online' });
    const players = await alone.enter('A', 'B', 'C', 'D');
    for (const [entrant, player] of players.entries()) {
      await alone.must(player, 'decklist', { entrant, text: writeDecklist(READY_MADE[entrant]) });
    }
    await alone.must(zenko, 'pair', { round: 1 });
    await alone.must(zenko, 'begin', { round: 1 });
    const tableCode = async () => (await alone.get(players[0])).you.matches[0].code;
    await expect.poll(tableCode, WAIT).toBeDefined();
    const client = await Client.join(origin, players[0], await tableCode());
    onTestFinished(() => client.close());

    await remove(zenko);
    expect(await judged.get(judge)).toMatchObject({ role: 'organiser', organiser: 'Judge', entered: 1, checkedIn: 1 });
    await judged.must(judge, 'cancel');
    expect((await alone.get(players[0])).stage).toBe('cancelled');
    await client.until(() => client.info.stage === 'closed');
    await expect.poll(() => traces(app), WAIT).toEqual([]);
  });

  test('a long event is rewritten whole, and everyone who asks at once gets all of it', async () => {
    const app = await serverForTest(await empty());
    const [desk, zenko] = [await app.guest('Desk'), await app.guest('Zenko')];
    const { must, get } = await eventAt(app, desk);
    await must(desk, 'addPlayers', { players: Array.from({ length: 1600 }, (_, number) => ({ name: `P${number}` })) });
    await must(zenko, 'join');
    await remove(zenko);
    const views = await Promise.all([1, 2, 3].map(() => get(desk)));
    expect(views.map(({ entered, seq }) => [entered, seq])).toEqual(Array(3).fill([1600, 1604]));
    await expect.poll(() => traces(app), WAIT).toEqual([]);
  });

  test('a deletion that was cut off is finished by the next node to run', async () => {
    const app = await serverForTest(await empty());
    const zenko = await app.guest('Zenko');
    await eventAt(app, zenko);
    await zenko.api('/tables', 'POST', MYTHOS);
    await closeAccount(app.db, [], zenko);
    expect((await zenko.api('/account')).body.account).toBeNull();
    expect(await traces(app)).toEqual(expect.arrayContaining(['players', 'tables', 'event_facts']));
    await (await nodeBeside(app)).server.listen(LOOPBACK);
    await expect.poll(() => app.db.selectFrom('deletions').selectAll().execute(), WAIT).toEqual([]);
    expect(await traces(app)).toEqual([]);
  });

  test('an account that the first release deleted is taken out of its events too', async () => {
    const app = await serverForTest(await empty());
    const [gone, judge] = [await app.guest('Deleted player'), await app.guest('Judge')];
    const { must, get, appoint } = await eventAt(app, gone);
    await appoint(judge);
    await must(gone, 'join');
    await must(gone, 'decklist', { entrant: 0, text: `Player: Zenko\n${writeDecklist(READY_MADE[0])}` });
    await app.db.deleteFrom('event_members').where('player_id', '=', gone.id).execute();
    await app.db.deleteFrom('players').where('id', '=', gone.id).execute();
    await app.db.updateTable('events').set({ generation: 1 }).execute();

    await reopenEarlierDeletions(app.db);
    await app.server.listen(LOOPBACK);
    await expect.poll(() => app.db.selectFrom('deletions').selectAll().execute(), WAIT).toEqual([]);
    expect(await traces(app)).toEqual([]);
    expect(await get(judge)).toMatchObject({ role: 'organiser', checkedIn: 0 });
    expect(await app.db.selectFrom('players').select('id').execute()).toEqual([{ id: judge.id }]);
  });

  test.runIf(kind === 'SQLite')('the files are wiped once a backup has stopped reading them', async () => {
    const app = await serverForTest();
    await app.server.listen(LOOPBACK);
    const zenko = await app.guest('Zenko');
    const reading = await app.db.startTransaction().setAccessMode('read only').execute();
    await sql`select count(*) from players`.execute(reading);
    await remove(zenko);
    expect(filesHolding(app.config.dataFolder, 'zenko')).not.toEqual([]);
    await reading.commit().execute();
    await expect.poll(() => traces(app), WAIT).toEqual([]);
  });
});
