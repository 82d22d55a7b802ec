import { useMemo, useState } from 'react';
import type { GameTypes, Seat } from '../../core/rules.ts';
import type { Pace } from './playback.ts';
import type { TableProps } from './table-props.ts';
import { type Followed, useFollow } from './use-follow.ts';

export interface Sitting<G extends GameTypes> {
  shown: Followed<G>;
  /** Whose side of the table is nearest. */
  facing: Seat;
  /** Between two people at one screen: `shown` is then the spectator's. */
  covered: boolean;
  /** Who is to take the device, once the table has caught up. */
  awaited?: Seat;
  takeDevice(seat: Seat): void;
  /** Each is absent when not allowed. */
  takeBack?(): void;
  concede?(): void;
}

/** Decides whose view this screen shows, so that people who share it never see each other's secrets. */
export function useSitting<G extends GameTypes>(
  { connect, localSeats }: TableProps<G>,
  pace: Pace<G>,
): Sitting<G> | undefined {
  const shared = localSeats.length > 1;
  const [holder, setHolder] = useState(shared ? undefined : localSeats[0]);
  const [covered, setCovered] = useState(localSeats.length !== 1);
  const watching = localSeats.length !== 1;
  const own = useFollow(
    useMemo(() => (holder === undefined ? undefined : connect(holder)), [connect, holder]),
    pace,
  );
  const open = useFollow(
    useMemo(() => (watching ? connect('spectator') : undefined), [connect, watching]),
    pace,
  );

  // Covered as soon as the move is made, so that everyone may watch it play out.
  if (shared && !covered && own && !own.status.decision) {
    const othersTurn = own.status.result || own.status.waitingOn.some((seat) => localSeats.includes(seat));
    if (othersTurn && !own.beats.some((beat) => pace(beat, own.status) === 'hold')) setCovered(true);
  }

  const shown = covered || !own ? open : own;
  if (!shown) return undefined;
  const { status, beats } = shown;
  const isCovered = shown !== own;
  return {
    shown: isCovered && own?.remark?.type === 'fault' ? { ...shown, remark: own.remark } : shown,
    facing: holder ?? status.waitingOn.find((seat) => localSeats.includes(seat)) ?? localSeats[0] ?? 0,
    covered: isCovered,
    awaited: isCovered && beats.length === 0 ? status.waitingOn.find((seat) => localSeats.includes(seat)) : undefined,
    takeDevice: (seat) => {
      setHolder(seat);
      setCovered(false);
    },
    takeBack: own?.status.canTakeBack
      ? () => own.connection.send({ type: 'takeBack', seq: own.status.seq })
      : undefined,
    concede: isCovered || status.result ? undefined : () => shown.connection.send({ type: 'concede' }),
  };
}
