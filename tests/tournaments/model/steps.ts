// What people might do next. A step is a kind and some dice, which mean something in any event, so that a failing
// run can be shrunk by leaving steps out. Each kind gives `[who, command]`, or nothing if it has no use just now.
import fc from 'fast-check';
import { fastRandom } from '../../../src/core/random.ts';
import { READY_MADE } from '../../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../../src/games/mythos/decks/write.ts';
import { hasOpponent, isBye, matchIn, needed, winsOf } from './model.ts';

export const DESK = 'the desk';
const TABLE = 'a table';
export const TODAY = '2026-12-01';
export const LIST = writeDecklist(READY_MADE[0]);

export function picker(dice) {
  const random = fastRandom(`${dice}`);
  return (list) => list[list.length === 0 ? 0 : random.below(list.length)];
}

const rarely = (pick) => pick([false, false, false, true]);
const contested = (round) => round?.matches.filter((match) => !isBye(match)) ?? [];
const placeOf = (round, { table }) => ({ round: round.number, table });

/** Mostly the first, so that rulings pile up on one match. */
const matchFrom = (round, pick) => pick(pick([contested(round).slice(0, 1), contested(round)]));

function anyone(model, pick) {
  const players = matchFrom(model.round, pick)?.players;
  return players && !rarely(pick) ? pick(players) : (pick(model.people)?.id ?? 0);
}

function atTable(round, pick, make) {
  const match = matchFrom(round, pick);
  return match && make(placeOf(round, match), match);
}

const atAnyTable = ({ round }, pick, make) => atTable(round, pick, make);

function atOpenTable(model, pick, make) {
  return model.round?.isBegun && !model.isOver && atTable({ ...model.round, matches: model.openMatches() }, pick, make);
}

/** The games that game losses gave, and then others up to the end of the match or short of it. */
function someGames(model, round, match, pick, isWhole) {
  const games = [...model.resultOf(round, match).awarded];
  while (!winsOf(match.players, games).includes(needed(round)) && (isWhole || games.length === 0))
    games.push(pick(match.players));
  return games;
}

function someResult(model, round, pick) {
  return atTable(round, pick, (place, match) => {
    const won = { kind: 'win', winner: pick(match.players), how: 'concession' };
    const whole = { games: someGames(model, round, match, pick, true) };
    const part = { games: someGames(model, round, match, pick, false) };
    const others = [{ outcome: won }, { ...part, outcome: won }, { outcome: { kind: 'draw' } }];
    const rest = pick([whole, whole, part, { outcome: { kind: 'bothLose' } }, ...others]);
    return [DESK, { type: 'result', ...place, games: [], ...rest }];
  });
}

export function playedOut(model, match, pick) {
  const games = someGames(model, model.round, match, pick, true);
  return [DESK, { type: 'result', ...placeOf(model.round, match), games }];
}

const setStatus = (who, id, status, later = false) =>
  id !== undefined && who !== undefined && [who, { type: 'status', entrants: [id], status, later }];

const penalty = (kind) => (model, pick) => [
  DESK,
  { type: 'penalise', entrant: anyone(model, pick), penalty: kind, note: '', later: rarely(pick) },
];

/** Each makes one ruling. */
export const RULINGS = {
  gameLoss: penalty('gameLoss'),
  disqualify: penalty('disqualification'),
  warn: penalty('warning'),
  drop: (model, pick) => setStatus(DESK, anyone(model, pick), 'dropped', rarely(pick)),
  noShow: (model, pick) =>
    atTable(rarely(pick) ? pick(model.rounds) : model.round, pick, (place, { players }) => [
      DESK,
      { type: 'noShow', ...place, entrant: pick(players) },
    ]),
  extend: (model, pick) =>
    atTable(model.round, pick, ({ round, table }) => [
      DESK,
      { type: 'extend', round, table: pick([table, undefined]), minutes: pick([5, -1, 2]) },
    ]),
};

export const AT_THE_DESK = {
  ...RULINGS,
  withdraw(model, pick) {
    const standing = model.rulings.flatMap(({ isWithdrawn }, id) => (isWithdrawn ? [] : id)).reverse();
    const ruling = pick(pick([standing.slice(0, 2), standing]));
    return ruling !== undefined && [DESK, { type: 'withdraw', ruling }];
  },
  bringBack: (model, pick) =>
    setStatus(DESK, pick(model.withStatus('dropped', 'disqualified')), 'checkedIn', rarely(pick)),
  result: (model, pick) => someResult(model, model.round, pick),
  correct: (model, pick) => someResult(model, pick(pick([model.rounds.slice(-2, -1), model.rounds])), pick),
  clear: (model, pick) =>
    atTable(rarely(pick) ? pick(model.rounds) : model.round, pick, (place) => [
      DESK,
      { type: 'result', ...place, games: [] },
    ]),
};

export const BY_PLAYERS = {
  /** A page that is a moment behind may not know that the match has a result. */
  leave(model, pick) {
    const id = anyone(model, pick);
    const match = matchIn(model.round, id);
    const hasResult = match !== undefined && model.verdictIn(model.round, match) !== undefined;
    return setStatus(model.people[id]?.account, id, 'dropped', hasResult !== rarely(pick));
  },
  comeBack(model, pick) {
    const id = pick(model.withStatus('dropped', 'disqualified', 'registered', 'waiting'));
    return setStatus(model.people[id]?.account, id, 'checkedIn');
  },
};

