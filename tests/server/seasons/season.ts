import { daysBefore } from '../../../src/seasons/recurrence.ts';
import { DEFAULT_RULES } from '../../../src/seasons/rules.ts';
import { dayIn } from '../../../src/tournaments/schedule.ts';
import { DEFAULT_SETTINGS } from '../../../src/tournaments/settings.ts';
import { clubAt, ok } from '../clubs/club.ts';

const ZONE = 'Europe/Paris';

export const SETTINGS = {
  name: 'Winter League',
  template: { ...DEFAULT_SETTINGS, name: 'League night', rounds: 1, time: '19:00', zone: ZONE },
  rules: { ...DEFAULT_RULES, placings: [] },
};

export const inDays = (days) => daysBefore(dayIn(ZONE, Date.now()), -days);

export function deskAt(owner, code) {
  const send = (type, values = {}, who = owner) => who.api(`/events/${code}`, 'POST', { type, ...values });
  const get = (path = '', who = owner) => ok(who.api(`/events/${code}${path}`));
  const idOf = async (name) => (await get('/desk')).entrants.find((each) => each.name === name).id;
  const matchOf = async (name) =>
    (await get('/rounds/1')).matches.find(({ players }) => players.some((each) => each.name === name));
  const win = async (name) => {
    const { table, stamp } = await matchOf(name);
    await ok(send('result', { round: 1, table, games: [await idOf(name)], was: stamp }));
  };
  /** One round, in which the first of these names beats the second, the third the fourth, and so on. */
  const play = async (...names) => {
    await ok(send('addPlayers', { players: names.map((name) => ({ name })) }));
    await ok(send('status', { entrants: (await get('/desk')).entrants.map(({ id }) => id), status: 'checkedIn' }));
    await ok(send('pair', { round: 1 }));
    const winners = names.filter((_, index) => index % 2 === 0);
    for (const [index, name] of winners.entries()) {
      const [drawn, meant] = [(await matchOf(name)).players.find((each) => each.name !== name), names[2 * index + 1]];
      if (drawn.name !== meant) await ok(send('swap', { round: 1, entrants: [drawn.id, await idOf(meant)] }));
    }
    await ok(send('begin', { round: 1 }));
    for (const name of winners) await win(name);
    await ok(send('finish'));
  };
  return { code, send, get, idOf, win, play };
}

/** Four weekly nights from today, in a new club. A win is worth 4 points, and a loss 1. */
export async function seasonAt(site, settings = {}, recurrence = {}) {
  const club = await clubAt(site);
  const { owner } = club;
  const made = {
    settings: { ...SETTINGS, ...settings },
    recurrence: { first: inDays(0), everyWeeks: 1, nights: 4, ...recurrence },
  };
  const { code } = await ok(owner.api(`${club.path}/seasons`, 'POST', made));
  const path = `/seasons/${code}`;
  const send = (type, values = {}, who = owner) => who.api(path, 'POST', { type, ...values });
  const get = (rest = '', who = owner) => ok(who.api(path + rest));
  const open = async (night) => deskAt(owner, (await ok(send('open', { night }))).code);
  return {
    club,
    owner,
    code,
    path,
    send,
    get,
    open,
    async night(id, ...names) {
      const desk = await open(id);
      await desk.play(...names);
      return desk;
    },
    table: async (who = owner) =>
      (await get('/table', who)).rows.map(({ rank, name = '?', points }) => `${rank} ${name} ${points}`).join(', '),
  };
}
