import { queryOptions, useQuery } from '@tanstack/react-query';
import { type BookId, bookOf, CITATION, loadRulebook, type Rule, type Rulebook } from '../../../games/rulebooks.ts';

/** For what is part of the build, and so never changes. */
export const FOR_GOOD = { staleTime: Number.POSITIVE_INFINITY, gcTime: Number.POSITIVE_INFINITY };

export function bookQuery(id: BookId): ReturnType<typeof queryOptions<Rulebook>> {
  return queryOptions<Rulebook>({ queryKey: ['rulebook', id], queryFn: () => loadRulebook(id), ...FOR_GOOD });
}

/** Undefined until its book has loaded. */
export function useRule(number: string): Rule | undefined {
  return useQuery(bookQuery(bookOf(number))).data?.rules.get(number);
}

export function rulePath(number: string): string {
  return `/rules/${bookOf(number)}#${number}`;
}

/** The number that an address's fragment names, in whichever case it was typed. */
export function citedIn(hash: string): string | undefined {
  const fragment = hash.slice(1).toUpperCase();
  return fragment.match(CITATION)?.find((number) => number === fragment);
}
