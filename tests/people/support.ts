import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { sayRefusal } from '../../src/protocol/refusals.ts';
import { noteOpponents } from '../../src/server/people/opponents.ts';
import { Client, MYTHOS } from '../online/client.ts';
import { listen } from '../server/alerts/listener.ts';
import { serverForTest } from '../server/databases.ts';
import { finish } from '../server/outcomes.ts';

export const WAIT = { timeout: 20_000, interval: 50 };
export const [HOUR, DAY] = [3_600_000, 24 * 3_600_000];

/** What a guest's pages can do, through one node. A refusal is thrown in the words that they would read. */
export function using(site, guest) {
  const api = site.caller(guest.cookie);
  const must = async (...asked) => {
    const { status, body } = await api(...asked);
    if (status !== 200) throw new Error(await sayRefusal(body));
    return body;
  };
  const page = () => must('/people');
  const row = async (other) => (await page()).people.find(({ name }) => name === other.name);
  const change = async (what, whom) => {
    const target = whom.id ? { handle: (await row(whom)).handle } : whom;
    return must('/people/ties', 'POST', { change: what, target });
  };
  return {
    ...guest,
    api,
    must,
    page,
    row,
    change,
    ties: async () => Object.fromEntries((await page()).people.map(({ name, tie }) => [name, tie])),
    async link(how = 'make') {
      await must('/people/privacy', 'PUT', { link: how });
      return { link: (await page()).link };
    },
    async challenge(other, settings = MYTHOS) {
      const handle = other.handle ?? (await row(other)).handle;
      return (await must('/people/challenges', 'POST', { handle, settings })).code;
    },
    answer: (table, answer) => must('/people/challenges', 'PUT', { table, answer }),
    /** How this person points at another at a table. */
    async at(table, other) {
      return { table, speaker: (await must(`/people/at/${table}`)).find(({ name }) => name === other.name).speaker };
    },
    async visit(code) {
      const client = await Client.join(site.origin, guest, code);
      onTestFinished(() => client.close());
      return client;
    },
    async openApp() {
      const ear = await listen(site.origin, guest.cookie);
      onTestFinished(ear.close);
      return ear;
    },
  };
}

export async function listening(site) {
  return Object.assign(site, { origin: await site.server.listen({ port: 0, host: '127.0.0.1' }) });
}

/** A listening server, and a guest for each name. */
export async function town(empty, ...names) {
  const site = await listening(await serverForTest(await empty()));
  const people = [];
  for (const name of names) people.push(using(site, await site.guest(name)));
  return [site, ...people];
}

export async function befriend(one, other) {
  await one.change('ask', await other.link());
  await other.change('ask', await one.link());
}

/** As if they had played, and the first had won. */
export async function played({ db }, players, finishedAt = Date.now()) {
  const gameId = randomUUID();
  await finish(db, players, { gameId, finishedAt, rated: false });
  await noteOpponents(db, gameId);
  return gameId;
}

/** Makes them all officials of a new club. */
export async function club(founder, ...others) {
  const details = { name: 'Leaf Games', kind: 'store', place: '', description: '', listed: false };
  const { code } = await founder.must('/clubs', 'POST', details);
  const { keys } = await founder.must(`/clubs/${code}/officials`);
  for (const other of others) await other.must(`/clubs/${code}`, 'POST', { type: 'accept', key: keys.judge });
  return code;
}

/** As if everything in these tables had happened so much earlier. */
export async function age({ db }, ms, ...tables) {
  for (const table of tables) {
    await db
      .updateTable(table)
      .set((row) => ({ at: row('at', '-', ms) }))
      .execute();
  }
}

/** Accounts that nobody signs in to. */
export async function crowd({ db }, count) {
  const ids = Array.from({ length: count }, () => randomUUID());
  const blank = { created_at: '', updated_at: '', is_anonymous: 1, email: '', email_verified: 0 };
  await db
    .insertInto('players')
    .values(ids.map((id, at) => ({ ...blank, id, name: `Extra ${at}` })))
    .execute();
  return ids;
}

export const expectAlerts = (ear) => expect.poll(() => ear.alerts, WAIT);
