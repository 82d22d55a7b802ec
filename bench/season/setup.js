// A public season at which every regular has played every night. The rounds are stored directly, as another node would.
import { fastRandom, pick } from '../../src/core/random.ts';
import { BUILT_IN_LEGALITY } from '../../src/games/mythos/decks/legality.ts';
import { daysBefore } from '../../src/seasons/recurrence.ts';
import { DEFAULT_RULES } from '../../src/seasons/rules.ts';
import { NEW_EVENTS_AN_HOUR } from '../../src/server/events/founding.ts';
import { Ledgers } from '../../src/server/events/ledgers.ts';
import { followEvent } from '../../src/server/seasons/results.ts';
import { connect } from '../../src/server/storage/database.ts';
import { decide } from '../../src/tournaments/decide.ts';
import { absorb } from '../../src/tournaments/facts.ts';
import { stampOf } from '../../src/tournaments/results.ts';
import { dayIn } from '../../src/tournaments/schedule.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { pairSwiss } from '../../src/tournaments/swiss.ts';
import { call, guest } from '../../tests/online/client.ts';
import { playerNames } from '../event/setup.js';

/** A night's stored results are of one size, however many rounds it had. */
const ROUNDS = 2;

function playNight({ tournament: before }, { id, name }, random) {
  const tournament = structuredClone(before);
  const services = { now: Date.now(), random, legality: BUILT_IN_LEGALITY, pairSwiss };
  const facts = [];
  const act = (command) => {
    for (const fact of decide(tournament, command, { playerId: id, name }, services)) {
      facts.push(fact);
      absorb(tournament, structuredClone(fact));
    }
  };
  for (let round = 1; round <= ROUNDS; round++) {
    act({ type: 'pair', round });
    act({ type: 'begin', round });
    for (const match of tournament.rounds.at(-1).matches.filter(({ players }) => players[1] !== null)) {
      act({ type: 'result', round, table: match.table, games: [pick(match.players, random)], was: stampOf(match) });
    }
  }
  act({ type: 'finish' });
  return facts;
}

export async function callOrThrow(...request) {
  const { status, body } = await call(...request);
  if (status !== 200) throw new Error(JSON.stringify(body));
  return body;
}

export async function seasonPlayed(origin, storage, { nights, regulars }) {
  const owner = await guest(origin, 'Teuchi');
  const post = (path, body) => callOrThrow(origin, owner, path, body);
  const club = await post('/clubs', { name: 'Leaf Games', kind: 'store', place: '', description: '', listed: false });
  const template = { ...DEFAULT_SETTINGS, rounds: ROUNDS, zone: 'UTC' };
  const { code } = await post(`/clubs/${club.code}/seasons`, {
    settings: { name: 'League', template, rules: { ...DEFAULT_RULES, best: Math.ceil(nights * 0.75) } },
    recurrence: { first: daysBefore(dayIn('UTC', Date.now()), 7 * nights), everyWeeks: 1, nights },
  });
  await post(`/seasons/${code}`, { type: 'publish', isPublic: true });
  const players = playerNames(regulars).map((name) => ({ name }));
  const random = fastRandom('season');
  const db = connect(storage, console.error);
  try {
    let event;
    let opener = owner;
    for (let night = 1; night <= nights; night++) {
      // One organiser may open only so many.
      if (night % NEW_EVENTS_AN_HOUR === 0) {
        opener = await guest(origin, 'Ayame');
        const { keys } = await callOrThrow(origin, owner, `/clubs/${club.code}/officials`);
        await callOrThrow(origin, opener, `/clubs/${club.code}`, { type: 'accept', key: keys.organiser });
      }
      event = (await callOrThrow(origin, opener, `/seasons/${code}`, { type: 'open', night })).code;
      await post(`/events/${event}`, { type: 'addPlayers', players });
      const ledgers = new Ledgers();
      ledgers.subscribers.push(followEvent);
      const facts = playNight(await ledgers.read(db, event), owner, random);
      await db.transaction().execute((trx) => ledgers.write(trx, event, () => facts));
    }
    return { code, owner, lastEvent: event };
  } finally {
    await db.destroy();
  }
}
