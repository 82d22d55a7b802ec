import { createContext, use } from 'react';
import { present } from '../../../core/assert.ts';
import type { SeatHolder } from '../../../core/record.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import type { LiveTable } from './use-connected-table.ts';

/** For the parts that are the same in every game. A replay has none. */
export const LiveTableContext = createContext<LiveTable<GameTypes> | undefined>(undefined);

export function useLiveTable(): LiveTable<GameTypes> {
  return present(use(LiveTableContext), 'live table');
}

export function nameAt({ shown }: LiveTable<GameTypes>, seat: Seat): string {
  return present(shown.seats[seat], 'seat').name;
}

/** One person among bots, who can give nothing away by answering at once. */
export function isAlone(seats: SeatHolder[]): boolean {
  return seats.filter(({ bot }) => bot === undefined).length === 1;
}
