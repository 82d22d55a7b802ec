// What one viewer is told of a HostState.
import { type RecordEntry, standingMoves } from '../core/record.ts';
import type { GameTypes, Viewer } from '../core/rules.ts';
import type { Notice, Status } from '../protocol/messages.ts';
import { clockStatus } from './clocks.ts';
import { matchStatus } from './match.ts';
import { botTakesOver } from './requests.ts';
import type { Patience } from './services.ts';
import { peopleIn, type Standing } from './standing.ts';
import { consentAwaited, takeBackPoint } from './take-back.ts';

export function statusFor<G extends GameTypes>(
  standing: Standing<G>,
  viewer: Viewer,
  now: number,
  patience?: Patience,
): Status<G> {
  const { game, record, live, waitingOn, result, outcome, standIns, asking } = standing;
  const playing = typeof viewer === 'number' && peopleIn(standing).includes(viewer);
  const awaited = consentAwaited(standing);
  return {
    seq: record.entries.length,
    view: game.rules.view(live.state, viewer),
    waitingOn,
    decision: playing && waitingOn.includes(viewer) ? game.rules.decision(live.state, viewer) : undefined,
    result,
    outcome,
    rulesChanged: (!result && record.rulesVersion !== game.rulesVersion) || undefined,
    canTakeBack: playing && takeBackPoint(standing, viewer) !== undefined,
    botTakesOver: playing && botTakesOver(standing, viewer, patience),
    takeBackAsked: asking && awaited.length > 0 ? { by: asking.by, awaited } : undefined,
    clock: clockStatus(standing, now),
    match: matchStatus(record, outcome),
    standIns: standIns.map(({ seat, left }) => ({ seat, left })),
  };
}

export function logFor<G extends GameTypes>({ game, record }: Standing<G>, viewer: Viewer): G['event'][] {
  return [record.opening, ...standingMoves(record)]
    .flatMap(({ events }) => events)
    .map((event) => game.rules.eventFor(event, viewer))
    .filter((event) => event !== undefined);
}

export function noticeOf<G extends GameTypes>(entry: RecordEntry<G>): Notice | undefined {
  if (entry.kind === 'answerTakeBack' && !entry.agreed) return { kind: 'takeBackRefused', seat: entry.seat };
  if (entry.kind !== 'takeBack') return undefined;
  return entry.seat === undefined ? { kind: 'returnedToPosition' } : { kind: 'takenBack', seat: entry.seat };
}
