import type { Timestamp } from '../core/record.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { ClockStatus } from '../protocol/messages.ts';
import type { HostState } from './host-state.ts';

/** The seats whose clocks are running. */
export function running<G extends GameTypes>({ game, record, terms, live, waitingOn, calls }: HostState<G>): Seat[] {
  if (!terms.clock || waitingOn.length === 0) return [];
  if (terms.clock.kind === 'game') {
    return calls.some(({ kind }) => kind === 'time') ? [] : record.seats.map((_, seat) => seat);
  }
  if (terms.clock.kind === 'chess' && game.timing.inSetup?.(live.state)) return [];
  return waitingOn.filter((seat) => !calls.some((call) => call.kind === 'outOfTime' && call.seat === seat));
}

/** Milliseconds by seat at this moment, if nothing is stored before it. */
export function timeLeft<G extends GameTypes>(hostState: HostState<G>, at: number): number[] {
  const { record, terms, time } = hostState;
  const spending = running(hostState);
  const spent = Math.max(0, at - time.at);
  return record.seats.map((_, seat) => {
    const left = time.left?.[seat] ?? (terms.clock?.seconds ?? 0) * 1000;
    return Math.max(0, spending.includes(seat) ? left - spent : left);
  });
}

/** The clocks for an entry that leads to `state`. Without `left`, every seat has its full time. */
export function stamp<G extends GameTypes>(before: HostState<G>, state: G['state'], now: number): Timestamp {
  const { game, terms, live, time } = before;
  const at = Math.max(time.at, Math.round(now));
  const afresh = terms.clock?.kind === 'turn' && game.timing.turn?.(state) !== game.timing.turn?.(live.state);
  return terms.clock && !afresh ? { at, left: timeLeft(before, at) } : { at };
}

/** The clocks once their whole length is changed to `seconds`. Time that has been called stays called. */
export function retimed<G extends GameTypes>(
  { terms, calls }: HostState<G>,
  time: Timestamp,
  seconds?: number,
): Timestamp {
  if (!terms.clock || !time.left || seconds === undefined) return time;
  const added = (seconds - terms.clock.seconds) * 1000;
  const isCalled = (seat: Seat): boolean =>
    calls.some((call) => call.kind === 'time' || (call.kind === 'outOfTime' && call.seat === seat));
  return { ...time, left: time.left.map((left, seat) => (isCalled(seat) ? left : Math.max(0, left + added))) };
}

export function clockStatus<G extends GameTypes>(hostState: HostState<G>, now: number): ClockStatus | undefined {
  const { clock } = hostState.terms;
  return clock && { ...clock, left: timeLeft(hostState, Math.round(now)), running: running(hostState) };
}
