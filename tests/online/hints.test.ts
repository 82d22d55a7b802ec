import { expect, test } from 'vitest';
import { checkRecord } from '../../src/core/record-file.ts';
import { autoBuild } from '../../src/games/mythos/limited/auto-build.ts';
import { findGame } from '../../src/games/registry.ts';
import { Client, call, DRAFT, MYTHOS, SHIPPUDEN, seatAt, start } from './client.ts';
import { passOrFirst, served } from './served.ts';

const site = served();
const seat = async (settings, names = ['Ana', 'Ben']) => seatAt([site.origin], await site.players(...names), settings);
const api = async (client, path) => (await call(site.origin, client.player, path)).body;
const withHints = (settings) => ({ ...settings, terms: { ...settings.terms, hints: true } });
const ask = (client, seq = client.status.seq) => client.request({ type: 'hint', seq });
const rejected = (problem) => ({ type: 'rejected', problem });
const moverFirst = (clients) => clients.toSorted((one) => (one.status.decision ? -1 : 1));
const isOver = (client) => client.until(({ info }) => info.stage === 'over');

test.each([{ rated: true }, { listed: true }])('a table cannot allow hints if it is %o', async (kind) => {
  await expect(seat(withHints({ ...MYTHOS, ...kind }), ['Ana'])).rejects.toThrow('Only a private, unrated table');
});

test('without the term there are no hints, and History names none', async () => {
  const [mover] = moverFirst(await start(await seat(SHIPPUDEN)));
  expect(mover.status.hints).toBeUndefined();
  expect(await ask(mover)).toEqual(rejected('notNow'));
  await mover.request({ type: 'concede' });
  expect((await api(mover, '/history/shippuden')).games[0].you).not.toHaveProperty('hints');
});

test.each([MYTHOS, SHIPPUDEN])(
  '$game: a hint is told to all, counts once for its question, and is kept',
  async (settings) => {
    const clients = await start(await seat(withHints(settings)));
    const [mover, other] = moverFirst(clients);
    const { code, you } = mover.info;
    const counts = (count) => clients.map((client) => (client === mover ? count : 0));
    const watcher = await Client.join(site.origin, undefined, code);
    expect(watcher.status.hints).toEqual({ counts: [0, 0], open: [] });
    expect(await ask(watcher)).toEqual(rejected('notSeated'));
    expect(await ask(other)).toEqual(rejected('notNow'));

    const { seq, decision } = mover.status;
    await ask(mover);
    expect([await ask(mover, seq), await ask(mover)]).toEqual([rejected('stale'), rejected('stale')]);
    const reloaded = await Client.join(site.origin, other.player, code);
    for (const client of [mover, other, watcher, reloaded]) {
      await client.until(({ status }) => status.seq > seq);
      expect(client.status.hints).toEqual({ counts: counts(1), open: [you.seat] });
    }

    // A move that was made before the hint was acknowledged still counts.
    await mover.request({ type: 'choose', seq, choice: passOrFirst(decision.options) });
    expect(mover.status.hints).toEqual({ counts: counts(1), open: [] });
    expect(await ask(mover, seq)).toEqual(rejected('stale'));
    await other.play(passOrFirst, ({ status }) => status.seq > seq + 1 && status.waitingOn.includes(you.seat));
    await mover.until(({ status }) => status.decision);
    await ask(mover);
    await mover.request({ type: 'concede' });
    await isOver(mover);
    expect(await ask(mover)).toEqual(rejected('notNow'));

    const record = await checkRecord(await api(other, `/games/${mover.gameId}`), findGame);
    expect(record.terms.hints).toBe(true);
    expect(record.entries.filter(({ kind }) => kind === 'hint')).toMatchObject([
      { seat: you.seat },
      { seat: you.seat },
    ]);
    expect((await api(other, `/history/${settings.game}`)).games).toMatchObject([
      { you: { hints: 0 }, others: [{ hints: 2 }] },
    ]);

    const rematch = await Client.join(site.origin, mover.player, await mover.do({ type: 'rematch' }));
    expect(rematch.info.settings.terms.hints).toBe(true);
  },
);

test('a draft has no hints itself, and hands the term on to its games', async () => {
  const [ana] = await seat(withHints(DRAFT), ['Ana']);
  for (const free of [1, 2, 3]) await ana.do({ type: 'addBot', seat: free, bot: 'genin' });
  await start([ana]);
  expect(await ask(ana)).toEqual(rejected('notNow'));
  await ana.play(([first]) => first);
  await isOver(ana);
  const against = ana.info.seats.findIndex(({ bot }) => bot);
  const duel = await Client.join(site.origin, ana.player, await ana.do({ type: 'duel', seat: against }));
  await start([duel], [autoBuild(duel.info.you.pool, 'draft')]);
  expect(duel.status.hints).toEqual({ counts: [0, 0], open: [] });
});
