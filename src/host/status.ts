// What one viewer is told of a HostState.
import { hintCounts, keptMoves, type RecordEntry } from '../core/record.ts';
import type { GameTypes, Viewer } from '../core/rules.ts';
import type { Notice, Status } from '../protocol/messages.ts';
import { clockStatus } from './clocks.ts';
import { allowsHints, type HostState, peopleIn } from './host-state.ts';
import { matchStatus } from './match.ts';
import { botTakesOver } from './requests.ts';
import type { Patience } from './services.ts';
import { consentAwaited, takeBackPoint } from './take-back.ts';

export function statusFor<G extends GameTypes>(
  hostState: HostState<G>,
  viewer: Viewer,
  now: number,
  patience?: Patience,
  view = hostState.game.rules.view(hostState.live.state, viewer),
): Status<G> {
  const { game, record, live, waitingOn, result, outcome, standIns, asking, hinted } = hostState;
  const playing = typeof viewer === 'number' && peopleIn(hostState).includes(viewer);
  const awaited = consentAwaited(hostState);
  const counts = allowsHints(hostState) ? hintCounts(record) : undefined;
  return {
    seq: record.entries.length,
    view,
    waitingOn,
    decision: playing && waitingOn.includes(viewer) ? game.rules.decision(live.state, viewer) : undefined,
    result,
    outcome,
    rulesChanged: (!result && record.rulesVersion !== game.rulesVersion) || undefined,
    canTakeBack: playing && takeBackPoint(hostState, viewer) !== undefined,
    botTakesOver: playing && botTakesOver(hostState, viewer, patience),
    takeBackAsked: asking && awaited.length > 0 ? { by: asking.by, awaited } : undefined,
    hints: counts && { counts, open: hinted },
    clock: clockStatus(hostState, now),
    match: matchStatus(record, outcome),
    standIns: standIns.map(({ seat, left }) => ({ seat, left })),
  };
}

export function logFor<G extends GameTypes>({ game, record }: HostState<G>, viewer: Viewer): G['event'][] {
  return [record.opening, ...keptMoves(record)]
    .flatMap(({ events }) => events)
    .map((event) => game.rules.eventFor(event, viewer))
    .filter((event) => event !== undefined);
}

export function noticeOf<G extends GameTypes>(entry: RecordEntry<G>): Notice | undefined {
  if (entry.kind === 'answerTakeBack' && !entry.agreed) return { kind: 'takeBackRefused', seat: entry.seat };
  if (entry.kind !== 'takeBack') return undefined;
  return entry.seat === undefined ? { kind: 'returnedToPosition' } : { kind: 'takenBack', seat: entry.seat };
}
