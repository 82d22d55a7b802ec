// What must hold after every step.
import { deepStrictEqual, ok } from 'node:assert/strict';
import { championOf } from '../../../src/tournaments/champion.ts';
import { rankedEntrants } from '../../../src/tournaments/standings.ts';
import { matchOutcomeOf } from '../../../src/tournaments/tournament.ts';
import { warningsOf } from '../../../src/tournaments/warnings.ts';
import { isBye, matchIn, needed, verdictOf, winsOf } from './model.ts';

const compare = (one, other) => one.map((value, index) => value - other[index]).find((gap) => gap !== 0) ?? 0;
const seatedIn = ({ matches }) => matches.flatMap(({ players }) => players.filter((id) => id !== null));

/** The matches, statuses and clocks, a line for each. */
export function pictureOf({ stage, entrants, rounds }) {
  return [
    stage,
    ...entrants.map(({ id, status }) => `${id} is ${status}`),
    ...rounds.flatMap((round) => [
      `round ${round.number} has ${round.extraMinutes} more minutes`,
      ...round.matches.map((match) =>
        matchLine(
          round,
          match,
          winsOf(match.players, match.games),
          verdictOf(matchOutcomeOf(match)),
          match.extraMinutes,
        ),
      ),
    ]),
  ];
}

/** With the standings. */
export function wholePicture(state) {
  return [...pictureOf(state), ...rankedEntrants(state).map((row, place) => `${place + 1}: ${JSON.stringify(row)}`)];
}

function matchLine({ number }, { players }, wins, verdict, minutes) {
  return `round ${number}, ${players.join(' v ')}: ${wins.join('-')}, won by ${verdict}, ${minutes} more minutes`;
}

function modelPicture(model) {
  return [
    model.stage,
    ...model.people.map(({ id }) => `${id} is ${model.statusOf(id)}`),
    ...model.rounds.flatMap((round) => [
      `round ${round.number} has ${model.extraMinutes(round)} more minutes`,
      ...round.matches.map((match) => {
        const { wins, verdict } = model.resultOf(round, match);
        return matchLine(round, match, wins, verdict, model.extraMinutes(round, match.table));
      }),
    ]),
  ];
}

/** Names only the lines that differ. */
export function assertSameLines(actual, expected, what) {
  const only = (these, those) => these.filter((line) => !those.includes(line));
  if (`${actual}` === `${expected}`) return;
  throw new Error(
    [
      what,
      ...only(actual, expected).map((line) => `+ ${line}`),
      ...only(expected, actual).map((line) => `- ${line}`),
    ].join('\n'),
  );
}

function checkStandings(state, model) {
  const rows = rankedEntrants(state);
  const expected = model.standings();
  const line = (id, scores) => `${id} has ${scores}`;
  assertSameLines(
    rows.map(({ id, points, buchholz, extended }) => line(id, [points, buchholz, extended])).sort(),
    [...expected.values()].map(({ id, swiss }) => line(id, swiss)).sort(),
    'the standings (+) are not the model’s (-)',
  );
  const keys = rows.map(({ id }) => expected.get(id).key);
  ok(
    keys.every((key, place) => place === 0 || compare(keys[place - 1], key) >= 0),
    'the standings are out of order',
  );
  if (state.stage === 'finished')
    deepStrictEqual(state.finalStandings, JSON.parse(JSON.stringify(rows)), 'the stored standings are stale');
  return expected;
}

function checkChampion(state, model, standings) {
  const champion = championOf(state);
  const { round, stage, settings } = model;
  if (stage !== 'finished') return ok(champion === undefined, 'a champion before the end');
  ok(model.openMatches().length === 0, 'a finished event has an open match');
  if (!round.top && settings.cut === 0) {
    const isFirst = ({ key }) => [...standings.values()].every((other) => compare(key, other.key) >= 0);
    const isWorthy = () => isFirst(standings.get(champion)) && model.statusOf(champion) !== 'disqualified';
    return ok(champion === undefined || isWorthy(), 'the champion is not the first');
  }
  const final = round.top === 2 && round.matches.find((match) => !isBye(match));
  const winner = final ? final.players.find((id) => id === model.verdictIn(round, final)) : undefined;
  const expected = winner !== undefined && model.statusOf(winner) !== 'disqualified' ? winner : undefined;
  ok(champion === expected, `the champion is ${champion}, but the final gives ${expected}`);
}

