import type { Seat } from '../../../core/rules.ts';
import type { ChatLine, Pulse } from '../../../protocol/online.ts';
import type { Player } from '../../base/services.ts';
import type { TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import { currentGame, infoFor, seatOf, type Table } from '../common/table.ts';
import { type HostedGame, hostGame } from '../hosting/hosting.ts';
import { answerRollCall, hasAnsweredWithin, isAllReady, isGathered, withoutSilent } from '../lobby/roll-call.ts';
import {
  type Attendance,
  isPresent,
  markGone,
  markPresent,
  missingFrom,
  readSightings,
  type Sightings,
} from '../storage/presence.ts';
import { type Marks, readMarks, readTable } from '../storage/table-store.ts';
import { linesBetween } from './chat.ts';
import { Feed, type TableSocket } from './feed.ts';

/** One socket at a table. */
export interface Attendee {
  socket: TableSocket;
  player: Player | undefined;
  feed?: Feed;
  /** Its last pulse had nothing to tell but where the game stood. */
  wasCalm?: boolean;
  /** Undefined until this socket is first asked. */
  rollCall?: 'awaited' | 'answered';
}

/** One table on one node: a cache of its rows, and the sockets to tell when they change. */
export class Room {
  readonly attendees = new Set<Attendee>();
  table: Table;
  game: HostedGame | undefined;
  /** When it last had a socket or stored an entry. */
  usedAt = performance.now();
  readonly #context: TablesContext;
  #version: number;
  #said: number;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;
  /** The table's `erasures` when its game was read. */
  #erasures: number | undefined;

  constructor(context: TablesContext, stored: { table: Table; version: number; said: number }) {
    this.#context = context;
    this.table = stored.table;
    this.#version = stored.version;
    this.#said = stored.said;
  }

  join(attendee: Attendee): Promise<void> {
    return this.#enqueue(async () => {
      this.#context.follow(this.table.code);
      await this.#refresh();
      const linesFor = await linesBetween(this.#context, this.table, 0, this.#said, [attendee]);
      this.attendees.add(attendee);
      attendee.socket.emit('table', infoFor(this.table, attendee.player?.id));
      this.listen(attendee);
      this.#tellChat(attendee, linesFor(attendee.player));
      if (this.#isSeated(attendee)) await this.#mark(attendee);
      else await this.#pulseNow();
    });
  }

  leave(attendee: Attendee): Promise<void> {
    return this.#enqueue(async () => {
      attendee.feed?.stop();
      this.attendees.delete(attendee);
      this.usedAt = performance.now();
      try {
        if (this.#isSeated(attendee)) await this.#mark(attendee);
      } finally {
        if (this.attendees.size === 0) this.#context.unfollow(this.table.code);
      }
    });
  }

  /** Starts this attendee on the current game, from a `sync`. */
  listen(attendee: Attendee): void {
    attendee.feed?.stop();
    attendee.feed = this.game && new Feed(attendee.socket, this.game, this.viewerOf(attendee));
  }

  viewerOf({ player }: Attendee): Seat | 'spectator' {
    return seatOf(this.table, player?.id) ?? 'spectator';
  }

  /** Reads whatever has changed, and passes it on. */
  refresh(): Promise<void> {
    return this.#enqueue(() => this.#refresh());
  }

  isBehind({ version, said, seq }: Marks): boolean {
    return (
      version > this.#version ||
      said > this.#said ||
      !this.#hasGame() ||
      seq > (this.game?.host.record.entries.length ?? 0)
    );
  }

  pulseNow(): Promise<void> {
    return this.#enqueue(() => this.#pulseNow());
  }

  /** The seated players who have a socket here, each once. */
  attendance(): Attendance[] {
    const seated = [...this.attendees].filter((attendee) => this.#isSeated(attendee));
    const ids = new Set(seated.flatMap(({ player }) => player?.id ?? []));
    return [...ids].map((playerId) => ({ code: this.table.code, playerId }));
  }

  /** The tables whose sightings a pulse needs. */
  watched(): string[] {
    const { code, rematch } = this.table;
    return rematch ? [code, rematch.code] : [code];
  }

  pulse(sightings: Map<string, Sightings>): void {
    const { game, table } = this;
    const now = this.#context.now();
    const here = sightings.get(table.code) ?? new Map();
    const atRematch = sightings.get(table.rematch?.code ?? '');
    const playing = game && { hostState: game.host.hostState, dealtAt: game.dealtAt };
    const isCalling = isGathered(this.#context, table, here);
    const dueAt = table.quick ? (table.lapsesAt ?? now) : table.event?.startBy;
    const pulse: Pulse = {
      missing: missingFrom(this.#context, table, isCalling ? withoutSilent(this.#context, table, here) : here, playing),
      game: game && { id: game.id, seq: game.host.record.entries.length },
      atRematch:
        atRematch && [...table.seats.keys()].filter((seat) => isPresent(atRematch, table.seats[seat]?.playerId, now)),
      confirmIn: dueAt !== undefined && table.stage === 'open' ? Math.max(0, dueAt - now) : undefined,
    };
    const isCalm = pulse.missing.length === 0 && !pulse.atRematch && pulse.confirmIn === undefined;
    for (const attendee of this.attendees) {
      const { socket, feed, wasCalm } = attendee;
      if (!(isCalm && wasCalm && feed?.hasSpoken)) socket.emit('pulse', pulse);
      attendee.wasCalm = isCalm;
      if (feed) feed.hasSpoken = false;
    }
    if (isCalling) for (const attendee of this.attendees) this.#call(attendee);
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

  #hasGame(): boolean {
    return this.game?.id === currentGame(this.table) && this.#erasures === this.table.erasures;
  }

  #isSeated({ player }: Attendee): boolean {
    return seatOf(this.table, player?.id) !== undefined;
  }

  /** Stores whether this attendee's player is still here. Should that fail, the next pulses put it right. */
  async #mark({ player }: Attendee): Promise<void> {
    if (!player) return;
    const { code, rematchOf } = this.table;
    const whose = { code, playerId: player.id };
    const isHere = this.attendance().some(({ playerId }) => playerId === player.id);
    await (isHere ? markPresent(this.#context, [whose]) : markGone(this.#context, whose));
    this.#context.tellOthers({ code, of: 'presence' });
    if (rematchOf) this.#context.announce({ code: rematchOf, of: 'presence' });
    await this.#pulseNow();
  }

  /** A page that never answers is not asked again, and its socket times out. */
  #call(attendee: Attendee): void {
    const { socket, player, rollCall } = attendee;
    const context = this.#context;
    if (!player || rollCall === 'awaited' || !this.#isSeated(attendee)) return;
    if (rollCall === 'answered' && hasAnsweredWithin(context, this.table, player.id, TIMES.askedAgain)) return;
    attendee.rollCall = 'awaited';
    socket.emit('rollCall', async () => {
      await answerRollCall(context, this.table.code, player.id).catch((error) =>
        context.log.error({ err: error }, 'an answer to a roll call could not be stored'),
      );
      attendee.rollCall = 'answered';
    });
  }

  async #pulseNow(): Promise<void> {
    if (this.attendees.size > 0) this.pulse(await readSightings(this.#context.db, this.watched()));
  }

  async #refresh(): Promise<void> {
    const { db } = this.#context;
    const { code } = this.table;
    const marks = (await readMarks(db, [code])).get(code);
    const stored = marks && this.isBehind(marks) && (await readTable(db, code));
    if (!stored) return;
    // First, so that a game's last move arrives before the news that its table is over.
    await this.game?.host.catchUp();
    if (stored.version > this.#version) await this.#showTable(stored.table, stored.version);
    await this.#openGame();
    if (stored.said <= this.#said) return;
    const linesFor = await linesBetween(this.#context, this.table, this.#said, stored.said, [...this.attendees]);
    this.#said = stored.said;
    for (const attendee of this.attendees) this.#tellChat(attendee, linesFor(attendee.player));
  }

  async #showTable(table: Table, version: number): Promise<void> {
    const wereSeated = new Set([...this.attendees].filter((attendee) => this.#isSeated(attendee)));
    // The chat is then sent again from its start.
    if (table.erasures !== this.table.erasures) this.#said = 0;
    this.table = table;
    this.#version = version;
    for (const { socket, player } of this.attendees) socket.emit('table', infoFor(table, player?.id));
    for (const attendee of this.attendees) {
      const isSeated = this.#isSeated(attendee);
      if (isSeated === wereSeated.has(attendee)) continue;
      this.listen(attendee);
      await this.#mark(attendee);
    }
    // The last player may have just become ready.
    if (isAllReady(table)) await this.#pulseNow();
  }

  async #openGame(): Promise<void> {
    const id = currentGame(this.table);
    if (this.#hasGame()) return;
    await this.game?.host.close();
    const onEntry = (): void => {
      this.usedAt = performance.now();
    };
    this.game = id === undefined ? undefined : await hostGame(this.#context, this.table, id, onEntry);
    this.#erasures = this.table.erasures;
    for (const attendee of this.attendees) this.listen(attendee);
  }

  /** A spectator's lines could coach a player, so the players hear none while a game runs. */
  #tellChat(attendee: Attendee, lines: ChatLine[]): void {
    const isPlaying = this.table.stage === 'playing' && this.#isSeated(attendee);
    const heard = lines.filter(({ seat }) => seat !== undefined || !isPlaying);
    if (heard.length > 0) attendee.socket.emit('chat', heard);
  }
}
