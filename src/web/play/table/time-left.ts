import type { Seat } from '../../../core/rules.ts';
import type { ClockStatus } from '../../../protocol/messages.ts';

const heard = new WeakMap<ClockStatus, number>();

/** A reading counts from when it was first seen here, however often it is drawn afterwards. */
export function receivedAt(clock: ClockStatus): number {
  const at = heard.get(clock) ?? Date.now();
  heard.set(clock, at);
  return at;
}

export function isRunning({ kind, running }: ClockStatus, seat: Seat): boolean {
  return kind === 'game' ? running.length > 0 : running.includes(seat);
}

export function millisecondsLeft(clock: ClockStatus, seat: Seat): number {
  const spent = isRunning(clock, seat) ? Date.now() - receivedAt(clock) : 0;
  return Math.max(0, (clock.left[seat] ?? 0) - spent);
}

/** The seconds at which time counts as low, then as nearly gone. */
export function warningMarks({ seconds }: ClockStatus): [number, number] {
  return [Math.min(60, Math.ceil(seconds / 3)), Math.min(10, Math.ceil(seconds / 6))];
}

/** Such as 14:05. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
