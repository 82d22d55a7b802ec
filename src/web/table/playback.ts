import type { SeatHolder } from '../../core/record.ts';
import type { GameTypes } from '../../core/rules.ts';
import type { Beat, HostMessage, Notice, Status } from '../../protocol/messages.ts';

/** Something the host said that is not a move. */
export type Remark<G extends GameTypes> =
  Extract<HostMessage<G>, { type: 'refused' | 'rejected' | 'fault' }> | { type: 'notice'; notice: Notice };

/** How far a table has got in showing what the host has told it. */
export interface Playback<G extends GameTypes> {
  seats: SeatHolder[];
  /** The events shown so far. */
  log: G['event'][];
  /** The beat on show, then those still to come. Empty once the table has caught up with `status`. */
  beats: Beat<G>[];
  status: Status<G>;
  remark?: Remark<G>;
}

/**
 * Milliseconds at normal speed, or `hold` for a beat that stays until the player moves on.
 * A beat of 0 is shown together with the one before it.
 */
export type Pace<G extends GameTypes> = (beat: Beat<G>, ahead: Status<G>) => number | 'hold';

export function hear<G extends GameTypes>(
  playback: Playback<G> | undefined,
  message: HostMessage<G>,
): Playback<G> | undefined {
  if (message.type === 'sync') {
    const { seats, log, status, notice } = message;
    return { seats, log, status, beats: [], remark: notice && { type: 'notice', notice } };
  }
  if (!playback) return undefined;
  if (message.type !== 'update') {
    // The second half of a double click: the first was carried out, so there is nothing to say.
    return message.type === 'rejected' && message.problem === 'stale' ? playback : { ...playback, remark: message };
  }
  const opening = playback.beats.length === 0 ? message.beats.slice(0, 1) : [];
  return {
    seats: playback.seats,
    log: [...playback.log, ...opening.map(({ event }) => event)],
    beats: [...playback.beats, ...message.beats],
    status: message.status,
  };
}

export function advance<G extends GameTypes>(playback: Playback<G>, count: number): Playback<G> {
  const reached = playback.beats.slice(1, count + 1).map(({ event }) => event);
  return { ...playback, log: [...playback.log, ...reached], beats: playback.beats.slice(count) };
}

/** The beats after the one on show that take no time of their own. */
export function riders<G extends GameTypes>({ beats, status }: Playback<G>, pace: Pace<G>): Beat<G>[] {
  const next = beats.findIndex((beat, index) => index > 0 && pace(beat, status) !== 0);
  return beats.slice(1, next < 0 ? undefined : next);
}

/** Runs ahead, but never past a beat that the player has yet to read. */
export function skip<G extends GameTypes>(playback: Playback<G>, pace: Pace<G>): Playback<G> {
  const held = playback.beats.findIndex((beat, index) => index > 0 && pace(beat, playback.status) === 'hold');
  return advance(playback, held < 0 ? playback.beats.length : held);
}
