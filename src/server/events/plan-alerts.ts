// For those who planned to come to an event that has since been moved or cancelled.
import { scheduleOf } from '../../tournaments/schedule.ts';
import { venueText } from '../../tournaments/setting-texts.ts';
import type { Entrant } from '../../tournaments/tournament.ts';
import type { Addressed } from '../base/alerts.ts';
import type { Ledger } from './ledgers.ts';
import { ofEvent } from './round-alerts.ts';

const EXPECTED: Entrant['status'][] = ['waiting', 'registered', 'checkedIn'];

function toExpected(entrants: Entrant[], alertFor: (entrant: Entrant) => Addressed[1]): Addressed[] {
  return entrants.flatMap((entrant): Addressed[] =>
    entrant.playerId !== undefined && EXPECTED.includes(entrant.status) ? [[entrant.playerId, alertFor(entrant)]] : [],
  );
}

export function cancellationAlerts(ledger: Ledger): Addressed[] {
  const { stage, entrants } = ledger.tournament;
  if (stage !== 'cancelled') return [];
  const key = `cancelled:${ledger.code}`;
  return toExpected(entrants, (entrant) => ({ code: 'eventCancelled', key, params: ofEvent(ledger, entrant) }));
}

/** Until it starts, for those who entered before its latest move. */
export function moveAlerts(ledger: Ledger): Addressed[] {
  const { stage, entrants, settings } = ledger.tournament;
  const { moved } = ledger.changes;
  if (stage !== 'registration' || !moved) return [];
  const { date, time, zone, play, venue } = settings;
  const startsAt = scheduleOf(settings)?.startsAt;
  const plan = {
    when: startsAt === undefined ? undefined : { date, time, zone, startsAt },
    venue: play === 'paper' ? venueText(venue) : undefined,
  };
  const key = `moved:${ledger.code}:${moved.seq}`;
  return toExpected(entrants.slice(0, moved.entrants), (entrant) => ({
    code: 'eventMoved',
    key,
    params: { ...ofEvent(ledger, entrant), ...plan },
  }));
}
