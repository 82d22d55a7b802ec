import { useLive } from '../../platform/storage/database.ts';
import { gamesIn } from './stored-games.ts';

/** The address of the last game played in this browser, if it is unfinished. */
export function useUnfinishedGame(): string | undefined {
  const [latest] = useLive(gamesIn, []);
  return latest?.summary && !latest.summary.outcome ? `/play/${latest.id}` : undefined;
}
