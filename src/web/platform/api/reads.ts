// Every read of the server is a query, kept under its route's name and parameters.
import { type DataTag, type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { AnswerOf, Sent } from '../../../protocol/contract.ts';
import type { ReadName } from '../../../protocol/routes.ts';
import { request } from './request.ts';

/** `params` is required exactly where the route has some. */
export type ParamsOption<Params> = undefined extends Params ? { params?: undefined } : { params: Params };

/** An argument that may be left out when nothing in it is required. */
export type OptionsArgument<Options> = Record<never, never> extends Options ? [options?: Options] : [options: Options];

type ReadOptions<N extends ReadName> = ParamsOption<Sent<N, 'params'>> &
  Omit<UseQueryOptions<AnswerOf<N>>, 'queryKey' | 'queryFn'> & {
    /** The answer is asked for afresh whenever this changes. */
    version?: number;
  };

type ReadKey<N extends ReadName> = DataTag<readonly unknown[], AnswerOf<N>, Error>;

export function readKey<N extends ReadName>(name: N, params?: Sent<N, 'params'>, version?: number): ReadKey<N> {
  const key: readonly unknown[] = [name, params ?? {}, ...(version === undefined ? [] : [version])];
  return key as ReadKey<N>;
}

/** For `queries.fetchQuery`, where a click or another query needs the answer. */
export function apiQuery<N extends ReadName>(
  name: N,
  ...[options]: OptionsArgument<ReadOptions<N>>
): UseQueryOptions<AnswerOf<N>> {
  const { params, version, ...rest } = (options ?? {}) as Partial<ReadOptions<N>>;
  const sent = params as Sent<N, 'params'>;
  return { ...rest, queryKey: readKey(name, sent, version), queryFn: () => request(name, { params: sent }) };
}

/** Takes TanStack Query's own options too. */
export function useApiQuery<N extends ReadName>(
  name: N,
  ...options: OptionsArgument<ReadOptions<N>>
): UseQueryResult<AnswerOf<N>> {
  return useQuery(apiQuery(name, ...options));
}
