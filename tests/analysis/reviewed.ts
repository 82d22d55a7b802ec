import { reviewedOf, runReview } from '../../src/analysis/review.ts';
import { findingsOf } from '../../src/analysis/review-work.ts';
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { hostStateOf, step } from '../../src/host/host-state.ts';
import { openRecord } from '../../src/host/live-game.ts';

export const people = (count: number) => Array.from({ length: count }, (_, seat) => ({ name: `Person ${seat}` }));
export const choosing = (seat: number, choice) => ({ kind: 'choice', seat, choice });
export const conceding = (seat: number) => ({ kind: 'call', call: { kind: 'concede', seat } });

/** The record after these acts. A number is that many choices by the playout policy, or as many as end the game. */
export function after(game, record, ...acts) {
  let { hostState } = hostStateOf(game, record);
  const carryOut = (act) => {
    ({ hostState } = step(hostState, act, 0, () => {}));
  };
  for (const act of acts) {
    if (typeof act !== 'number') carryOut(act);
    for (let left = Number(act); left > 0 && !hostState.result; left--) {
      const [seat] = hostState.waitingOn;
      carryOut(choosing(seat, game.heuristics.policy(hostState.live.state, seat)));
    }
  }
  return JSON.parse(JSON.stringify(hostState.record));
}

export function dealtFor(game, setup, agreement?) {
  return openRecord(game, setup, people(game.seatsIn(setup)), seedFrom(fastRandom('reviewed')), agreement);
}

/** Every report of a review, whose jobs cross as they would to workers. Several lanes finish out of order. */
export async function reportsOf(game, record, seat: number, lanes = 1) {
  const reports = [];
  const play = async (job) => {
    for (let wait = 0; wait < (job.from % 3) * 10; wait++) await null;
    return findingsOf(game, structuredClone(job).tasks);
  };
  await runReview(reviewedOf(game, record, seat), { lanes: () => lanes, play }, (report) => reports.push(report));
  return reports;
}

export async function reviewOf(game, record, seat = 0, lanes = 1) {
  return (await reportsOf(game, record, seat, lanes)).at(-1);
}
