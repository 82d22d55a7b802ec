// What passes between the desk and a player outside a round's pairings: a call for a judge, and a no-show's drop.
import { entrantOf, hasEnded } from '../../tournaments/tournament.ts';
import { droppingNoShow } from '../../tournaments/warnings.ts';
import type { Addressed } from '../base/alerts.ts';
import type { Ledger } from './ledgers.ts';
import { ofEvent } from './round-alerts.ts';

/** Only the latest, so that each call rings once however many wait. */
export function callAlerts({ code, tournament }: Ledger): Addressed[] {
  const { calls, organiser, judges, club, settings, stage } = tournament;
  const call = calls.at(-1);
  if (!call || hasEnded(stage)) return [];
  const { name, playerId: caller } = entrantOf(tournament, call.by);
  const params = { event: code, eventName: settings.name, name, table: call.table, others: calls.length - 1 };
  const desk = new Set([...(club?.officials ?? [organiser]), ...judges].map(({ playerId }) => playerId));
  return [...desk]
    .filter((playerId) => playerId !== caller)
    .map((playerId) => [playerId, { code: 'judgeCall', key: `call:${code}:${call.id}`, params }]);
}

export function noShowAlerts(ledger: Ledger): Addressed[] {
  const { code, tournament } = ledger;
  if (tournament.stage !== 'running') return [];
  return tournament.entrants.flatMap((entrant): Addressed[] => {
    const noShow = droppingNoShow(tournament, entrant);
    if (!noShow || entrant.playerId === undefined) return [];
    return [
      [entrant.playerId, { code: 'noShow', key: `absent:${code}:${noShow.id}`, params: ofEvent(ledger, entrant) }],
    ];
  });
}
