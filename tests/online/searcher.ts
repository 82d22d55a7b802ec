import { expect } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { sayRefusal } from '../../src/protocol/refusals.ts';
import { Client, guest } from './client.ts';

export const WAIT = { timeout: 40_000, interval: 100 };

/** A guest's quick-match page. It renews its search only when asked to, or while it waits to be paired. */
export async function searcher(origin, name, player = undefined) {
  player ??= await guest(origin, name);
  const ask = async (method, body = undefined) => {
    const headers = { cookie: player.cookie, ...(body && { 'content-type': 'application/json' }) };
    const response = await fetch(`${origin}/api/quick-match`, { method, headers, body: JSON.stringify(body) });
    const answer = await response.json();
    if (!response.ok) throw new Error(await sayRefusal(answer));
    return answer;
  };
  return {
    player,
    origin,
    search: (deck = READY_MADE[0]) => ask('PUT', { deck }),
    renew: () => ask('POST'),
    cancel: () => ask('DELETE'),
  };
}

/** Renews these searches until each is paired, and goes to their tables. */
export async function paired(...searchers) {
  const renewAll = () => Promise.all(searchers.map(({ renew }) => renew()));
  await expect.poll(async () => (await renewAll()).every(({ state }) => state === 'paired'), WAIT).toBe(true);
  const statuses = await renewAll();
  return Promise.all(searchers.map(({ origin, player }, at) => Client.join(origin, player, statuses[at].code)));
}

export const atStage = (client, stage) => client.until(({ info }) => info.stage === stage);

/** Brings forward the moment at which a table stops waiting. */
export function runOut(db, { info }) {
  return db.updateTable('tables').set({ start_by: 0 }).where('code', '=', info.code).execute();
}
