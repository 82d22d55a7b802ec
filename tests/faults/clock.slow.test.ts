import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { builtNodes } from '../online/built-nodes.ts';
import { Client, MYTHOS, tableOf } from '../online/client.ts';
import { eventAt } from '../online/event.ts';
import { installed } from '../programs.ts';
import { postgresForTest } from './support.ts';

const { node } = builtNodes();
const HOUR = 3_600_000;
const timed = (seconds) => ({ ...MYTHOS, terms: { ...MYTHOS.terms, clock: { kind: 'game', seconds } } });

async function steppedNode(env = {}, step = 0) {
  const preload = pathToFileURL(resolve('tests/faults/stepped-clock.js')).href;
  const started = await node({
    env: { ...env, CLOCK_STEP: String(step) },
    runner: [process.execPath, '--import', preload],
  });
  const setClock = (ms) => {
    started.child.stdin.write(`${ms}\n`);
    return once(started.child.stdout, 'data');
  };
  return { ...started, setClock };
}

/** A game and a paper round. `spent(node)` gives the milliseconds that each has used, as that node tells them. */
async function runningClocks(origins) {
  const [seat] = await tableOf(origins, timed(1800));
  const { code, open } = await eventAt(origins[0], ['A', 'B', 'C', 'D']);
  await open(1);
  return async ({ origin }) => {
    const { status, pulse } = await Client.join(origin, seat.player, seat.info.code);
    const { now, rounds } = await (await fetch(`${origin}/api/events/${code}`)).json();
    expect(pulse.missing.filter(({ claimIn }) => claimIn === 0)).toEqual([]);
    return [1_800_000 - status.clock.left[0], now - rounds[0].begunAt];
  };
}

/** Across the change, every clock goes on, and by no more than the time that has passed. */
async function expectSteady(spent, before, change) {
  const began = performance.now();
  const earlier = await spent(before);
  const nodes = await change();
  await delay(2000);
  for (const each of nodes) {
    for (const [index, later] of (await spent(each)).entries()) {
      expect(later - earlier[index]).toBeGreaterThan(1000);
      expect(later - earlier[index]).toBeLessThan(performance.now() - began + 500);
    }
  }
}

test('on one node, games and paper rounds keep time when its clock is set back or forward, and over a restart', async () => {
  const server = await steppedNode();
  const spent = await runningClocks([server.origin]);
  for (const step of [-HOUR, 24 * HOUR, -HOUR])
    await expectSteady(spent, server, () => server.setClock(step).then(() => [server]));
  const [short] = await tableOf([server.origin], timed(2));
  await server.setClock(-2 * HOUR);
  await short.until(({ status }) => status.seq > 0);
  await expectSteady(spent, server, async () => {
    await server.end('SIGKILL');
    return [await steppedNode({}, -2 * HOUR)];
  });
}, 120_000);

describe.runIf(installed('postgres'))('on two nodes', () => {
  test('the clocks agree and keep time, however far apart the nodes’ own are', async () => {
    const { env } = await postgresForTest();
    const [one, other] = [await steppedNode(env), await steppedNode(env)];
    const spent = await runningClocks([one.origin, other.origin]);
    await expectSteady(spent, one, () => one.setClock(-HOUR).then(() => [one, other]));
    await expectSteady(spent, one, () => other.setClock(24 * HOUR).then(() => [one, other]));
    await expectSteady(spent, one, async () => [one, await steppedNode(env, 5 * HOUR)]);
  }, 120_000);
});
