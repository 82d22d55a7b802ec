import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newSecret } from '../../src/core/deal.ts';
import { COMMAND_ID_HEADER } from '../../src/protocol/routes.ts';
import { RequestCounts } from '../../src/server/http/request-counts.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { Client, call, guest, MYTHOS, seatAt } from '../online/client.ts';
import { eventAt } from '../online/event.ts';
import { databases, nodeBeside, serverForTest } from '../server/databases.ts';

const listen = ({ server }) => server.listen({ port: 0, host: '127.0.0.1' });

describe.each(await databases())('on two nodes with %s', (_, newStorage) => {
  async function twoNodes() {
    const site = await serverForTest(await newStorage());
    const origins = [await listen(site), await listen(await nodeBeside(site))];
    const post = (origin, who, path, body, id) => call(origin, who, path, body, { [COMMAND_ID_HEADER]: id });
    /** Twice at once to one node, and then to the other. */
    const thrice = async (who, path, body, id = newSecret()) => {
      const answers = await Promise.all([1, 2].map(() => post(origins[0], who, path, body, id)));
      return [...answers, await post(origins[1], who, path, body, id)];
    };
    return { origin: origins[0], thrice };
  }

  test('an event’s command counts once for each id, and a refusal does not use the id up', async () => {
    const { origin, thrice } = await twoNodes();
    const { code, desk, players, get, open } = await eventAt(origin, ['A', 'B', 'C', 'D']);
    const [path, id] = [`/events/${code}`, newSecret()];
    const extend = { type: 'extend', round: 1, minutes: 5 };
    expect((await thrice(desk, path, extend, id)).map(({ status }) => status)).toEqual([409, 409, 409]);
    await open(1);
    const answers = await thrice(desk, path, extend, id);
    expect(answers.filter(({ body }) => body.repeated)).toHaveLength(2);
    expect(answers.map(({ body }) => body.rounds[0].extraMinutes)).toEqual([5, 5, 5]);
    await thrice(desk, path, extend);
    await thrice(desk, path, { type: 'penalise', entrant: 0, penalty: 'warning', note: '' });
    await thrice(desk, path, { type: 'proxy', entrant: 0, card: 'Torn', note: '' });
    // An id is its sender's own.
    await thrice(players[1], path, { type: 'callJudge', note: '' }, id);
    expect((await get(desk)).rounds[0].extraMinutes).toBe(10);
    const { entrants, proxies, calls } = await get(desk, '/desk');
    expect([entrants[0].rulings.length, proxies.length, calls.length]).toEqual([1, 1, 1]);
    expect((await thrice(desk, path, extend, 'short'))[0].status).toBe(400);
  });

  test('a table or an event is made once, and every answer leads to it', async () => {
    const { origin, thrice } = await twoNodes();
    const player = await guest(origin, 'Maker');
    for (const [path, body, list] of [
      ['/tables', MYTHOS, '/tables/mine'],
      ['/events', { settings: DEFAULT_SETTINGS }, '/events'],
    ]) {
      const codes = (await thrice(player, path, body)).map(({ body }) => body.code);
      const listed = (await call(origin, player, list)).body;
      const made = (listed.events ?? listed).map(({ code }) => code);
      expect(codes).toEqual([...made, ...made, ...made]);
    }
  });

  test('a line of chat is said once, and a removal does not hit whoever sat down next', async () => {
    const { origin } = await twoNodes();
    const [owner] = await seatAt([origin], [await guest(origin, 'Owner'), await guest(origin, 'First')], MYTHOS);
    const [say, remove] = [
      { type: 'say', text: ' Hello ', id: newSecret() },
      { type: 'remove', seat: 1, id: newSecret() },
    ];
    await owner.do(say);
    await owner.do(remove);
    await (await Client.join(origin, await guest(origin, 'Next'), owner.info.code)).do({ type: 'sit' });
    await owner.do(say);
    await owner.do(remove);
    expect(owner.chat.map(({ text }) => text)).toEqual(['Hello']);
    expect(owner.info.seats[1].name).toBe('Next');
  });
});

test('a rate limit’s window ends on time when the clock is set back', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const counts = new RequestCounts();
  const count = () => new Promise((resolve) => counts.incr('player', (_, counted) => resolve(counted), 60_000, 600));
  await count();
  vi.setSystemTime(Date.now() - 3_600_000);
  expect(await count()).toEqual({ current: 2, ttl: 60_000 });
  vi.advanceTimersByTime(60_000);
  expect((await count()).current).toBe(1);
});
