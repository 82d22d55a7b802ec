import { useEffect, useState } from 'react';

/** Draws the caller again at this interval. */
function useTicks(everyMs: number): void {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** This device's time, to the second. */
export function useNow(): number {
  useTicks(1000);
  return Date.now();
}

/** `moment` is on `performance.now()`. */
export function useSecondsUntil(moment: number): number {
  useTicks(250);
  return Math.max(0, Math.ceil((moment - performance.now()) / 1000));
}
