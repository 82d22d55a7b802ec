import type { Interval } from './tally.ts';

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function percentRange(interval: Interval): string {
  return interval.map(percent).join(' to ');
}

/** A change in a win rate, in percentage points: "+4.5". */
export function signed(change: number): string {
  return `${change < 0 ? '−' : '+'}${Math.abs(change * 100).toFixed(1)}`;
}
