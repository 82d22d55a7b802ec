import { createContext, use } from 'react';
import { present } from '../../../../core/assert.ts';
import type { Seat } from '../../../../core/rules.ts';
import { KEPT_SEAT, type TableAction, type TableInfo } from '../../../../protocol/online.ts';
import { sayName } from '../../../../text/placeholder-names.ts';
import { t } from '../../../../words/messages.ts';
import type { Observable } from '../../../platform/storage/observable.ts';
import type { WaitingParts } from '../../../play/client/online-table.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import type { TableLink } from '../link/table-link.ts';

export interface Room {
  link: TableLink;
  info: TableInfo;
  /** Shows any refusal, and goes to the table that the answer names, if it names one. */
  act(action: TableAction): Promise<void>;
  /** Kept above the socket, which is replaced when a visitor gives a name. */
  chatOpen: Observable<boolean>;
}

export const RoomContext = createContext<Room | undefined>(undefined);

export function useRoom(): Room {
  return present(use(RoomContext), 'room');
}

export function nameAt({ seats }: TableInfo, seat: Seat): string {
  const holder = seats[seat];
  return holder ? sayName(holder.name) : t('Seat {seat}', { seat: seat + 1 });
}

export function isKept({ challenge }: TableInfo, seat: Seat): boolean {
  return seat === KEPT_SEAT && challenge?.state === 'waiting';
}

/** Those that the reader could take, or give to a bot. */
export function freeSeats(info: TableInfo): Seat[] {
  return [...info.seats.keys()].filter(
    (seat) => !info.seats[seat] && (!isKept(info, seat) || info.challenge?.awaitsYou),
  );
}

export function hasFreeSeat(info: TableInfo): boolean {
  return info.stage === 'open' && freeSeats(info).length > 0;
}

export function isReady({ seats, you }: TableInfo): boolean {
  return you !== undefined && seats[you.seat]?.ready === true;
}

export function exitFrom(info: TableInfo | undefined): { to: string; label: string } {
  if (info?.event) return { to: `/e/${info.event}`, label: t('Back to the event') };
  return info?.parent ? { to: `/t/${info.parent}`, label: t('Back to the pod') } : { to: '/online', label: t('Lobby') };
}

export function waitingPartsOf({ settings: { game, variant } }: TableInfo): WaitingParts {
  return onlineTableOf(game).waitingParts?.(variant) ?? {};
}
