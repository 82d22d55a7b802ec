import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from './api.ts';

/** What the server answers at `/api` + path. */
export function useAnswer<T>(path: string): UseQueryResult<T> {
  return useQuery({ queryKey: [path], queryFn: () => api<T>(path) });
}
