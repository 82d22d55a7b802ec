import { useEffect, useRef, useState } from 'react';
import type { DuelCrew } from '../../../../analysis/duels.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { workerCrew } from './workers.ts';

const REFRESH_MILLISECONDS = 500;

interface Simulation<T> {
  running: boolean;
  /** As last read, and kept when the run ends. */
  figures: T | undefined;
  seconds: number;
  failure: string | undefined;
  start(play: (crew: DuelCrew<Deck>) => Promise<void>, read: () => T): void;
  cancel(): void;
}

/** Plays games in workers, reading the figures twice a second. Leaving the screen cancels it. */
export function useSimulation<T>(): Simulation<T> {
  const [latest, setLatest] = useState<{ figures: T; seconds: number }>();
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);
  const running = useAction(async ([play, read]: Parameters<Simulation<T>['start']>) => {
    const stop = new AbortController();
    current.current = stop;
    const started = performance.now();
    const refresh = (): void => setLatest({ figures: read(), seconds: (performance.now() - started) / 1000 });
    const timer = setInterval(refresh, REFRESH_MILLISECONDS);
    refresh();
    try {
      await play(workerCrew(stop.signal));
    } catch (error) {
      if (!stop.signal.aborted) throw error;
    } finally {
      stop.abort();
      clearInterval(timer);
      refresh();
    }
  });
  const start: Simulation<T>['start'] = (play, read) => void running.run([play, read]);
  const cancel = (): void => current.current?.abort();
  return {
    running: running.isPending,
    figures: latest?.figures,
    seconds: latest?.seconds ?? 0,
    failure: running.failure,
    start,
    cancel,
  };
}
