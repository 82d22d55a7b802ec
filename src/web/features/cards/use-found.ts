import { useDeferredValue, useEffect, useMemo } from 'react';
import { type CardIndex, readAhead, search } from '../../play/card-search/search.ts';

/** The cards that fit. They follow a moment after the query, so that a key or a tap is answered first. */
export function useFound<Card>(index: CardIndex<Card>, query: URLSearchParams): Card[] {
  const settled = useDeferredValue(query);
  useEffect(() => readAhead(index), [index]);
  return useMemo(() => search(index, settled), [index, settled]);
}