const withAccount = (model, pick, make) => {
  const { account, id } = model.people[anyone(model, pick)] ?? {};
  return account !== undefined && [account, make(id)];
};

const changeSettings = ({ settings }, change) => [DESK, { type: 'settings', settings: { ...settings, ...change } }];

export const STEPS = {
  ...AT_THE_DESK,
  ...BY_PLAYERS,
  join: ({ people }, pick) => [pick([`p${people.length}`, `p${people.length}`, 'p0', 'judge']), { type: 'join' }],
  add: ({ people }) => [DESK, { type: 'addPlayers', players: [{ name: `Added ${people.length}` }] }],
  checkIn: (model, pick) => setStatus(DESK, pick(model.withStatus('registered', 'waiting')), 'checkedIn'),
  unlist: (model, pick) => setStatus(DESK, pick(model.people)?.id, pick(['registered', 'removed'])),
  unpair: ({ round }) => round && [DESK, { type: 'unpair', round: round.number }],
  swap: (model, pick) =>
    model.round && [
      DESK,
      { type: 'swap', round: model.round.number, entrants: [anyone(model, pick), pick(model.people).id] },
    ],
  seatLate(model, pick) {
    const here = model.withStatus('checkedIn');
    const late = pick(here.filter((id) => !matchIn(model.round, id)));
    const free = here.filter((id) => id !== late && !hasOpponent(model.round, id));
    const entrants = [late, pick(free)];
    return (
      model.round && !entrants.includes(undefined) && [DESK, { type: 'seatLate', round: model.round.number, entrants }]
    );
  },
  /** One player reports, or answers the other's report. Online, the table does. */
  game(model, pick) {
    if (model.settings.play === 'online')
      return atOpenTable(model, pick, (place, { players }) => [
        TABLE,
        { type: 'gameEnds', ...place, winner: pick(players) },
      ]);
    return (rarely(pick) ? atAnyTable : atOpenTable)(model, pick, (place, match) => {
      const { wins } = model.resultOf(model.round, match);
      const [reporter, reported] = [...match.said][0] ?? [];
      const who = model.people[pick(match.players.filter((id) => id !== reporter))].account;
      const winner = reported === undefined || rarely(pick) ? pick(match.players) : reported;
      return who !== undefined && [who, { type: 'report', ...place, game: wins[0] + wins[1] + 1, winner }];
    });
  },
  graceEnds: (model, pick) =>
    model.settings.play === 'online' &&
    atOpenTable(model, pick, (_, { players }) => [
      TABLE,
      { type: 'graceEnds', absent: rarely(pick) ? players : [pick(players)] },
    ]),
  deleteAccount: (model, pick) => withAccount(model, pick, () => ({ type: 'deleteAccount' })),
  organiserGoes: () => [DESK, { type: 'deleteAccount' }],
  finishEarly: () => [DESK, { type: 'finish' }],
  reshape: (model, pick) =>
    changeSettings(
      model,
      pick([{ rounds: pick([1, 2, 3]) }, { cut: pick([0, 2, 4, 8]) }, { capacity: pick([4, 6, 9]) }]),
    ),
  overstep(model, pick) {
    const [, command] = pick(Object.values(AT_THE_DESK))(model, pick) || [];
    return command && ['a stranger', command];
  },
  /** They decide nothing, but pages must follow them. */
  chore(model, pick) {
    const entrant = anyone(model, pick);
    return pick([
      [DESK, { type: 'rename', entrant, name: `Renamed ${pick([1, 2, 3])}` }],
      [DESK, { type: 'paid', entrant, isPaid: pick([true, false]) }],
      [DESK, { type: 'issueEntryLink', entrant }],
      [DESK, { type: 'cancelEntryLink', entrant }],
      [DESK, { type: 'decklist', entrant, text: LIST }],
      withAccount(model, pick, (own) => ({ type: 'showName', entrant: own })),
      changeSettings(model, { listed: pick([true, false]), date: TODAY, venue: { town: 'Lyon' } }),
      [`phone ${entrant}`, { type: 'join', entrant }],
      [DESK, { type: 'openDecklist', entrant }],
      [DESK, { type: 'proxy', entrant, card: 'Naruto', note: '' }],
      [DESK, { type: 'checklist', rule: 'E4.1', done: pick([true, false]) }],
      [DESK, { type: 'answerCall', id: pick([0, 1]) }],
      [pick(['judge', 'p1']), { type: 'becomeJudge', key: 'key' }],
      [DESK, { type: 'removeJudge', playerId: pick(['judge', 'p1']) }],
      withAccount(model, pick, () => ({ type: 'callJudge', note: '' })),
      changeSettings(model, { roundMinutes: pick([20, 40]) }),
    ]);
  },
};

/** `weights` says how often each kind comes. */
export function stepsArbitrary(weights, minLength, maxLength) {
  const kinds = Object.entries(weights).flatMap(([kind, weight]) => Array(weight).fill(kind));
  return fc.array(fc.tuple(fc.noBias(fc.constantFrom(...kinds)), fc.noShrink(fc.noBias(fc.nat()))), {
    minLength,
    maxLength,
    size: 'max',
  });
}
