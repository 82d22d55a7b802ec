import type { Addressed } from '../base/alerts.ts';
import type { Ledger } from './ledgers.ts';

/** For those invited from a season's table, until they check in or withdraw. */
export function invitationAlerts({ code, tournament }: Ledger): Addressed[] {
  const { seeding, stage, entrants, settings } = tournament;
  if (!seeding || stage !== 'registration') return [];
  return seeding.seeds.flatMap(({ entrant, rank }): Addressed[] => {
    const { playerId, status } = entrants[entrant] ?? {};
    if (!playerId || (status !== 'registered' && status !== 'waiting')) return [];
    return [
      [playerId, { code: 'invited', key: `invited:${code}`, params: { event: code, eventName: settings.name, rank } }],
    ];
  });
}
