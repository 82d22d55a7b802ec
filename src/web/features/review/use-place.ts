import { useEffect, useEffectEvent } from 'react';
import { useNavigation, useSearchParams } from 'react-router';

/** Safari refuses an address that changes at every step of a drag. */
const SETTLE_MS = 300;

/** Undefined unless the address gives a whole number below the limit. */
export function numberIn(search: URLSearchParams, name: string, limit: number): number | undefined {
  const text = search.get(name) ?? '';
  return /^\d+$/.test(text) && Number(text) < limit ? Number(text) : undefined;
}

/** Keeps a place in a game as the address's query, so that a reload, Back or a copied link returns to it. */
export function usePlaceInAddress(place: Record<string, string | number | undefined>): void {
  const [search, setSearch] = useSearchParams();
  // A change of address would call off the way to another page.
  const isLeaving = useNavigation().state !== 'idle';
  const given = Object.entries(place).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  const wanted = new URLSearchParams(given).toString();
  const isDue = !isLeaving && wanted !== search.toString();
  const write = useEffectEvent((query: string) => setSearch(query, { replace: true }));
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => write(wanted), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [isDue, wanted]);
}
