// A property that no event puts to the test would pass emptily, so the tests count what their events reach.
import fc from 'fast-check';
import { eventArbitrary } from './events.ts';
import { play } from './run.ts';

export const SEED = Number(process.env.MODEL_SEED ?? 1);

/** Gives the number of events that reached each situation. With `isFollowed`, pages follow them. */
export function tryEvents(numRuns, isFollowed = false) {
  const counts = new Map();
  const property = fc.property(eventArbitrary, (made) => {
    const reached = new Set();
    play(made, (situation) => reached.add(situation), isFollowed);
    for (const situation of reached) counts.set(situation, (counts.get(situation) ?? 0) + 1);
  });
  fc.assert(property, { numRuns, seed: SEED });
  return counts;
}

export const rarerThan = (least, situations, counts) => situations.filter((each) => (counts.get(each) ?? 0) < least);

const each = (names, make) => names.flatMap(make);

export const COMMON = [
  ...each(['play', 'absence', 'gameLoss', 'drop', 'bye'], (cause) => `decided by ${cause}`),
  ...each(['gameLoss', 'disqualification', 'drop', 'noShow', 'warning'], (kind) => `given and withdrawn: ${kind}`),
  ...each(['result', 'penalise', 'withdraw', 'noShow'], (type) => [
    `${type} in Swiss`,
    `${type} in the cut`,
    `${type} after the end`,
  ]),
  ...each(['notCheckedIn', 'noMatch', 'cutChanged', 'droppedWithMatch'], (kind) => `warning: ${kind}`),
  'rulings in two orders',
  'game losses cancel',
  'games both played and awarded',
  'a game loss is served in the next round',
  'an earlier round is corrected',
  'a command is repeated',
  'a stale result',
  'a champion of Swiss',
  'a champion of a cut',
  'no champion of a cut',
];

export const RARE = [
  ...each(['report', 'gameEnds', 'graceEnds', 'extend', 'swap', 'unpair', 'status', 'deleteAccount'], (type) => [
    `${type} in Swiss`,
    `${type} in the cut`,
  ]),
  ...each(['join', 'addPlayers', 'seatLate'], (type) => `${type} in Swiss`),
  ...each(['roomTime', 'tableTime'], (kind) => `given and withdrawn: ${kind}`),
  ...each(['noShow', 'stillConceded', 'waiting'], (kind) => `warning: ${kind}`),
  ...each(
    ['matchChanged', 'gameLossStands', 'nextRoundDepends', 'cannotClearEarlier', 'entrantDeleted', 'deskOnly'],
    (code) => `refused: ${code}`,
  ),
  'an outcome outlasts its ruling',
  'a new winner moves up the bracket',
  'someone leaves the waiting list',
  'a judge takes over',
  'no champion of Swiss',
  'cancelled',
];

export const FOLLOWED = each(['desk', 'round', 'standings'], (list) => `a part of the ${list} is sent`);
