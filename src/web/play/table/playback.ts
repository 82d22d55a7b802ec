import type { SeatHolder } from '../../../core/record.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import { sameJson } from '../../../core/same-json.ts';
import type { Moment } from '../../../judge/report.ts';
import type { Beat, HostMessage, Notice, Status } from '../../../protocol/messages.ts';
import { millisecondsLeft } from './time-left.ts';

/** Something the host said that is not a move. */
export type Remark<G extends GameTypes> =
  | Extract<HostMessage<G>, { type: 'refused' | 'rejected' | 'fault' }>
  | { type: 'notice'; notice: Notice }
  /** This seat's turn timer ran out, so a bot has moved for it. */
  | { type: 'late'; seat: Seat };

/** The host could not take the last request. A question that the table answers by itself is then shown, to try again. */
export function wentWrong<G extends GameTypes>(remark: Remark<G> | undefined): boolean {
  return remark?.type === 'fault' || remark?.type === 'rejected';
}

/** How far a table has got in showing what the host has told it. */
export interface Playback<G extends GameTypes> {
  seats: SeatHolder[];
  /** The events shown so far. */
  log: G['event'][];
  /** The beat on show, then those still to come. Empty once the table has caught up with `status`. */
  beats: Beat<G>[];
  status: Status<G>;
  /** The `seq` at which the present question was put. Clocks and arrangements move `status.seq` on, but not this. */
  question: number;
  remark?: Remark<G>;
  /** The latest that the host has told, shown yet or not, for a problem report. */
  moments: Moment<G>[];
}

const MOMENTS_KEPT = 30;

/**
 * Milliseconds at normal speed, or `hold` for a beat that stays until the player moves on.
 * A beat of 0 is shown together with the one before it.
 */
export type Pace<G extends GameTypes> = (beat: Beat<G>, ahead: Status<G>) => number | 'hold';

/** About a frame. A shorter beat would never be seen, so it is not drawn by itself. */
const BRIEFEST_MS = 20;

export function atSpeed<G extends GameTypes>(pace: Pace<G>, speed: number): Pace<G> {
  return (beat, ahead) => {
    const stay = pace(beat, ahead);
    if (stay === 'hold') return stay;
    return stay / speed < BRIEFEST_MS ? 0 : stay / speed;
  };
}

/** The host's clock and this one differ by the network's jitter. */
const JITTER_MS = 100;

function lateRemark<G extends GameTypes>({ status: { clock }, remark }: Playback<G>): Remark<G> | undefined {
  const seat = clock?.kind === 'turn' && clock.running.find((one) => millisecondsLeft(clock, one) < JITTER_MS);
  if (typeof seat === 'number') return { type: 'late', seat };
  // Other moves follow at once, and must leave time to read it.
  return remark?.type === 'late' ? remark : undefined;
}

export function hear<G extends GameTypes>(
  playback: Playback<G> | undefined,
  message: HostMessage<G>,
): Playback<G> | undefined {
  if (!('status' in message)) {
    // A repeated answer: the first was carried out, so there is nothing to say.
    const isRepeat = message.type === 'rejected' && message.problem === 'stale';
    return isRepeat ? playback : playback && { ...playback, remark: message };
  }
  const { status, notice } = message;
  const remark: Remark<G> | undefined = notice && { type: 'notice', notice };
  if (message.type === 'sync') {
    // A reconnection that missed nothing leaves the table as it is, with whatever is still to be shown.
    if (playback?.status.seq === status.seq) return { ...playback, seats: message.seats, status, remark };
    const moments = [{ events: message.log, view: status.view }];
    return { seats: message.seats, log: message.log, beats: [], status, question: status.seq, remark, moments };
  }
  if (!playback || status.seq < playback.status.seq) return playback;
  const beats = status.seq === playback.status.seq ? [] : message.beats;
  const opening = playback.beats.length === 0 ? beats.slice(0, 1) : [];
  const sameQuestion = beats.length === 0 && sameJson(status.decision, playback.status.decision);
  return {
    seats: playback.seats,
    log: [...playback.log, ...opening.map(({ event }) => event)],
    beats: [...playback.beats, ...beats],
    status,
    question: sameQuestion ? playback.question : status.seq,
    remark: remark ?? (beats.length > 0 ? lateRemark(playback) : undefined),
    moments: [...playback.moments, { events: beats.map(({ event }) => event), view: status.view }].slice(-MOMENTS_KEPT),
  };
}

export function advance<G extends GameTypes>(playback: Playback<G>, count: number): Playback<G> {
  const reached = playback.beats.slice(1, count + 1).map(({ event }) => event);
  return { ...playback, log: [...playback.log, ...reached], beats: playback.beats.slice(count) };
}

/** The beats after the one on show that take no time of their own. */
export function instantBeats<G extends GameTypes>({ beats, status }: Playback<G>, pace: Pace<G>): Beat<G>[] {
  const next = beats.findIndex((beat, index) => index > 0 && pace(beat, status) !== 0);
  return beats.slice(1, next < 0 ? undefined : next);
}

/** Runs ahead, but never past a beat that the player has yet to read. */
export function skip<G extends GameTypes>(playback: Playback<G>, pace: Pace<G>): Playback<G> {
  const held = playback.beats.findIndex((beat, index) => index > 0 && pace(beat, playback.status) === 'hold');
  return advance(playback, held < 0 ? playback.beats.length : held);
}
