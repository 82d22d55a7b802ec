import { useEffect, useEffectEvent } from 'react';
import { useNavigation, useSearchParams } from 'react-router';
import type { Seat } from '../../../core/rules.ts';

/** Safari refuses an address that changes at every step of a drag. */
const SETTLE_MS = 300;

/** Keeps the player and the move in the address, so that a reload, Back or a copied link returns to them. */
export function usePlaceInAddress(seat: Seat, move: number | undefined): void {
  const [search, setSearch] = useSearchParams();
  // A change of address would call off the way to another page.
  const isLeaving = useNavigation().state !== 'idle';
  const wanted = move === undefined ? `seat=${seat}` : `seat=${seat}&move=${move}`;
  const isDue = !isLeaving && wanted !== search.toString();
  const write = useEffectEvent((query: string) => setSearch(query, { replace: true }));
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => write(wanted), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [isDue, wanted]);
}
