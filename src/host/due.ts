// What happens without anyone asking: bots' turns and deadlines.
import type { GameTypes, Seat } from '../core/rules.ts';
import { running, timeLeft } from './clocks.ts';
import { type Act, type HostState, peopleIn } from './host-state.ts';
import { matchStatus } from './match.ts';
import { concession } from './requests.ts';
import type { Patience } from './services.ts';

/** Plays out the turn, or makes the pick, of a person whose timer has run out. */
const LATE_BOT = 'genin';

/** `at` is in milliseconds since the deal. */
export type Task<G extends GameTypes> = { at: number } & ({ act: Act<G> } | { seat: Seat; bot: string });

function clockTasks<G extends GameTypes>(hostState: HostState<G>): Task<G>[] {
  const { time, terms } = hostState;
  if (!terms.clock) return [];
  const left = timeLeft(hostState, time.at);
  return running(hostState).map((seat): Task<G> => {
    const at = time.at + (left[seat] ?? 0);
    if (terms.clock?.kind === 'turn') return { at, seat, bot: LATE_BOT };
    const call = terms.clock?.kind === 'game' ? ({ kind: 'time' } as const) : ({ kind: 'outOfTime', seat } as const);
    return { at, act: { kind: 'call', call } };
  });
}

/** Soonest first. */
export function tasksOf<G extends GameTypes>(hostState: HostState<G>, patience?: Patience): Task<G>[] {
  const { record, outcome, waitingOn, standIns, time, movedAt } = hostState;
  const tasks = clockTasks(hostState);
  for (const seat of waitingOn) {
    const bot = record.seats[seat]?.bot ?? standIns.find((standIn) => standIn.seat === seat)?.bot;
    if (bot !== undefined) tasks.push({ at: time.at, seat, bot });
    else if (patience)
      tasks.push({ at: movedAt + patience.abandoned, act: concession(hostState, seat, patience, true) });
  }
  const chooser = matchStatus(record, outcome)?.chooser;
  if (chooser !== undefined) {
    const wait = peopleIn(hostState).includes(chooser) ? patience?.nextGame : 0;
    if (wait !== undefined) tasks.push({ at: time.at + wait, act: { kind: 'nextGame', first: chooser } });
  }
  return tasks.sort((one, other) => one.at - other.at);
}
