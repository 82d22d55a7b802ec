import type { WebSocket } from 'ws';
import { ANSWER, ANSWER_WITHIN_SECONDS, ASK, CLOSED, DISMISS } from '../../protocol/alerts.ts';
import { LIMITS } from './limits.ts';

/** One open page of a signed-in player. */
export class Tab {
  readonly socket: WebSocket;
  readonly playerId: string;
  readonly token: string;
  /** JSON: the alerts that it was last sent. */
  shown: string | undefined;
  #heardAt = performance.now();
  /** When the oldest question that it has not answered was sent. */
  #askedAt = Number.POSITIVE_INFINITY;
  #counted = { since: 0, messages: 0 };

  constructor(socket: WebSocket, playerId: string, token: string) {
    this.socket = socket;
    this.playerId = playerId;
    this.token = token;
  }

  ask(): void {
    this.#askedAt = Math.min(this.#askedAt, performance.now());
    this.socket.send(ASK);
  }

  hasSpokenWithin(ms: number): boolean {
    return performance.now() - this.#heardAt <= ms;
  }

  /** A phone that sleeps or changes network leaves a socket that looks open. */
  dropIfSilent(): void {
    if (performance.now() - this.#askedAt > ANSWER_WITHIN_SECONDS * 1000) this.socket.terminate();
  }

  /** Gives the key of an alert that the message dismisses. */
  hear(message: string): string | undefined {
    const now = performance.now();
    this.#heardAt = now;
    this.#askedAt = Number.POSITIVE_INFINITY;
    if (now - this.#counted.since > 10_000) this.#counted = { since: now, messages: 0 };
    if (++this.#counted.messages > LIMITS.messagesPerTenSeconds) this.socket.close(CLOSED.overLimit);
    else if (message === ASK) this.socket.send(ANSWER);
    else if (message.startsWith(DISMISS)) return message.slice(DISMISS.length);
    return undefined;
  }
}
