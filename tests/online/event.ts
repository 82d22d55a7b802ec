import { expect } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { sayRefusal } from '../../src/protocol/refusals.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { Client, call, guest } from './client.ts';

export const WAIT = { timeout: 40_000, interval: 100 };

export async function eventAt(origin, names, settings = {}) {
  const [desk, ...players] = await Promise.all(['Desk', ...names].map((name) => guest(origin, name)));
  const { code } = (await call(origin, desk, '/events', { settings: { ...DEFAULT_SETTINGS, ...settings } })).body;
  const send = (who, type, rest = {}) => call(origin, who, `/events/${code}`, { type, ...rest });
  const get = async (who, path = '') => (await call(origin, who, `/events/${code}${path}`)).body;
  const must = async (...asked) => {
    const { status, body } = await send(...asked);
    if (status !== 200) throw new Error(await sayRefusal(body));
    return body;
  };
  for (const [entrant, player] of players.entries()) {
    await must(player, 'join');
    if (!settings.format) await must(player, 'decklist', { entrant, text: writeDecklist(READY_MADE[entrant]) });
  }
  const open = async (round) => {
    await must(desk, 'pair', { round });
    await must(desk, 'begin', { round });
  };
  const tableOf = async (player) => {
    await expect.poll(async () => (await get(player)).you.matches.at(-1).code, WAIT).toBeDefined();
    return Client.join(origin, player, (await get(player)).you.matches.at(-1).code);
  };
  return { code, desk, players, send, must, get, open, tableOf };
}
