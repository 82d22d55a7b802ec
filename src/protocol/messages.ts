// Private: the web client and the host change together, and no other program may rely on these.
import { z } from 'zod';
import type { SeatHolder } from '../core/record.ts';
import type { Decision, GameTypes, Result, Seat, Viewer } from '../core/rules.ts';

/** `seq` is that of the status being answered, so that a double click cannot answer the next question too. */
export const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('choose'), seq: z.int(), choice: z.unknown() }),
  z.object({ type: z.literal('takeBack'), seq: z.int() }),
  z.object({ type: z.literal('concede') }),
]);
export type TableRequest = z.infer<typeof requestSchema>;

export interface Status<G extends GameTypes> {
  seq: number;
  view: G['view'];
  waitingOn: Seat[];
  /** Present when the viewer is the one to decide. */
  decision?: Decision<G>;
  result?: Result;
  canTakeBack: boolean;
}

/** One event, and the table as it stood just after it. */
export interface Beat<G extends GameTypes> {
  event: G['event'];
  view: G['view'];
}

export type Notice =
  | { kind: 'takenBack'; seat: Seat }
  /** A new release no longer accepts the choices of a half-resolved action. */
  | { kind: 'returnedToPosition' };

export type HostProblem = 'malformed' | 'notSeated' | 'stale' | 'gameOver' | 'noTakeBack';

export type HostMessage<G extends GameTypes> =
  /** Replaces everything the table knew: sent on connecting and after a take-back. */
  | { type: 'sync'; seats: SeatHolder[]; log: G['event'][]; status: Status<G>; notice?: Notice }
  | { type: 'update'; beats: Beat<G>[]; status: Status<G> }
  /** The rules refused a choice. */
  | { type: 'refused'; reason: G['reason'] }
  | { type: 'rejected'; problem: HostProblem }
  /** Storage, a bot or the rules failed. The game stays at its last good state. */
  | { type: 'fault'; message: string };

/** All that a table sees of a game. */
export interface Connection<G extends GameTypes> {
  viewer: Viewer;
  /** The listener's first message is a `sync`. Returns the way to stop listening. */
  subscribe(listener: (message: HostMessage<G>) => void): () => void;
  send(request: TableRequest): void;
}
