import { PULSE_SECONDS } from '../../../protocol/online.ts';
import type { News, TablesContext } from '../common/context.ts';
import { TIMES } from '../common/limits.ts';
import { cancelWork, postponeWork } from '../storage/game-store.ts';
import { markPresent, readSightings } from '../storage/presence.ts';
import { readMarks, readTable } from '../storage/table-store.ts';
import { Room } from './room.ts';

/** Each tick pulses one slice of the rooms, so that a thousand pulses never hold up a move. */
const SLICES = (PULSE_SECONDS * 1000) / TIMES.tick;
/** A slice costs the same few queries however small it is, so each is filled this far before another is begun. */
const ROOMS_A_SLICE = 64;

/** The tables that this node has sockets at, or work to do for. */
export class Rooms {
  readonly #context: TablesContext;
  readonly #rooms = new Map<string, Room>();
  readonly #slices = Array.from({ length: SLICES }, () => new Set<Room>());
  #ticks = 0;

  constructor(context: TablesContext) {
    this.#context = context;
  }

  /** Undefined if no table has this code. */
  async open(code: string): Promise<Room | undefined> {
    const stored = this.#rooms.has(code) ? undefined : await readTable(this.#context.db, code);
    // Asked again, since another socket may have opened it meanwhile.
    if (stored && !this.#rooms.has(code)) this.#add(new Room(this.#context, stored));
    const room = this.#rooms.get(code);
    if (room) room.usedAt = performance.now();
    return room;
  }

  hear({ code, of }: News): void {
    const room = this.#rooms.get(code);
    if (of === 'game') room?.game?.host.catchUp();
    else (of === 'table' ? room?.refresh() : room?.pulseNow())?.catch((error) => this.#report(error));
  }

  async doDueWork(code: string): Promise<void> {
    try {
      const room = await this.open(code);
      await room?.refresh();
      if (room?.table.stage === 'closed') await cancelWork(this.#context.db, room.table);
      const game = room?.game;
      await game?.host.work();
      if (game) await postponeWork(this.#context, game, game.host.hostState);
    } catch (error) {
      this.#report(error);
    }
  }

  /** Renews presence, finds any news that was lost, and lets go of rooms that nobody needs. */
  async pulse(): Promise<void> {
    const rooms = [...(this.#slices[this.#ticks++ % SLICES] ?? [])];
    const unused = rooms.filter(
      ({ attendees, usedAt }) => attendees.size === 0 && performance.now() - usedAt > TIMES.emptyRoom,
    );
    await this.#close(unused);
    const attended = rooms.filter(({ attendees }) => attendees.size > 0);
    if (attended.length === 0) return;
    const codes = attended.map(({ table }) => table.code);
    const present = attended.flatMap((room) => room.attendance());
    await markPresent(this.#context, present);
    const marks = await readMarks(this.#context.db, codes);
    const watched = attended.flatMap((room) => room.watched());
    const sightings = await readSightings(this.#context.db, watched);
    for (const room of attended) {
      const { code } = room.table;
      const mark = marks.get(code);
      if (mark && room.isBehind(mark)) this.hear({ code, of: 'table' });
      room.pulse(sightings);
    }
  }

  closeAll(): Promise<void> {
    return this.#close([...this.#rooms.values()]);
  }

  #add(room: Room): void {
    const slice =
      this.#slices.find(({ size }) => size < ROOMS_A_SLICE) ??
      this.#slices.reduce((least, each) => (each.size < least.size ? each : least));
    slice.add(room);
    this.#rooms.set(room.table.code, room);
    this.#context.meters.rooms.set(this.#rooms.size);
  }

  async #close(rooms: Room[]): Promise<void> {
    for (const room of rooms) {
      this.#rooms.delete(room.table.code);
      for (const slice of this.#slices) slice.delete(room);
    }
    this.#context.meters.rooms.set(this.#rooms.size);
    await Promise.all(rooms.map((room) => room.close()));
  }

  #report(error: unknown): void {
    this.#context.meters.faults.inc();
    this.#context.log.error({ err: error }, 'a table could not be brought up to date');
  }
}
