import { startTransition, useEffect, useEffectEvent, useState } from 'react';
import type { SeatHolder } from '../../../../../core/record.ts';
import type { Pull } from '../../../../../games/mythos/limited/booster.ts';
import type { Draft } from '../../../../../games/mythos/limited/draft-state.ts';
import type { Connection, HostMessage, Status } from '../../../../../protocol/messages.ts';
import { millisecondsLeft, receivedAt } from '../../../../play/table/time-left.ts';

/** Time for a pick to reach the host before its timer runs out. */
const LAST_MOMENT_MS = 1000;

export interface Taken {
  card: Pull;
  how: 'chosen' | 'timedOut' | 'last';
}

export interface Pod {
  seats: SeatHolder[];
  status: Status<Draft>;
  /** What the viewer's latest pick brought. */
  taken: Taken[];
  /** The turn for which a pick has been sent and not refused. */
  sent?: number;
  remark?: Extract<HostMessage<Draft>, { type: 'refused' | 'rejected' | 'fault' }>;
}

function hear(pod: Pod | undefined, message: HostMessage<Draft>): Pod | undefined {
  if (message.type === 'sync') return { seats: message.seats, status: message.status, taken: [] };
  if (!pod) return undefined;
  if (message.type !== 'update') return { ...pod, sent: undefined, remark: message };
  const { clock, view } = pod.status;
  const late =
    pod.sent !== view.turn &&
    clock !== undefined &&
    typeof view.viewer === 'number' &&
    millisecondsLeft(clock, view.viewer) < LAST_MOMENT_MS;
  let { taken } = pod;
  for (const { event } of message.beats) {
    if (event.type !== 'picked' || !event.card) continue;
    const { card, last } = event;
    taken = last ? [...taken, { card, how: 'last' }] : [{ card, how: late ? 'timedOut' : 'chosen' }];
  }
  return { ...pod, status: message.status, taken };
}

export function useDraft(connection: Connection<Draft>): { pod: Pod | undefined; pick(choice: Pull): void } {
  const [pod, setPod] = useState<Pod>();
  useEffect(
    () =>
      connection.subscribe((message) => {
        if ('status' in message && message.status.clock) receivedAt(message.status.clock);
        // As a transition, a new pack is drawn in slices.
        startTransition(() => setPod((before) => hear(before, message)));
      }),
    [connection],
  );
  const pick = (choice: Pull): void => {
    if (!pod?.status.decision || pod.sent === pod.status.view.turn) return;
    connection.send({ type: 'choose', seq: pod.status.seq, choice });
    setPod((before) => before && { ...before, sent: pod.status.view.turn, remark: undefined });
  };
  return { pod, pick };
}

/** Calls back just before the viewer's timer runs out. */
export function useLastMoment({ clock, view: { viewer }, decision }: Status<Draft>, act: () => void): void {
  const latest = useEffectEvent(act);
  useEffect(() => {
    if (!clock || !decision || typeof viewer !== 'number') return;
    const timer = setTimeout(() => latest(), millisecondsLeft(clock, viewer) - LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  }, [clock, viewer, decision]);
}
