import { messageOf } from '../core/error-message.ts';
import type { Game } from '../core/game.ts';
import { type Entry, type GameRecord, type Move, type Outcome, standingMoves } from '../core/record.ts';
import type { GameTypes, Seat, Sink, Viewer } from '../core/rules.ts';
import {
  type Beat,
  type Connection,
  type HostMessage,
  type Notice,
  requestSchema,
  type Status,
} from '../protocol/messages.ts';
import { advance, type LiveGame, restore } from './live-game.ts';
import type { HostServices } from './services.ts';
import { takeBackPoint } from './take-back.ts';

interface Listener<G extends GameTypes> {
  viewer: Viewer;
  hear(message: HostMessage<G>): void;
}

/** Runs one game: checks requests, stores each move before showing it, and asks the bots for theirs. */
export class Host<G extends GameTypes> {
  readonly record: GameRecord<G>;
  readonly #game: Game<G>;
  readonly #services: HostServices<G>;
  readonly #listeners = new Set<Listener<G>>();
  #live: LiveGame<G>;
  #queue: Promise<void> = Promise.resolve();
  #openingNotice: Notice | undefined;
  #closed = false;
  /** The `seq` that a bot is thinking about, so that it is not asked twice. */
  #askedAt: number | undefined;

  private constructor(game: Game<G>, record: GameRecord<G>, services: HostServices<G>, live: LiveGame<G>) {
    this.#game = game;
    this.record = record;
    this.#services = services;
    this.#live = live;
  }

  /** Takes up a stored record, new or half played. Bots start to move once someone is listening. */
  static async open<G extends GameTypes>(
    game: Game<G>,
    stored: GameRecord<G>,
    services: HostServices<G>,
  ): Promise<Host<G>> {
    const record = { ...stored, entries: [...stored.entries] };
    const moves = standingMoves(record);
    const { live, keep } = restore(game.rules, record, moves);
    const host = new Host(game, record, services, live);
    if (keep < moves.length) {
      await host.#append({ kind: 'takeBack', keep });
      host.#openingNotice = { kind: 'returnedToPosition' };
    }
    return host;
  }

