// Private: the web client and the host change together, and no other program may rely on these.
import { z } from 'zod';
import type { Outcome } from '../core/outcome.ts';
import type { SeatHolder } from '../core/record.ts';
import type { Decision, GameTypes, Result, Seat, Viewer } from '../core/rules.ts';
import type { Clock } from '../core/terms.ts';

/** `seq` is that of the status being answered, so that a double click cannot answer the next question too. */
export const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('choose'), seq: z.int(), choice: z.unknown() }),
  /** Where take-backs need consent, this asks for it. */
  z.object({ type: z.literal('takeBack'), seq: z.int() }),
  z.object({ type: z.literal('answerTakeBack'), seq: z.int(), agreed: z.boolean() }),
  /** Tells the table. The hint itself is worked out in the asker's browser. */
  z.object({ type: z.literal('hint'), seq: z.int() }),
  z.object({ type: z.literal('concede') }),
  /** Takes the seat back from a bot that stood in. */
  z.object({ type: z.literal('return') }),
  z.object({ type: z.literal('nextGame'), first: z.int().min(0) }),
]);
export type TableRequest = z.infer<typeof requestSchema>;

export interface ClockStatus extends Pick<Clock, 'kind' | 'seconds'> {
  /** Milliseconds by seat, as of this message. Under a `game` clock every seat has the same. */
  left: number[];
  /** Whose time is running down. */
  running: Seat[];
}

export interface MatchStatus {
  /** Games won by seat, this one included once it is over. Two take the match. */
  wins: number[];
  /** This game's number, from 1. */
  game: number;
  /** The loser, while they have yet to send `nextGame`. */
  chooser?: Seat;
  /** Who starts the next game, once chosen. */
  next?: Seat;
  /** A match that a judge ended may have none. */
  winner?: Seat;
}

export interface Status<G extends GameTypes> {
  seq: number;
  view: G['view'];
  waitingOn: Seat[];
  /** Present when the viewer is the one to decide. */
  decision?: Decision<G>;
  /** Present once the game is over. Who won is for `outcome` to say, which only a draft lacks. */
  result?: Result;
  outcome?: Outcome;
  /** The game began under another version of the rules than it now runs under. */
  rulesChanged?: true;
  canTakeBack: boolean;
  /** Conceding would leave a bot in the seat, and the game would go on. */
  botTakesOver: boolean;
  /** A take-back that waits for these people's consent. Any move ends the request. */
  takeBackAsked?: { by: Seat; awaited: Seat[] };
  /** Where the terms allow hints: how many each seat has asked for, and who has one for the question before them. */
  hints?: { counts: number[]; open: Seat[] };
  clock?: ClockStatus;
  match?: MatchStatus;
  /** People for whom a bot is playing. Whoever has not `left` can send `return`. */
  standIns: { seat: Seat; left: boolean }[];
}

/** One event, and the table as it stood just after it. */
export interface Beat<G extends GameTypes> {
  event: G['event'];
  view: G['view'];
}

export type Notice =
  | { kind: 'takenBack'; seat: Seat }
  | { kind: 'takeBackRefused'; seat: Seat }
  /** A new release no longer accepts the choices of a half-resolved action. */
  | { kind: 'returnedToPosition' };

export type HostProblem = 'malformed' | 'notSeated' | 'stale' | 'gameOver' | 'noTakeBack' | 'notNow' | 'tooFast';

export type HostMessage<G extends GameTypes> =
  /** Replaces everything the table knew: sent on connecting and after a take-back. */
  | { type: 'sync'; seats: SeatHolder[]; log: G['event'][]; status: Status<G>; notice?: Notice }
  /** Without beats when only the clocks or the arrangements changed. */
  | { type: 'update'; beats: Beat<G>[]; status: Status<G>; notice?: Notice }
  /** The rules refused a choice. */
  | { type: 'refused'; reason: G['reason'] }
  | { type: 'rejected'; problem: HostProblem }
  | Fault;

/** Storage, a bot or the rules failed. The game stays at its last good state. */
export interface Fault {
  type: 'fault';
  /** The error's own words, from a host in the page. A server keeps them to its log, since they could tell a secret. */
  message?: string;
  /** The request was not at fault, and should be sent again. */
  temporary?: true;
}

/** A table's whole interface to a game. */
export interface Connection<G extends GameTypes> {
  viewer: Viewer;
  /** The listener's first message is a `sync`. Returns the way to stop listening. */
  subscribe(listener: (message: HostMessage<G>) => void): () => void;
  send(request: TableRequest): void;
}
