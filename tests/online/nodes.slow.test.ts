// What real nodes on one PostgreSQL and one Redis tell each other, and what they keep to themselves.
import { describe, expect, test } from 'vitest';
import { eventually, makeMove } from '../faults/support.ts';
import { installed } from '../programs.ts';
import { builtNodes, sharedServices } from './built-nodes.ts';
import { Client, DRAFT, MYTHOS, tableOf } from './client.ts';
import { readMetrics } from './nodes.ts';
import { paired, searcher } from './searcher.ts';

describe.runIf(installed('postgres', 'redis-server'))('on two nodes', () => {
  const { node } = builtNodes();
  const services = sharedServices();

  /** The first is on duty. */
  async function twoNodes() {
    const env = { ...(await services.newEnv()), LOG_LEVEL: 'silent' };
    return [await node({ env }), await node({ env })];
  }

  const figure = async ({ origin }, name) => (await readMetrics([origin]))[`shinobi_${name}`];

  /** How far a node's figure rises over one move. */
  async function overMove(seats, server, name) {
    const before = await figure(server, name);
    await makeMove(seats);
    return (await figure(server, name)) - before;
  }

  test('a move is told to another node only while that has a socket at the table', async () => {
    const [home, other] = await twoNodes();
    const seats = await tableOf([home.origin], MYTHOS);
    await tableOf([other.origin], MYTHOS);
    expect(await overMove(seats, home, 'news_sent_total')).toBe(0);
    expect(await figure(other, 'news_heard_total')).toBe(0);

    const spectator = await Client.join(other.origin, undefined, seats[0].info.code);
    await eventually(() => figure(other, 'news_heard_total')).toBe(2);
    expect(await overMove([...seats, spectator], home, 'news_sent_total')).toBe(1);
    await eventually(() => figure(other, 'news_heard_total')).toBe(3);

    spectator.close();
    await eventually(() => figure(other, 'sockets')).toBe(2);
    await eventually(() => overMove(seats, home, 'news_sent_total')).toBe(0);
  });

  test('a node that was alone hears of one that came while Redis was down', async () => {
    const [home, other] = await twoNodes();
    const seats = await tableOf([home.origin], MYTHOS);
    const bringBack = await services.shutDownRedis();
    const spectator = await Client.join(other.origin, undefined, seats[0].info.code);
    await makeMove([...seats, spectator]);
    await bringBack();
    await eventually(() => figure(other, 'news_heard_total')).toBeGreaterThan(0);
    await eventually(() => overMove([...seats, spectator], home, 'news_sent_total')).toBe(1);
  });

  test('bots and timers run where the players are, and elsewhere once that node has died', async () => {
    const [other, home] = await twoNodes();
    const timed = { ...DRAFT, terms: { ...DRAFT.terms, clock: { kind: 'turn', seconds: 1 } } };
    const [player] = await tableOf([home.origin], timed, 1);
    await player.until(({ status }) => status.seq >= 16);
    expect(await figure(other, 'tables_in_memory')).toBe(0);
    await home.end('SIGKILL');
    await eventually(() => figure(other, 'entries_total')).toBeGreaterThan(0);
  });

  test('searches are still paired once the node on duty has died', async () => {
    const [onDuty, other] = await twoNodes();
    await onDuty.end('SIGKILL');
    const pair = await Promise.all(['North', 'South'].map((name) => searcher(other.origin, name)));
    for (const { search } of pair) await search();
    const [north, south] = await paired(...pair);
    expect(north.info.code).toBe(south.info.code);
  });
});
