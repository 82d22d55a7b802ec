// What an event is waiting for each of its players to do.
import type { Alert } from '../../protocol/alerts.ts';
import { type Entrant, type EntrantId, entrantOf, opponentIn, roleOf } from '../../tournaments/tournament.ts';
import type { Addressed } from '../base/alerts.ts';
import type { Ledger } from './ledgers.ts';
import { seatingIn } from './public-views.ts';
import { remembered } from './remembered.ts';

export function ofEvent({ code, tournament }: Ledger, { playerId }: Entrant) {
  return { event: code, eventName: tournament.settings.name, isOfficial: roleOf(tournament, playerId) !== undefined };
}

function whileBuilding(ledger: Ledger, entrant: Entrant, podOf: Map<EntrantId, number>): Alert | undefined {
  const { pods, settings } = ledger.tournament;
  const about = ofEvent(ledger, entrant);
  const number = podOf.get(entrant.id) ?? -1;
  const pod = pods[number];
  if (settings.play === 'online' && !entrant.pool) {
    const table = pod?.code;
    return table ? { code: 'tableWaiting', key: `table:${table}`, params: { ...about, table } } : undefined;
  }
  if (entrant.decklist) return undefined;
  if (entrant.pool || !pod) return { code: 'deckBuilding', key: `building:${ledger.code}`, params: about };
  const params = { ...about, pod: number + 1, seat: pod.seats.indexOf(entrant.id) + 1 };
  return { code: 'paperDraft', key: `pod:${ledger.code}:${params.pod}:${params.seat}`, params };
}

function whileRunning(ledger: Ledger, entrant: Entrant): Alert | undefined {
  const { tournament } = ledger;
  const current = tournament.rounds.at(-1);
  const match = current && seatingIn(ledger, current).get(entrant.id);
  if (!current || !match || match.outcome || match.reports.some(({ by }) => by === entrant.id)) return undefined;
  const about = ofEvent(ledger, entrant);
  const round = { number: current.number, top: current.top };
  const key = `round:${ledger.code}:${round.number}`;
  const opponentId = opponentIn(match, entrant.id);
  if (opponentId === null) return { code: 'bye', key, params: { ...about, round } };
  const opponent = entrantOf(tournament, opponentId).name;
  if (tournament.settings.play === 'online') {
    const table = match.code;
    if (!table) return undefined;
    return { code: 'tableWaiting', key: `table:${table}`, params: { ...about, table, match: { round, opponent } } };
  }
  return {
    code: 'paperRound',
    // A new table or opponent is news, and so is the start.
    key: `${key}:${match.table}:${opponentId}:${current.begunAt ?? 'posted'}`,
    params: { ...about, round, table: match.table, opponent, hasBegun: current.begunAt !== undefined },
  };
}

/** By entrant. Its version is all that an alert rests on besides that entrant's view of the event. */
const lastWorkedOut = remembered(
  ({ tournament: { rounds, judges, club } }) => JSON.stringify([rounds.at(-1)?.begunAt, judges, club?.stamp]),
  () => ({ seq: -1, alerts: [] as (Addressed | undefined)[] }),
);

/** An alert that has not changed stays the same object. */
export function roundAlerts(ledger: Ledger): Addressed[] {
  const { stage, entrants, pods } = ledger.tournament;
  if (stage !== 'building' && stage !== 'running') return [];
  const podOf = new Map(stage === 'building' ? pods.flatMap(({ seats }, pod) => seats.map((id) => [id, pod])) : []);
  const alertFor = (entrant: Entrant): Addressed | undefined => {
    if (entrant.playerId === undefined || entrant.status !== 'checkedIn') return undefined;
    const alert = stage === 'building' ? whileBuilding(ledger, entrant, podOf) : whileRunning(ledger, entrant);
    return alert && [entrant.playerId, alert];
  };
  const last = lastWorkedOut(ledger);
  for (const entrant of entrants) {
    if (ledger.changes.views.hasChanged(entrant.id, last.seq)) last.alerts[entrant.id] = alertFor(entrant);
  }
  last.seq = ledger.log.length - 1;
  return last.alerts.filter((alert) => alert !== undefined);
}
