import { useQuery } from '@tanstack/react-query';
import { listGames } from './stored-games.ts';

/** The address of the last game played in this browser, if it is unfinished. */
export function useUnfinishedGame(): string | undefined {
  const [latest] = useQuery({ queryKey: ['savedGames'], queryFn: listGames, gcTime: 0 }).data ?? [];
  return latest?.summary && !latest.summary.outcome ? `/play/${latest.id}` : undefined;
}
