import { useEffect } from 'react';

/** Safari refuses an address that changes at every step of a drag. */
const SETTLE_MS = 300;

/** Undefined unless the address gives a whole number below the limit. */
export function numberIn(search: URLSearchParams, name: string, limit: number): number | undefined {
  const text = search.get(name) ?? '';
  return /^\d+$/.test(text) && Number(text) < limit ? Number(text) : undefined;
}

type Place = Record<string, string | number | undefined>;

function queryOf(place: Place): string {
  const given = Object.entries(place).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  return new URLSearchParams(given).toString();
}

/** Not through the router, which would call off a navigation that is under way. */
function writeQuery(query: string): void {
  const address = new URL(location.href);
  address.search = query;
  history.replaceState(history.state, '', address);
}

export function putPlaceInAddress(place: Place): void {
  writeQuery(queryOf(place));
}

/** Keeps a place in a game as the address's query, so that a reload, Back or a copied link returns to it. */
export function usePlaceInAddress(place: Place): void {
  const query = queryOf(place);
  useEffect(() => {
    const page = location.pathname;
    // The next page's address is in place a moment before this one is taken down.
    const timer = setTimeout(() => location.pathname === page && writeQuery(query), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [query]);
}
