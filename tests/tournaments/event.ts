import { fastRandom } from '../../src/core/random.ts';
import { BUILT_IN_LEGALITY } from '../../src/games/mythos/decks/legality.ts';
import { commandSchema } from '../../src/tournaments/commands.ts';
import { decide } from '../../src/tournaments/decide.ts';
import { absorb, matchAt, newTournament } from '../../src/tournaments/facts.ts';
import { stampOf } from '../../src/tournaments/results.ts';
import { DEFAULT_SETTINGS } from '../../src/tournaments/settings.ts';
import { standingsOf } from '../../src/tournaments/standings.ts';
import { pairSwiss } from '../../src/tournaments/swiss.ts';

/** An event in memory. Entrant n is the person `pn`, and the organiser is `desk`. */
export function event(players, settings = {}, seed = 'seed') {
  const person = (id) => ({ playerId: id, name: id });
  const founding = { settings: { ...DEFAULT_SETTINGS, ...settings }, seed, organiser: person('desk'), judgeKey: 'key' };
  const state = newTournament(founding);
  let keys = 0;
  const setting = {
    now: 0,
    random: fastRandom(seed),
    newKey: () => `key${++keys}`,
    legality: BUILT_IN_LEGALITY,
    pairSwiss,
  };
  const as = (who, type, rest = {}) => {
    const facts = decide(
      state,
      commandSchema.parse({ type, ...rest }),
      person(typeof who === 'number' ? `p${who}` : who),
      setting,
    );
    // As they would come back from storage.
    for (const fact of JSON.parse(JSON.stringify(facts))) absorb(state, fact);
    return facts;
  };
  const desk = (type, rest = {}) => as('desk', type, rest);
  for (let id = 0; id < players; id++) as(id, 'join');
  const result = (round, table, games, outcome = undefined) =>
    desk('result', { round, table, games, outcome, was: stampOf(matchAt(state, { round, table })) });
  const open = () => {
    const round = state.rounds.length + 1;
    desk('pair', { round });
    desk('begin', { round });
    return state.rounds.at(-1).matches;
  };
  /** Gives each unfinished match of the round to whomever `winner` picks: by default the lower id. */
  const settle = (winner = (pair) => Math.min(...pair)) => {
    const { number, top, matches } = state.rounds.at(-1);
    for (const { table, players: pair, outcome } of matches) {
      if (pair[1] !== null && !outcome) result(number, table, Array(top ? 2 : 1).fill(winner(pair)));
    }
  };
  const play = (rounds, winner = undefined) => {
    for (let played = 0; played < rounds; played++) {
      open();
      settle(winner);
    }
  };
  return {
    founding,
    state,
    setting,
    as,
    desk,
    result,
    open,
    settle,
    play,
    ranking: () => standingsOf(state).map(({ id }) => id),
  };
}
