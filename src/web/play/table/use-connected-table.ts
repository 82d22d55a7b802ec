import { useMemo, useState } from 'react';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import { voiceNaming } from '../../../core/voice.ts';
import type { Narrator } from '../../../games/outcome-words.ts';
import type { Status, TableRequest } from '../../../protocol/messages.ts';
import { sayName } from '../../../text/placeholder-names.ts';
import { t } from '../../../words/messages.ts';
import { useTurnNotice } from '../../platform/device/use-turn-notice.ts';
import type { Pace } from './playback.ts';
import type { TableProps } from './table-props.ts';
import { type LivePlayback, usePlayback } from './use-playback.ts';

/** A game in play, as this screen sees it. */
export interface LiveTable<G extends GameTypes> {
  table: TableProps<G>;
  shown: LivePlayback<G>;
  /** Those at this screen who are playing their own seats. */
  people: Seat[];
  voice: Narrator;
  /** Whose side of the table is nearest. */
  facing: Seat;
  /** Between two people at one screen: `shown` is then the spectator's. */
  covered: boolean;
  /** Who is to take the device, once the table has caught up. */
  awaited?: Seat;
  takeDevice(seat: Seat): void;
  /** For what any local seat may say without holding the device. */
  sendAs(seat: Seat, request: TableRequest): void;
  /** Each is absent when not allowed. */
  takeBack?(): void;
  concede?(): void;
}

function playing<G extends GameTypes>(localSeats: Seat[], status: Status<G> | undefined): Seat[] {
  return localSeats.filter((seat) => !status?.standIns.some((standIn) => standIn.seat === seat));
}

/** Only a lone person at this screen is "you", whoever else is at the table. */
export function loneSeat(localSeats: Seat[]): Seat | undefined {
  return localSeats.length === 1 ? localSeats[0] : undefined;
}

function turnNoticeText<G extends GameTypes>(
  { waitingOn, takeBackAsked, match }: Status<G>,
  people: Seat[],
): string | undefined {
  if (people.some((seat) => takeBackAsked?.awaited.includes(seat))) return t('Take-back asked');
  return people.some((seat) => waitingOn.includes(seat) || match?.chooser === seat) ? t('Your turn') : undefined;
}

/**
 * Decides whose view this screen shows, so that people who share it never see each other's secrets.
 * With open hands, the last argument connects them all as one seat.
 */
export function useConnectedTable<G extends GameTypes>(
  table: TableProps<G>,
  pace: Pace<G>,
  { connect, localSeats }: Pick<TableProps<G>, 'connect' | 'localSeats'> = table,
): LiveTable<G> | undefined {
  const shared = localSeats.length > 1 && !table.judging;
  const watching = shared || localSeats.length === 0;
  const [holder, setHolder] = useState(shared ? undefined : localSeats[0]);
  const [covered, setCovered] = useState(watching);
  const own = usePlayback(
    useMemo(() => (holder === undefined ? undefined : connect(holder)), [connect, holder]),
    pace,
  );
  const open = usePlayback(
    useMemo(() => (watching ? connect('spectator') : undefined), [connect, watching]),
    pace,
  );

  const shown = covered || !own ? open : own;
  const people = playing(table.localSeats, shown?.status);
  const seats = shown?.seats;
  const outcome = shown?.status.outcome;
  const voice = useMemo(() => {
    const names = (seats ?? []).map(({ name }) => sayName(name));
    return { ...voiceNaming(names, loneSeat(table.localSeats)), outcome };
  }, [seats, table.localSeats, outcome]);
  useTurnNotice(shown && turnNoticeText(shown.status, people));

  // Covered as soon as the move is made, so that everyone may watch it play out.
  if (shared && !covered && own && !own.status.decision) {
    const { result, waitingOn } = own.status;
    const othersTurn =
      result || waitingOn.some((seat) => people.includes(seat)) || !people.some((seat) => seat === holder);
    if (othersTurn && !own.beats.some((beat) => pace(beat, own.status) === 'hold')) setCovered(true);
  }

  const [asked] = table.judging && own?.beats.length === 0 ? own.status.waitingOn : [];
  if (asked !== undefined && asked !== holder) setHolder(asked);

  if (!shown) return undefined;
  const { status, beats } = shown;
  const isCovered = shown !== own;
  const next = status.waitingOn.find((seat) => people.includes(seat));
  return {
    table,
    shown: isCovered && own?.remark?.type === 'fault' ? { ...shown, remark: own.remark } : shown,
    people,
    voice,
    facing: holder ?? next ?? localSeats[0] ?? 0,
    covered: isCovered,
    awaited: isCovered && beats.length === 0 ? next : undefined,
    takeDevice: (seat) => {
      setHolder(seat);
      setCovered(false);
    },
    sendAs: (seat, request) => (own?.viewer === seat ? own : table.connect(seat)).send(request),
    takeBack: own?.status.canTakeBack ? () => own.send({ type: 'takeBack', seq: own.status.seq }) : undefined,
    concede:
      isCovered || status.result || people.length === 0 || table.guide?.strict || table.practice
        ? undefined
        : () => shown.send({ type: 'concede' }),
  };
}
