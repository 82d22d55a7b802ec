import type { Socket } from 'socket.io';
import type { ChatLine, ClientEvents, ServerEvents } from '../../protocol/online.ts';
import { packer } from '../../protocol/wire.ts';
import type { Player } from '../services.ts';
import { linesBetween } from './chat.ts';
import type { Context } from './context.ts';
import { type HostedGame, hostGame } from './hosting.ts';
import { markPresence, missingFrom, readSightings, type Sightings } from './presence.ts';
import { currentGame, infoFor, seatOf, type Table } from './table.ts';
import { readTable } from './table-store.ts';

/** One socket at a table. */
export interface Attendee {
  socket: Socket<ClientEvents, ServerEvents>;
  player: Player | undefined;
  stopListening?(): void;
}

/** Where a table's rows stand, which one query can tell for many tables. */
export interface Marks {
  version: number;
  said: number;
  /** Of its current game. */
  seq: number;
}

/** One table on one node: a cache of its rows, and the sockets to tell when they change. */
export class Room {
  readonly attendees = new Set<Attendee>();
  table: Table;
  game: HostedGame | undefined;
  /** When it last had a socket or stored an entry. */
  usedAt = Date.now();
  readonly #context: Context;
  #version: number;
  #said: number;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(context: Context, stored: { table: Table; version: number; said: number }) {
    this.#context = context;
    this.table = stored.table;
    this.#version = stored.version;
    this.#said = stored.said;
  }

  join(attendee: Attendee): Promise<void> {
    return this.#enqueue(async () => {
      await this.#refresh();
      const lines = this.#said > 0 ? await linesBetween(this.#context, this.table, 0, this.#said) : [];
      this.attendees.add(attendee);
      attendee.socket.emit('table', infoFor(this.table, attendee.player?.id));
      this.listen(attendee);
      this.#tellChat(attendee, lines);
      if (this.#isSeated(attendee)) await this.#mark(attendee, 'connected');
      else await this.#pulseNow();
    });
  }

  leave(attendee: Attendee): Promise<void> {
    return this.#enqueue(async () => {
      attendee.stopListening?.();
      this.attendees.delete(attendee);
      this.usedAt = Date.now();
      const hasOtherTab = [...this.attendees].some(({ player }) => player?.id === attendee.player?.id);
      if (this.#isSeated(attendee) && !hasOtherTab) await this.#mark(attendee, 'gone');
    });
  }

  /** Starts this attendee on the current game, from a `sync`. */
  listen(attendee: Attendee): void {
    attendee.stopListening?.();
    const { game } = this;
    const viewer = seatOf(this.table, attendee.player?.id) ?? 'spectator';
    const pack = packer();
    attendee.stopListening = game?.host.listen(viewer, (message) =>
      attendee.socket.emit('game', game.id, pack(message)),
    );
  }

  /** Reads whatever has changed, and passes it on. */
  refresh(): Promise<void> {
    return this.#enqueue(() => this.#refresh());
  }

  isBehind({ version, said, seq }: Marks): boolean {
    const hasGame = this.game?.id === currentGame(this.table);
    return (
      version > this.#version || said > this.#said || !hasGame || seq > (this.game?.host.record.entries.length ?? 0)
    );
  }

  pulseNow(): Promise<void> {
    return this.#enqueue(() => this.#pulseNow());
  }

  pulse(sightings: Sightings = new Map()): void {
    const { game } = this;
    const playing = game && { standing: game.host.standing, dealtAt: game.dealtAt };
    const missing = missingFrom(this.#context, this.table, sightings, playing);
    const pulse = { missing, game: game && { id: game.id, seq: game.host.record.entries.length } };
    for (const { socket } of this.attendees) socket.emit('pulse', pulse);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#queue;
    await this.game?.host.close();
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(() => (this.#closed ? undefined : job()));
    // The caller is given the failure. The queue only needs to go on.
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  #isSeated({ player }: Attendee): boolean {
    return seatOf(this.table, player?.id) !== undefined;
  }

  async #mark({ player }: Attendee, state: 'connected' | 'gone'): Promise<void> {
    const { code } = this.table;
    if (player) await markPresence(this.#context, code, player.id, state);
    this.#context.tellOthers({ code, of: 'presence' });
    await this.#pulseNow();
  }

  async #pulseNow(): Promise<void> {
    const { code } = this.table;
    if (this.attendees.size > 0) this.pulse((await readSightings(this.#context.db, [code])).get(code));
  }

  async #refresh(): Promise<void> {
    const stored = await readTable(this.#context.db, this.table.code);
    if (!stored) return;
    // First, so that a game's last move arrives before the news that its table is over.
    await this.game?.host.catchUp();
    if (stored.version > this.#version) await this.#showTable(stored.table, stored.version);
    await this.#openGame();
    if (stored.said <= this.#said) return;
    const lines = await linesBetween(this.#context, this.table, this.#said, stored.said);
    this.#said = stored.said;
    for (const attendee of this.attendees) this.#tellChat(attendee, lines);
  }

  async #showTable(table: Table, version: number): Promise<void> {
    const wereSeated = new Set([...this.attendees].filter((attendee) => this.#isSeated(attendee)));
    this.table = table;
    this.#version = version;
    for (const { socket, player } of this.attendees) socket.emit('table', infoFor(table, player?.id));
    for (const attendee of this.attendees) {
      const isSeated = this.#isSeated(attendee);
      if (isSeated === wereSeated.has(attendee)) continue;
      this.listen(attendee);
      await this.#mark(attendee, isSeated ? 'connected' : 'gone');
    }
  }

  async #openGame(): Promise<void> {
    const id = currentGame(this.table);
    if (id === this.game?.id) return;
    await this.game?.host.close();
    const onEntry = (): void => {
      this.usedAt = Date.now();
    };
    this.game = id === undefined ? undefined : await hostGame(this.#context, this.table, id, onEntry);
    for (const attendee of this.attendees) this.listen(attendee);
  }

  /** A spectator's lines could coach a player, so the players hear none while a game runs. */
  #tellChat(attendee: Attendee, lines: ChatLine[]): void {
    const isPlaying = this.table.stage === 'playing' && this.#isSeated(attendee);
    const heard = lines.filter(({ seat }) => seat !== undefined || !isPlaying);
    if (heard.length > 0) attendee.socket.emit('chat', heard);
  }
}
