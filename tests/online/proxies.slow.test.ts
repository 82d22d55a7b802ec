// Three real nodes behind a real proxy.
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { eventually } from '../faults/support.ts';
import { installed } from '../programs.ts';
import { listen } from '../server/alerts/listener.ts';
import { builtNodes, sharedServices } from './built-nodes.ts';
import { Client, call, guest, MYTHOS, tableOf } from './client.ts';
import { eventAt } from './event.ts';
import { readMetrics } from './nodes.ts';
import { finishAndFind, playNoting } from './noted-play.ts';
import { startCaddy, startNginx } from './proxies.ts';

/** With fewer, chance could put them all on one node. */
const TABLES = 14;
const TOKEN = 'the metrics token';

describe.runIf(installed('postgres', 'redis-server', 'nginx', 'caddy', 'openssl'))('behind a proxy', () => {
  const { node } = builtNodes();
  const services = sharedServices();

  async function siteBehind(startProxy) {
    const env = { ...(await services.newEnv()), TRUST_PROXY: 'loopback', METRICS_TOKEN: TOKEN, LOG_LEVEL: 'debug' };
    const logs = [];
    const start = async (port = 0) => {
      const started = await node({ env, port, stderr: 'pipe' });
      logs.push(text(started.child.stderr));
      return started;
    };
    const nodes = await Promise.all([start(), start(), start()]);
    const proxy = await startProxy(nodes.map(({ origin }) => origin));
    onTestFinished(() => proxy.stop());
    return { origin: proxy.origin, nodes, start, readProxyLogs: proxy.readLogs, logs };
  }

  const figure = async (nodes, name) =>
    (
      await readMetrics(
        [nodes].flat().map(({ origin }) => origin),
        TOKEN,
      )
    )[`shinobi_${name}`];

  /** Plays on until each game has had two more moves. `meanwhile` runs when the first has, with the others' in flight. */
  async function playOn(games, acknowledged, meanwhile = () => {}) {
    const play = async (seats) => {
      const goal = seats[0].status.seq + 2;
      const isDone = (client) => () => client.status.seq >= goal || seats.some(({ ended }) => ended);
      await Promise.all(seats.map((client) => playNoting(client, acknowledged, isDone(client))));
    };
    const playing = games.map(play);
    await Promise.race(playing);
    await meanwhile();
    return playing;
  }

  test.each([
    { name: 'nginx', isSticky: true, startProxy: startNginx },
    { name: 'Caddy', isSticky: true, startProxy: startCaddy },
    {
      name: 'nginx with no stickiness',
      isSticky: false,
      startProxy: (origins) => startNginx(origins, [['hash $arg_shard consistent;', 'random;']]),
    },
  ])(
    '$name: play stays correct when a node dies and returns, and no log has a code',
    async (proxy) => {
      const { origin, nodes, start, readProxyLogs, logs } = await siteBehind(proxy.startProxy);
      const rejoin = (client) => {
        client.close();
        return Client.join(origin, client.player, client.info.code);
      };
      const expectRouting = async (running) => {
        const held = await figure(running, 'tables_in_memory');
        const heard = await figure(running, 'news_heard_total');
        expect([held === TABLES, heard === 0]).toEqual([proxy.isSticky, proxy.isSticky]);
      };
      const acknowledged = [];
      let games = await Promise.all(Array.from({ length: TABLES }, () => tableOf([origin], MYTHOS)));
      await Promise.all(await playOn(games, acknowledged));
      await expectRouting(nodes);
      const sockets = await Promise.all(nodes.map((each) => figure(each, 'sockets')));
      expect(Math.max(...sockets)).toBeLessThan(2 * TABLES);

      const victim = nodes[sockets.indexOf(Math.max(...sockets))];
      const survivors = nodes.filter((each) => each !== victim);
      const interrupted = await playOn(games, acknowledged, () => victim.end('SIGKILL'));
      await eventually(() => games.flat().filter(({ ended }) => ended).length).toBe(Math.max(...sockets));
      const moved = games.filter((seats) => seats.some(({ ended }) => ended));
      for (const client of moved.flat()) client.close();
      await Promise.all(interrupted);
      games = await Promise.all(games.map((seats) => (moved.includes(seats) ? Promise.all(seats.map(rejoin)) : seats)));
      await Promise.all(await playOn(games, acknowledged));
      await expectRouting(survivors);

      // One seat of each table comes again until the proxy uses the node, which leaves tables split between two.
      const returned = await start(new URL(victim.origin).port);
      await eventually(async () => {
        games = await Promise.all(games.map(async ([stays, goes]) => [stays, await rejoin(goes)]));
        return figure(returned, 'sockets');
      }).toBeGreaterThan(0);
      await Promise.all(games.map((seats) => finishAndFind(origin, seats, acknowledged)));
      expect(await figure(returned, 'entries_total')).toBeGreaterThan(0);
      expect(await figure([returned, ...survivors], 'game_faults_total')).toBe(0);

      const codes = games.map(([{ info }]) => info.code);
      await fetch(`${origin}/t/${codes[0]}`);
      await Promise.all([returned, ...survivors].map((each) => each.end('SIGTERM')));
      const { status } = await fetch(`${origin}/t/${codes[0]}`);
      const proxyLog = await readProxyLogs();
      expect(proxyLog).toMatch(new RegExp(`(GET |"status":)${status}`));
      const logged = proxyLog + (await Promise.all(logs)).join('');
      expect(codes.filter((code) => logged.includes(code))).toEqual([]);
    },
    180_000,
  );

  test.each([
    { name: 'nginx', startProxy: startNginx },
    { name: 'Caddy', startProxy: startCaddy },
  ])('$name carries alerts from every node', async ({ startProxy }) => {
    const { origin, nodes } = await siteBehind(startProxy);
    const { players, open } = await eventAt(origin, ['Ana', 'Ben', 'Cy', 'Di'], { play: 'paper', rounds: 1 });
    const ears = await Promise.all(Array.from({ length: 30 }, () => listen(origin, players[0].cookie)));
    expect(await Promise.all(nodes.map((each) => figure(each, 'alert_sockets')))).not.toContain(0);
    await open(1);
    await eventually(() => ears.every(({ alerts }) => alerts[0]?.params.hasBegun)).toBe(true);
    for (const ear of ears) ear.close();
  });

  test.each([
    { name: 'nginx', startProxy: startNginx },
    { name: 'Caddy', startProxy: startCaddy },
  ])('$name compresses no answer that holds an event’s keys', async ({ startProxy }) => {
    const { origin, stop } = await startProxy([(await node({ env: { TRUST_PROXY: 'loopback' } })).origin]);
    onTestFinished(stop);
    const organiser = await guest(origin, 'Desk');
    const { code } = (await call(origin, organiser, '/events', { settings: DEFAULT_SETTINGS })).body;
    const players = Array.from({ length: 16 }, (_, id) => ({ name: `Player ${id}` }));
    await call(origin, organiser, `/events/${code}`, { type: 'addPlayers', players });

    const desk = await fetch(`${origin}/api/events/${code}/desk`, { headers: { cookie: organiser.cookie } });
    expect(await desk.json()).toMatchObject({ judgeKey: expect.any(String), entrants: players });
    expect(desk.headers.get('content-encoding')).toBeNull();
  });
});
