import { hasEnded } from '../../tournaments/tournament.ts';
import type { Addressed } from '../base/alerts.ts';
import type { Ledger } from './ledgers.ts';
import { ofEvent } from './round-alerts.ts';

/** For whoever got a seat from the waiting list, until they check in. */
export function seatAlerts(ledger: Ledger): Addressed[] {
  const { code, tournament } = ledger;
  if (hasEnded(tournament.stage)) return [];
  return tournament.entrants.flatMap((entrant): Addressed[] => {
    const { id, playerId, hasWaited, status } = entrant;
    if (!hasWaited || status !== 'registered' || playerId === undefined) return [];
    return [[playerId, { code: 'seatGiven', key: `seat:${code}:${id}`, params: ofEvent(ledger, entrant) }]];
  });
}
