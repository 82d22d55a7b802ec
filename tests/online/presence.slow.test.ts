// Who is at a table, when sockets go quiet and writes fail.

import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { OUTAGE_MS } from '../../src/server/storage/uptime.ts';
import { TIMES } from '../../src/server/tables/common/limits.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { databases, nodeBeside, serverForTest } from '../server/databases.ts';
import { Client, call, guest, MYTHOS, seatAt, start } from './client.ts';
import { atStage, runOut, WAIT } from './searcher.ts';

const awayAt = ({ pulse }) => pulse.missing.flatMap(({ seat, why }) => (why === 'away' ? [seat] : []));

describe.each(await databases())('on %s', (database, emptyDatabase) => {
  /** Two nodes where the database allows it. */
  async function site(...names) {
    const first = await serverForTest({ ...(await emptyDatabase()), waits: { away: 1, idle: 600 } });
    const nodes = database === 'PostgreSQL' ? [first, await nodeBeside(first)] : [first];
    const origins = await Promise.all(nodes.map(({ server }) => server.listen({ port: 0, host: '127.0.0.1' })));
    const players = await Promise.all(names.map((name) => guest(origins[0], name)));
    return { ...first, nodes, origins, players };
  }

  test('a page that is connected but silent holds the game back until it answers', async () => {
    const { origins, players } = await site('Awake', 'Asleep');
    const [awake, asleep] = await seatAt(origins, players, { ...MYTHOS, rated: true });
    await asleep.ready(READY_MADE[1]);
    const called = new Promise((resolve) => asleep.socket.off('rollCall').on('rollCall', resolve));
    await setTimeout(TIMES.answerHolds + OUTAGE_MS);
    await awake.ready(READY_MADE[0]);
    const answer = await called;
    await awake.until(() => awayAt(awake).includes(1));
    expect(awake.info.stage).toBe('open');
    asleep.socket.on('rollCall', (again) => again());
    answer();
    await Promise.all([awake, asleep].map((client) => atStage(client, 'playing')));
  });

  test('someone whose leaving could not be stored is seen to be away all the same', async () => {
    const { db, nodes, origins, players } = await site('North', 'South');
    const [north, south] = await start(await seatAt(origins, players, MYTHOS));
    // It keeps the table attended on the leaver's node.
    await Client.join(origins.at(-1), undefined, north.info.code);
    await db.schema.alterTable('presence').renameTo('unreachable').execute();
    south.close();
    const hasFailed = () => nodes.at(-1).logs.some(({ msg }) => msg === 'a departure could not be stored');
    await expect.poll(hasFailed, WAIT).toBe(true);
    await db.schema.alterTable('unreachable').renameTo('presence').execute();
    await north.until(() => awayAt(north).includes(1));
    await expect
      .poll(() => north.act({ type: 'claim', seat: 1, how: 'win' }), { ...WAIT, interval: 400 })
      .toEqual({ ok: true });
  });

  test('someone whose presence was lost from the database is seen again', async () => {
    const { db, origins, players } = await site('North', 'South');
    const [north] = await start(await seatAt(origins, players, MYTHOS));
    await db.deleteFrom('presence').execute();
    await expect.poll(() => db.selectFrom('presence').selectAll().execute(), WAIT).toHaveLength(2);
    const late = await Client.join(origins[0], undefined, north.info.code);
    expect(awayAt(late)).toEqual([]);
  });

  test('an event’s open page keeps nobody at a game that they left, or never came to', async () => {
    const { db, origins, players } = await site('Desk', 'A', 'B', 'C', 'D');
    const [[origin], [desk, ...entrants]] = [origins, players];
    const { code } = (await call(origin, desk, '/events', { settings: { ...DEFAULT_SETTINGS, play: 'online' } })).body;
    const page = async (who, command = undefined) => (await call(origin, who, `/events/${code}`, command)).body;
    for (const [entrant, player] of entrants.entries()) {
      await page(player, { type: 'join' });
      await page(player, { type: 'decklist', entrant, text: writeDecklist(READY_MADE[entrant]) });
    }
    for (const type of ['pair', 'begin']) await page(desk, { type, round: 1 });
    const tablesOf = () => Promise.all(entrants.map(async (player) => (await page(player)).you.matches.at(-1).code));
    await expect.poll(async () => (await tablesOf()).includes(undefined), WAIT).toBe(false);
    const codes = await tablesOf();
    const [one, other] = [...new Set(codes)].map((table) => entrants.filter((_, at) => codes[at] === table));
    const join = (player) => Client.join(origin, player, codes[entrants.indexOf(player)]);

    const [stayer, leaver] = await start(await Promise.all(one.map(join)));
    leaver.close();
    const comer = await join(other[0]);
    await comer.ready();
    await runOut(db, comer);
    await atStage(comer, 'playing');
    for (const client of [stayer, comer]) {
      const claim = { type: 'claim', seat: 1 - client.info.you.seat, how: 'win' };
      const claimWithPagesOpen = () => tablesOf().then(() => client.act(claim));
      await expect.poll(claimWithPagesOpen, { ...WAIT, interval: 400 }).toEqual({ ok: true });
    }
  });
});
