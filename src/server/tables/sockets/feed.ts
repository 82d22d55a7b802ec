import type { Socket } from 'socket.io';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import type { HostMessage, Status } from '../../../protocol/messages.ts';
import type { ClientEvents, Reply, ServerEvents } from '../../../protocol/online.ts';
import { pack } from '../../../protocol/wire.ts';
import type { HostedGame } from '../hosting/hosting.ts';

type Message = HostMessage<GameTypes>;
type Told = Status<GameTypes> | undefined;

export type TableSocket = Socket<ClientEvents, ServerEvents>;

/** A host tells all who see alike in a row, and with one message, so only the latest packet is worth keeping. */
let latest: { last: Told; message: Message; packet: string } | undefined;

/** What `socket.emit('game', …)` would send, written once for a whole crowd. 2 is socket.io's number for an event. */
function packetOf(id: string, last: Told, message: Message): string {
  if (latest?.message !== message || latest.last !== last) {
    const event: ['game', ...Parameters<ServerEvents['game']>] = ['game', id, pack(last, message)];
    latest = { last, message, packet: `2${JSON.stringify(event)}` };
  }
  return latest.packet;
}

/** One game's messages to one socket, from a `sync` on. */
export class Feed {
  readonly game: HostedGame;
  readonly stop: () => void;
  /** The page has been told where the game stands since the last pulse was due. */
  hasSpoken = false;
  readonly #socket: TableSocket;
  #last: Told;
  /** Of this socket's request, between its being stored and shown. */
  #reply: Reply | undefined;

  constructor(socket: TableSocket, game: HostedGame, viewer: Seat | 'spectator') {
    this.game = game;
    this.#socket = socket;
    this.stop = game.host.listen(viewer, (message) => this.#send(message));
  }

  /** Whatever the request leads to goes in the reply, which saves a write. */
  async request(viewer: Seat | 'spectator', sent: unknown, reply: Reply): Promise<void> {
    let isAnswered = false;
    const withUpdate: Reply = (receipt, update) => {
      isAnswered = true;
      reply(receipt, update);
    };
    const refusal = await this.game.host.request(viewer, sent, () => {
      this.#reply = withUpdate;
    });
    if (isAnswered) return;
    if (this.#reply === withUpdate) this.#reply = undefined;
    // A feed that was stopped meanwhile hears nothing. The next one's `sync` shows the move.
    if (!refusal) reply('stored');
    else if (refusal.type === 'fault' && refusal.temporary) reply('unconfirmed');
    else reply('refused', refusal);
  }

  #send(message: Message): void {
    if (this.#reply) this.#reply('stored', pack(this.#last, message));
    else this.#socket.conn.write(packetOf(this.game.id, this.#last, message));
    this.#reply = undefined;
    if (!('status' in message)) return;
    this.#last = message.status;
    this.hasSpoken = true;
  }
}
