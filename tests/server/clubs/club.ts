import { expect } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/tournaments/settings.ts';

export const DETAILS = { name: 'Leaf Games', kind: 'store', place: 'Orléans', description: '', listed: false };

/** The body of an answer that must be a success. */
export async function ok(answer) {
  const { status, body } = await answer;
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

export async function refusal(answer) {
  return (await answer).body.code;
}

export async function tablesHolding(db, pattern) {
  const names = [];
  for (const { name } of await db.introspection.getTables()) {
    if (pattern.test(JSON.stringify(await db.selectFrom(name).selectAll().execute()))) names.push(name);
  }
  return names;
}

/** An event whose desk is `owner`, unless a call names someone else. */
export async function eventBy(owner, settings = {}, club = undefined) {
  const { code } = await ok(owner.api('/events', 'POST', { settings: { ...DEFAULT_SETTINGS, ...settings }, club }));
  const send = (type, values = {}, who = owner) => who.api(`/events/${code}`, 'POST', { type, ...values });
  const get = (path = '', who = owner) => ok(who.api(`/events/${code}${path}`));
  const add = (...players) =>
    send('addPlayers', { players: players.map((each) => (typeof each === 'string' ? { name: each } : each)) });
  /** One round, which the earlier entrant of each table wins. */
  const play = async () => {
    await ok(send('pair', { round: 1 }));
    await ok(send('begin', { round: 1 }));
    for (const { table, players, stamp } of (await get('/rounds/1')).matches) {
      const games = [Math.min(...players.map(({ id }) => id))];
      if (players.length === 2) await ok(send('result', { round: 1, table, games, was: stamp }));
    }
    await ok(send('finish'));
  };
  return { code, send, get, add, play, view: (who) => get('', who) };
}

export async function clubAt(site, details = {}) {
  const owner = await site.guest('Teuchi');
  const { code } = await ok(owner.api('/clubs', 'POST', { ...DETAILS, ...details }));
  const path = `/clubs/${code}`;
  const send = (type, values = {}, who = owner) => who.api(path, 'POST', { type, ...values });
  const get = (rest = '', who = owner) => ok(who.api(path + rest));
  const roster = async () => (await get('/regulars')).regulars;
  const record = async (name) => (await roster()).find((each) => each.name === name);
  const event = (settings = {}, who = owner) => eventBy(who, { rounds: 1, ...settings }, code);
  const linkTo = async (regular) => {
    await ok(send('link', { regular, isOpen: true }));
    return (await get(`/regulars/${regular}`)).key;
  };
  return {
    code,
    path,
    owner,
    send,
    get,
    roster,
    record,
    event,
    linkTo,
    async appoint(role, name) {
      const person = await site.guest(name);
      await ok(send('accept', { key: (await get('/officials')).keys[role] }, person));
      return person;
    },
    /** A finished event of these players. */
    async night(...players) {
      const made = await event();
      await ok(made.add(...players));
      await made.play();
      return made;
    },
    /** A new account takes up the record with this name. */
    async takeUp(name) {
      const person = await site.guest('On a phone');
      await ok(send('accept', { key: await linkTo((await record(name)).id) }, person));
      return person;
    },
  };
}