  connect(viewer: Seat | 'spectator'): Connection<G> {
    const own = new Set<Listener<G>>();
    return {
      viewer,
      subscribe: (hear) => {
        const listener = { viewer, hear };
        // Queued, so that nobody joins between a move's beats being gathered and being sent.
        own.add(listener);
        this.#enqueue(() => {
          if (!own.has(listener)) return;
          this.#listeners.add(listener);
          hear(this.#sync(viewer, this.#openingNotice));
          this.#wakeBot();
        });
        return () => {
          own.delete(listener);
          this.#listeners.delete(listener);
        };
      },
      send: (request) =>
        this.#enqueue(async () => {
          const refusal = await this.#handle(viewer, request);
          if (refusal) for (const listener of own) listener.hear(refusal);
        }),
    };
  }

  /** Stops the bots and ignores further requests. The record stays as stored. */
  close(): void {
    this.#closed = true;
    this.#listeners.clear();
  }

  #enqueue(work: () => Promise<void> | void): void {
    this.#queue = this.#queue.then(() => (this.#closed ? undefined : work())).catch((error) => this.#report(error));
  }

  #report(error: unknown): void {
    const message = messageOf(error);
    for (const listener of this.#listeners) listener.hear({ type: 'fault', message });
  }

  /** Returns the refusal, if the request was not carried out. */
  async #handle(seat: Seat | 'spectator', sent: unknown): Promise<HostMessage<G> | undefined> {
    const { rules, schemas } = this.#game;
    const request = requestSchema.safeParse(sent).data;
    if (!request) return { type: 'rejected', problem: 'malformed' };
    if (seat === 'spectator' || !this.#isPerson(seat)) return { type: 'rejected', problem: 'notSeated' };
    if (request.type !== 'concede' && request.seq !== this.record.entries.length) {
      return { type: 'rejected', problem: 'stale' };
    }
    if (request.type === 'takeBack') return this.#takeBack(seat);
    if (rules.result(this.#live.state)) return { type: 'rejected', problem: 'gameOver' };
    if (request.type === 'concede') {
      const call = { kind: 'concede', seat } as const;
      await this.#move(
        (state, events) => rules.referee(state, call, events),
        (outcome) => ({ kind: 'call', call, ...outcome }),
      );
      return undefined;
    }
    const choice = schemas.choice.safeParse(request.choice);
    if (!choice.success) return { type: 'rejected', problem: 'malformed' };
    const reason = await this.#choose(seat, choice.data);
    return reason === undefined ? undefined : { type: 'refused', reason };
  }

  async #choose(seat: Seat, choice: G['choice']): Promise<G['reason'] | undefined> {
    const { rules } = this.#game;
    const reason = rules.refusal(this.#live.state, seat, choice);
    if (reason !== undefined) return reason;
    await this.#move(
      (state, events) => rules.apply(state, seat, choice, events),
      (outcome) => ({ kind: 'choice', seat, choice, ...outcome }),
    );
    return undefined;
  }

  async #move(
    change: (state: G['state'], events: Sink<G['event']>) => void,
    entryFor: (outcome: Outcome<G>) => Move<G>,
  ): Promise<void> {
    const { rules } = this.#game;
    const beats = new Map<Viewer, Beat<G>[]>([...this.#listeners].map(({ viewer }) => [viewer, []]));
    const { live, outcome } = advance(rules, this.#live, change, (happened, state) => {
      for (const [viewer, seen] of beats) {
        const event = rules.eventFor(happened, viewer);
        if (event !== undefined) seen.push({ event, view: rules.view(state, viewer) });
      }
    });
    await this.#append(entryFor(outcome));
    this.#live = live;
    for (const { viewer, hear } of this.#listeners) {
      hear({ type: 'update', beats: beats.get(viewer) ?? [], status: this.#status(viewer) });
    }
    this.#wakeBot();
  }

  async #takeBack(seat: Seat): Promise<HostMessage<G> | undefined> {
    const moves = standingMoves(this.record);
    const keep = takeBackPoint(this.#game.rules, moves, this.record.seats, seat);
    if (keep === undefined) return { type: 'rejected', problem: 'noTakeBack' };
    const { live } = restore(this.#game.rules, this.record, moves.slice(0, keep));
    await this.#append({ kind: 'takeBack', keep, seat });
    this.#live = live;
    for (const { viewer, hear } of this.#listeners) hear(this.#sync(viewer, { kind: 'takenBack', seat }));
    return undefined;
  }

  async #append(entry: Entry<G>): Promise<void> {
    await this.#services.store.append(this.record.entries.length, entry);
    this.record.entries.push(entry);
    this.#openingNotice = undefined;
  }

  /** A bot thinks outside the queue, so that a person can concede or take back meanwhile. */
  #wakeBot(): void {
    const { id, rules, schemas } = this.#game;
    const { state } = this.#live;
    const seat = rules.waitingOn(state).find((waiting) => !this.#isPerson(waiting));
    const bot = seat === undefined ? undefined : this.record.seats[seat]?.bot;
    if (seat === undefined || bot === undefined || this.#closed) return;
    const seq = this.record.entries.length;
    if (this.#askedAt === seq) return;
    this.#askedAt = seq;
    const request = { game: id, bot, seat, view: rules.view(state, seat), decision: rules.decision(state, seat) };
    Promise.allSettled([this.#services.runBot(request)]).then(([answer]) =>
      this.#enqueue(async () => {
        if (seq !== this.record.entries.length) return;
        this.#askedAt = undefined;
        if (answer.status === 'rejected') throw answer.reason;
        const reason = await this.#choose(seat, schemas.choice.parse(answer.value));
        if (reason !== undefined) throw new Error(`${bot} made an illegal choice: ${JSON.stringify(reason)}`);
      }),
    );
  }

  #isPerson(seat: Seat): boolean {
    const holder = this.record.seats[seat];
    return holder !== undefined && holder.bot === undefined;
  }

  #status(viewer: Viewer): Status<G> {
    const { rules } = this.#game;
    const { state } = this.#live;
    const waitingOn = rules.waitingOn(state);
    const seated = typeof viewer === 'number';
    return {
      seq: this.record.entries.length,
      view: rules.view(state, viewer),
      waitingOn,
      decision: seated && waitingOn.includes(viewer) ? rules.decision(state, viewer) : undefined,
      result: rules.result(state),
      canTakeBack: seated && takeBackPoint(rules, standingMoves(this.record), this.record.seats, viewer) !== undefined,
    };
  }

  #sync(viewer: Viewer, notice: Notice | undefined): HostMessage<G> {
    const happened = [this.record.opening, ...standingMoves(this.record)].flatMap(({ events }) => events);
    const log = happened
      .map((event) => this.#game.rules.eventFor(event, viewer))
      .filter((event) => event !== undefined);
    return { type: 'sync', seats: this.record.seats, log, status: this.#status(viewer), notice };
  }
}
