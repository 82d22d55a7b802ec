// A record holds the clocks as of its last move. The time spent since is noted here as the page closes, in
// localStorage, since a closing page cannot finish a write to the database.

import { z } from 'zod';
import type { GameTypes } from '../../../core/rules.ts';
import type { Host } from '../../../host/host.ts';
import { reportStorageFailure } from '../../platform/storage/failure.ts';
import { LOCAL_KEYS } from '../../platform/storage/local-keys.ts';

const KEY = LOCAL_KEYS.clocks;
const GAMES_KEPT = 20;

/** `at` is in milliseconds since the deal. */
const readingsSchema = z.array(z.object({ id: z.string(), at: z.number().min(0) }));

function readings(): z.infer<typeof readingsSchema> {
  try {
    return readingsSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '[]'));
  } catch (error) {
    console.warn('Clocks resume from the last move', error);
    return [];
  }
}

export function clockReading(id: string): number | undefined {
  return readings().find((reading) => reading.id === id)?.at;
}

/** Notes the game's time whenever the page is hidden or closed, and once more when the returned function is called. */
export function keepClockReading(id: string, host: Host<GameTypes>): () => void {
  const note = (): void => {
    const { terms, result } = host.hostState;
    if (!terms.clock || result) return;
    const others = readings().filter((reading) => reading.id !== id);
    try {
      localStorage.setItem(KEY, JSON.stringify([{ id, at: host.now }, ...others].slice(0, GAMES_KEPT)));
    } catch (error) {
      reportStorageFailure(error);
    }
  };
  const listening = new AbortController();
  addEventListener('pagehide', note, { signal: listening.signal });
  // A phone may end a hidden page without telling it.
  document.addEventListener('visibilitychange', note, { signal: listening.signal });
  return () => {
    listening.abort();
    note();
  };
}
