// A paper Regional in the middle of a round. Its past is stored directly, as another node would, since that is quicker.
import { randomUUID } from 'node:crypto';
import { fastRandom, pick } from '../../src/core/random.ts';
import { BUILT_IN_LEGALITY } from '../../src/games/mythos/decks/legality.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { Ledgers } from '../../src/server/events/ledgers.ts';
import { connect } from '../../src/server/storage/database.ts';
import { decide } from '../../src/tournaments/decide.ts';
import { absorb } from '../../src/tournaments/facts.ts';
import { stampOf } from '../../src/tournaments/results.ts';
import { DEFAULT_SETTINGS, preset } from '../../src/tournaments/settings.ts';
import { pairSwiss } from '../../src/tournaments/swiss.ts';
import { call, guest } from '../../tests/online/client.ts';

const PLAYERS_A_JUDGE = 256;
const SIGN_IN_AT_ONCE = 16;
const SYLLABLES = 'a chi da fu ga ha i jo ka ki ko ma mi na no ra ru sa shi su ta to u wa ya yo zé'.split(' ');

/** They compress no better than real ones. */
export function playerNames(count) {
  const random = fastRandom('names');
  const word = () =>
    Array.from({ length: 2 + random.below(3) }, () => pick(SYLLABLES, random))
      .join('')
      .replace(/./, (first) => first.toUpperCase());
  const names = new Set();
  while (names.size < count) names.add(`${word()} ${word()}`);
  return [...names];
}

async function guests(origin, names) {
  const accounts = [];
  for (let from = 0; from < names.length; from += SIGN_IN_AT_ONCE) {
    accounts.push(...(await Promise.all(names.slice(from, from + SIGN_IN_AT_ONCE).map((name) => guest(origin, name)))));
  }
  return accounts;
}

/** `act(account, command)` carries a command out on `tournament`. */
function playSoFar(tournament, act, { desk: [organiser, ...judges], players }, open) {
  const random = fastRandom('results');
  for (const judge of judges) act(judge, { type: 'becomeJudge', key: tournament.judgeKey });
  const lists = READY_MADE.map((deck) => writeDecklist(deck));
  for (const [entrant, player] of players.entries()) {
    act(player, { type: 'join' });
    act(player, { type: 'decklist', entrant, text: pick(lists, random) });
  }
  const current = Math.ceil(tournament.settings.rounds / 2);
  for (let round = 1; round <= current; round++) {
    act(organiser, { type: 'pair', round });
    act(organiser, { type: 'begin', round });
    const played = tournament.rounds.at(-1).matches.filter(({ players: [, other] }) => other !== null);
    for (const match of played.slice(round === current ? open : 0)) {
      const games = [pick(match.players, random)];
      act(organiser, { type: 'result', round, table: match.table, games, was: stampOf(match) });
    }
  }
}

/**
 * Entrant n is `players[n]`, and the organiser `desk[0]`. The first `open` tables of `round` are still playing. Only
 * the first `signedIn` players have real accounts.
 */
export async function eventUnderWay(origin, storage, { size, open, signedIn = size }) {
  const names = playerNames(size + 1 + Math.ceil(size / PLAYERS_A_JUDGE));
  const absent = names.slice(signedIn, size).map((name) => ({ id: randomUUID(), name }));
  const players = [...(await guests(origin, names.slice(0, signedIn))), ...absent];
  const people = { players, desk: await guests(origin, names.slice(size)) };
  const rounds = Math.max(3, Math.ceil(Math.log2(size)));
  const settings = { ...DEFAULT_SETTINGS, ...preset('regional'), name: 'Regional Championship', rounds };
  const { code } = (await call(origin, people.desk[0], '/events', { settings })).body;
  const services = {
    now: Date.now(),
    random: fastRandom('desk'),
    newKey: randomUUID,
    legality: BUILT_IN_LEGALITY,
    pairSwiss,
  };
  const db = connect(storage, console.error);
  try {
    const ledgers = new Ledgers();
    const tournament = structuredClone((await ledgers.read(db, code)).tournament);
    const facts = [];
    const act = ({ id, name }, command) => {
      const decided = decide(tournament, command, { playerId: id, name }, services);
      for (const fact of decided) absorb(tournament, fact);
      facts.push(...decided);
    };
    playSoFar(tournament, act, people, open);
    await db.transaction().execute((trx) => ledgers.write(trx, code, () => facts));
    const members = [...players, ...people.desk.slice(1)].map(({ id }) => ({ event_code: code, player_id: id }));
    await db.insertInto('event_members').values(members).execute();
    return { code, round: tournament.rounds.length, ...people };
  } finally {
    await db.destroy();
  }
}