function checkRounds(model) {
  for (const round of model.rounds) {
    const seated = seatedIn(round);
    ok(new Set(seated).size === seated.length, 'someone has two matches');
    const before = model.rounds[round.number - 2];
    if (!before?.top) continue;
    const winners = before.matches.map((match) => model.verdictIn(before, match));
    ok(
      seated.every((id) => winners.includes(id)),
      'someone is in a round of the cut without having won the one before',
    );
  }
}

/** Those who are here and should be playing, or should be asked whether they are here. */
function leftOut(model, standings) {
  const { round, rounds } = model;
  if (model.isOver) return [];
  const here = model.withStatus('checkedIn');
  const unchecked = round?.top ? [] : model.withStatus('registered');
  if (!round) return unchecked;
  const gaveUp = here.filter((id) => {
    const match = matchIn(round, id);
    const { by, verdict } = match ? model.resultOf(round, match) : {};
    const left = ({ entrant, kind, drops }) => entrant === id && (by === 'drop' ? kind === 'drop' : drops);
    return (by === 'drop' || by === 'absence') && verdict !== id && model.against(round, match).some(left);
  });
  const sentHome = model
    .withStatus('dropped')
    .filter((id) => model.keepingOut(id).some(({ drops, from }) => drops && from === round.number));
  const before = rounds.at(-2);
  const cut = rounds.find(({ top }) => top);
  const contenders = new Set(cut ? [...here, ...seatedIn(cut)] : []);
  const asGoodAs = (id) =>
    [...contenders].filter((other) => compare(standings.get(other).swiss, standings.get(id).swiss) >= 0);
  const missedCut = here.filter((id) => cut && !matchIn(cut, id) && asGoodAs(id).length <= cut.top);
  const isThrough = (id) =>
    !round.top || (before.top && before.matches.some((match) => model.verdictIn(before, match) === id));
  return [
    ...unchecked,
    ...gaveUp,
    ...sentHome,
    ...missedCut,
    ...here.filter((id) => isThrough(id) && !matchIn(round, id)),
  ];
}

export function checkEvent({ real: { state }, model, reach }) {
  assertSameLines(pictureOf(state), modelPicture(model), 'the event (+) is not the model’s (-)');
  const standings = checkStandings(state, model);
  checkChampion(state, model, standings);
  checkRounds(model);
  const warnings = warningsOf(state);
  const untold = leftOut(model, standings).filter((id) => !warnings.some(({ entrants }) => entrants.includes(id)));
  ok(untold.length === 0, `${untold} left out, and the desk is not told`);
  for (const { kind } of warnings) reach(`warning: ${kind}`);
  for (const round of model.rounds.slice(-1)) {
    for (const match of round.matches) {
      const { by, used } = model.resultOf(round, match);
      if (by) reach(`decided by ${by}`);
      if (new Set(used.map(({ entrant }) => entrant)).size === 2) reach('game losses cancel');
      if (used.some((loss) => round.carried.includes(loss))) reach('a game loss is served in the next round');
      if (needed(round) === 2 && used.length > 0 && match.played.length > 0) reach('games both played and awarded');
    }
  }
}

/** Whether a judge would expect a refusal. Undefined if either answer is fair. */
export function expectedRefusal(model, [who, command], organiser) {
  const { type, entrant } = command;
  if (who === 'a stranger') return true;
  if (who !== organiser || type === 'deleteAccount') return undefined;
  if (model.stage === 'cancelled') return true;
  const isInBracket = (number) => model.rounds[number - 1]?.top !== undefined && number < model.rounds.length;
  if (type === 'penalise') return (model.people[entrant]?.seat ?? 'removed') === 'removed';
  if (type === 'extend')
    return (
      !model.isCurrent(model.rounds[command.round - 1]) || (command.table !== undefined && !model.matchAt(command))
    );
  if (type === 'finish') return model.stage !== 'running' || model.openMatches().length > 0;
  if (type !== 'withdraw') return undefined;
  const ruling = model.rulings[command.ruling];
  const mayBeStuck =
    model.people[ruling.entrant]?.isDeleted ||
    model.rounds.some(({ number }) => number >= ruling.from && isInBracket(number));
  return mayBeStuck ? undefined : false;
}
