// Every read of the server is a query, kept under its route's name and parameters.
import {
  type DataTag,
  type InfiniteData,
  type UseInfiniteQueryResult,
  type UseQueryOptions,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import type { AnswerOf, Sent } from '../../../protocol/contract.ts';
import type { ReadName } from '../../../protocol/routes.ts';
import { request } from './request.ts';

/** `params` is required exactly where the route has some. */
export type ParamsOption<Params> = undefined extends Params ? { params?: undefined } : { params: Params };

/** An argument that may be left out when nothing in it is required. */
export type OptionsArgument<Options> = Record<never, never> extends Options ? [options?: Options] : [options: Options];

type ReadOptions<N extends ReadName> = ParamsOption<Sent<N, 'params'>> &
  Omit<UseQueryOptions<AnswerOf<N>>, 'queryKey' | 'queryFn'>;

type ReadKey<N extends ReadName> = DataTag<readonly unknown[], AnswerOf<N>, Error>;

export function readKey<N extends ReadName>(name: N, params?: Sent<N, 'params'>): ReadKey<N> {
  const key: readonly unknown[] = [name, params ?? {}];
  return key as ReadKey<N>;
}

/** For `queries.fetchQuery`, where a click or another query needs the answer. */
export function apiQuery<N extends ReadName>(
  name: N,
  ...[options]: OptionsArgument<ReadOptions<N>>
): UseQueryOptions<AnswerOf<N>> {
  const { params, ...rest } = (options ?? {}) as Partial<ReadOptions<N>>;
  const sent = params as Sent<N, 'params'>;
  return { ...rest, queryKey: readKey(name, sent), queryFn: () => request(name, { params: sent }) };
}

/** For a query that adds each answer to what it holds. If that has a mark, the server sends only what has changed. */
export function readSince<N extends ReadName>(
  name: N,
  params: Sent<N, 'params'>,
  held: object | undefined,
): Promise<AnswerOf<N>> {
  const since = held && 'mark' in held ? held.mark : undefined;
  return request(name, { params: Object.assign({ since }, params) as Sent<N, 'params'> });
}

/** Takes TanStack Query's own options too. */
export function useApiQuery<N extends ReadName>(
  name: N,
  ...options: OptionsArgument<ReadOptions<N>>
): UseQueryResult<AnswerOf<N>> {
  return useQuery(apiQuery(name, ...options));
}

/** For a list that comes a page at a time. `after` gives the next page's parameters, or nothing at the end. */
export function useApiPages<N extends ReadName>(
  name: N,
  first: Sent<N, 'params'>,
  after: (page: AnswerOf<N>) => Sent<N, 'params'> | undefined,
): UseInfiniteQueryResult<InfiniteData<AnswerOf<N>>> {
  return useInfiniteQuery({
    queryKey: [...readKey(name, first), 'pages'],
    queryFn: ({ pageParam }) => request(name, { params: pageParam as Sent<N, 'params'> }),
    initialPageParam: first,
    getNextPageParam: after,
  });
}

/** The `after` of a list whose pages each give the next one's `from`. */
export function nextPage<Params>(params: Params): (page: { next?: number }) => (Params & { from: number }) | undefined {
  return ({ next }) => (next === undefined ? undefined : { ...params, from: next });
}
