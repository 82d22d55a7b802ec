import { io, type Socket } from 'socket.io-client';
import type { SessionEnd } from '../../../../protocol/accounts.ts';
import {
  type ClientEvents,
  type Handshake,
  type HandshakeProblem,
  PROTOCOL,
  PULSE_SECONDS,
  type ServerEvents,
  SOCKET_PATH,
} from '../../../../protocol/online.ts';
import { shardOf } from '../../../../protocol/shard.ts';
import { observable } from '../../../platform/storage/observable.ts';

/**
 * The server is never silent for more than two pulses. A phone that changes network keeps a socket that looks open and
 * carries nothing.
 */
const SILENCE_MS = 3 * PULSE_SECONDS * 1000;
const RETRY_MS = { first: 300, longest: 4000, refused: 15_000 };
const PROBLEMS: readonly HandshakeProblem[] = ['outdated', 'noSuchTable', 'tooManyConnections', 'signedOut'];

export type LineState = 'connecting' | 'up' | 'down' | HandshakeProblem;

/**
 * A socket to one table that never gives up. socket.io's own reconnection is off, since it stops for good when
 * the server ends the connection or refuses a handshake, and a restarting server does both.
 */
export class Line {
  readonly state = observable<LineState>('connecting');
  /** Set for good: the server will not take this page's session again. */
  readonly sessionEnd = observable<SessionEnd | undefined>(undefined);
  readonly socket: Socket<ServerEvents, ClientEvents>;
  readonly #shard: number;
  #failures = 0;
  /** Until the next try, or until the present one is given up. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: string, origin: string, signedIn = false) {
    this.#shard = shardOf(table);
    this.socket = io(origin, {
      path: SOCKET_PATH,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL, table, signedIn } satisfies Handshake,
      autoConnect: false,
      reconnection: false,
      forceNew: true,
    });
    this.socket.on('connect', () => this.state.set('up'));
    this.socket.on('sessionEnded', (why) => this.sessionEnd.set(why));
    this.socket.onAny(() => this.heard());
    this.socket.on('connect_error', ({ message }) => this.#fail(PROBLEMS.find((known) => known === message)));
    this.socket.on('disconnect', (reason) => {
      if (reason !== 'io client disconnect') this.#fail();
    });
  }

  /** Connects afresh, which is also how the server learns of a new session cookie. */
  dial(): void {
    // Every third try names no shard, or a proxy could send them all to a node that listens but cannot serve.
    this.socket.io.opts.query = this.#failures % 3 === 2 ? {} : { shard: this.#shard };
    this.socket.disconnect().connect();
    this.#awaitWord();
  }

  hangUp(): void {
    clearTimeout(this.#timer);
    this.socket.disconnect();
  }

  /** The server has said something, so the connection is sound. */
  heard(): void {
    this.#failures = 0;
    this.#awaitWord();
  }

  /** Gives up a connection that has stopped answering. */
  drop(): void {
    this.socket.disconnect();
    this.#fail();
  }

  #awaitWord(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.drop(), SILENCE_MS);
  }

  #fail(problem?: HandshakeProblem): void {
    clearTimeout(this.#timer);
    this.state.set(problem ?? 'down');
    if (problem === 'signedOut') this.sessionEnd.set(problem);
    if (problem === 'noSuchTable' || this.sessionEnd.get()) return;
    const wait = problem ? RETRY_MS.refused : Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#timer = setTimeout(() => this.dial(), wait * (0.5 + Math.random() / 2));
  }
}
