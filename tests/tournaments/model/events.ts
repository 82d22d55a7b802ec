// Random events.
import fc from 'fast-check';
import { STEPS, stepsArbitrary } from './steps.ts';

const RULING = { gameLoss: 8, withdraw: 8, noShow: 3, drop: 2, leave: 2, bringBack: 3, comeBack: 2, disqualify: 1 };
const PROBING = { again: 3, stale: 3, inAnyOrder: 3, andWithdraw: 3 };
const ENTERING = { join: 4, add: 4, checkIn: 5, unlist: 3, seatLate: 10, reshape: 3, deleteAccount: 2 };
const ANYTHING = Object.fromEntries(Object.keys(STEPS).map((kind) => [kind, 1]));

/** An event has one kind of trouble, so that things come together that would seldom meet in a mixture of all. */
const TROUBLES = [
  { ...RULING, ...PROBING, onwards: 3, game: 20, result: 4, clear: 4, graceEnds: 3, extend: 1 },
  { ...RULING, ...PROBING, onwards: 10, correct: 14, unpair: 4, swap: 2, deleteAccount: 1, finishEarly: 1 },
  { ...RULING, ...PROBING, ...ENTERING, onwards: 10, unpair: 5, swap: 4 },
  { ...ANYTHING, ...PROBING, onwards: 10, game: 5, chore: 16 },
];

const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));

export const eventArbitrary = fc.record({
  players: oneOf(4, 5, 6, 7, 8, 9),
  kind: oneOf({ play: 'paper' }, { play: 'online' }, { play: 'online' }, { play: 'paper', format: 'draft' }),
  rounds: oneOf(1, 1, 1, 2, 3),
  cut: oneOf(0, 2, 4, 4, 8),
  capacity: oneOf(undefined, undefined, 5),
  /** How many steps go smoothly first. A round takes three. */
  headStart: oneOf(0, 0, 1, 2, 2, 4, 5, 5, 6, 7, 8),
  steps: fc.noBias(fc.oneof(...TROUBLES.map((weights) => stepsArbitrary(weights, 0, 60)))),
});
