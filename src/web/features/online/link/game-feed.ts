import type { GameTypes } from '../../../../core/rules.ts';
import type { HostMessage, Status } from '../../../../protocol/messages.ts';
import { receivedAt } from '../../../play/table/time-left.ts';

type Message = HostMessage<GameTypes>;
type Sync = Extract<Message, { type: 'sync' }>;

/** One game's messages. A table loads later than they start to arrive, so each new listener is caught up by a `sync`. */
export class GameFeed {
  #whole: Sync | undefined;
  readonly #listeners = new Set<(message: Message) => void>();

  get status(): Status<GameTypes> | undefined {
    return this.#whole?.status;
  }

  hear(message: Message): void {
    // A clock runs from now, not from when a table first draws it.
    if ('status' in message && message.status.clock) receivedAt(message.status.clock);
    if (message.type === 'sync') this.#whole = { ...message, notice: undefined };
    if (message.type === 'update' && this.#whole) {
      const log = [...this.#whole.log, ...message.beats.map(({ event }) => event)];
      this.#whole = { ...this.#whole, log, status: message.status };
    }
    for (const listener of this.#listeners) listener(message);
  }

  /** For a game that the server no longer sends, such as a match's last. */
  rename(names: (string | undefined)[]): void {
    if (!this.#whole) return;
    this.hear({
      ...this.#whole,
      seats: this.#whole.seats.map((holder, seat) => ({ ...holder, name: names[seat] ?? holder.name })),
    });
  }

  subscribe(listener: (message: Message) => void): () => void {
    this.#listeners.add(listener);
    if (this.#whole) listener(this.#whole);
    return () => this.#listeners.delete(listener);
  }
}
