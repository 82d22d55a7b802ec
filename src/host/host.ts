import { messageOf } from '../core/error-message.ts';
import type { Game } from '../core/game.ts';
import type { GameRecord, RecordEntry } from '../core/record.ts';
import type { GameTypes, Seat, Viewer } from '../core/rules.ts';
import type { Connection, Fault, HostMessage, Notice, Status } from '../protocol/messages.ts';
import { Audience, type Beats, type Hear } from './audience.ts';
import { compactEntry } from './compact-entry.ts';
import { tasksOf } from './due.ts';
import { type Act, follow, type HostState, hostStateOf, step } from './host-state.ts';
import { actOrRefusal, choiceOrRefusal, type HostRefusal } from './requests.ts';
import { type HostServices, Overtaken, Postponed, StoreUnavailable } from './services.ts';
import { logFor, noticeOf, statusFor } from './status.ts';

/** Runs one game: checks requests, stores each entry before showing it, and runs bots and deadlines. */
export class Host<G extends GameTypes> {
  readonly #services: HostServices<G>;
  readonly #audience: Audience<G>;
  /** By seat, the question that a bot is thinking about, so that it is not asked twice. */
  readonly #thinking = new Map<Seat, number>();
  readonly #now: () => number;
  #hostState: HostState<G>;
  #queue: Promise<unknown> = Promise.resolve();
  #alarm: ReturnType<typeof setTimeout> | undefined;
  #openingNotice: Notice | undefined;
  #closed = false;

  private constructor(hostState: HostState<G>, services: HostServices<G>) {
    this.#hostState = hostState;
    this.#services = services;
    this.#audience = new Audience(hostState.game.rules);
    // A host that does not share its game resumes the clocks from the record's last entry, or later.
    const dealtAt = performance.now() - Math.max(hostState.time.at, services.resumeAt ?? 0);
    this.#now = services.sharing?.now ?? (() => performance.now() - dealtAt);
  }

  /** Takes up a stored record, new or half played. Bots start to move once someone is listening. */
  static async open<G extends GameTypes>(
    game: Game<G>,
    record: GameRecord<G>,
    services: HostServices<G>,
  ): Promise<Host<G>> {
    const { hostState, keep } = hostStateOf(game, record);
    const host = new Host(hostState, services);
    if (keep !== undefined) {
      await host.#commit({ kind: 'takeBack', keep });
      host.#openingNotice = { kind: 'returnedToPosition' };
    }
    return host;
  }

  /** Milliseconds since the deal. */
  get now(): number {
    return this.#now();
  }

  get record(): GameRecord<G> {
    return this.#hostState.record;
  }

  get hostState(): HostState<G> {
    return this.#hostState;
  }

  connect(viewer: Seat | 'spectator'): Connection<G> {
    const own = new Set<Hear<G>>();
    return {
      viewer,
      subscribe: (hear) => {
        const stop = this.listen(viewer, hear);
        own.add(hear);
        return () => {
          own.delete(hear);
          stop();
        };
      },
      send: (request) => {
        this.request(viewer, request).then((refusal) => {
          if (refusal && !this.#closed) for (const hear of own) hear(refusal);
        });
      },
    };
  }

  /** The first message is a `sync`. Returns the way to stop listening. */
  listen(viewer: Viewer, hear: Hear<G>): () => void {
    let leave: (() => void) | undefined;
    let stopped = false;
    // Queued, so that nobody joins between a move's beats being gathered and being sent.
    this.#enqueue(async () => {
      if (stopped) return;
      leave ??= this.#audience.join(viewer, hear);
      hear(this.#sync(viewer, this.#openingNotice));
      if (!this.#services.sharing) await this.#work();
    });
    return () => {
      stopped = true;
      leave?.();
    };
  }

  /** Resolves with nothing only once the request is stored. `onStored` is called just before the listeners hear of it. */
  request(seat: Seat | 'spectator', sent: unknown, onStored?: () => void): Promise<HostRefusal<G> | Fault | undefined> {
    const { sharing } = this.#services;
    return this.#inTurn(async () => {
      await this.#meetDeadlines();
      const verdict = actOrRefusal(this.#hostState, seat, sent, sharing?.patience);
      if ('type' in verdict) {
        // The sender may have seen an entry that this host has not.
        if (sharing && 'problem' in verdict && verdict.problem === 'stale' && (await this.#isBehind())) {
          throw new Overtaken();
        }
        return verdict;
      }
      await this.#commit(verdict, onStored);
      await this.#workOn();
      return undefined;
    }).catch((error) => this.#faultOf(error));
  }

  /** For actions that the server takes itself, such as a claim. Resolves with whether `rule` returned one. */
  async intervene(rule: (hostState: HostState<G>) => Act<G> | undefined): Promise<boolean> {
    const done = await this.#inTurn(async () => {
      const act = rule(this.#hostState);
      if (!act) return false;
      await this.#commit(act);
      await this.#workOn();
      return true;
    }).catch((error) => {
      if (this.#services.sharing && error instanceof StoreUnavailable) throw error;
      this.#report(error);
    });
    return done === true;
  }

  /** Takes in what other hosts have stored. */
  catchUp(): Promise<void> {
    return this.#enqueue(() => this.#catchUp());
  }

  /** Acts on the deadlines that have passed, and asks the bots whose turn it is. */
  work(): Promise<void> {
    return this.#enqueue(() => this.#work());
  }

  /** Stops the bots and the clocks, and ignores further requests. Resolves once nothing is being stored. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#audience.dismiss();
    clearTimeout(this.#alarm);
    await this.#queue;
  }

  /** If another host stored an entry first, the job runs again on the newer game. */
  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      if (this.#closed) throw new StoreUnavailable('This game has been closed.');
      const seq = this.record.entries.length;
      try {
        return await job();
      } catch (error) {
        if (error instanceof Overtaken) await this.#catchUp();
        if (error instanceof Overtaken && this.record.entries.length > seq) return attempt();
        throw error;
      }
    };
    const done = this.#queue.then(attempt);
    // The caller is given the failure. The queue only needs to go on.
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  /** For a job that nobody waits on, whose fault goes to the listeners. */
  #enqueue(job: () => Promise<void>): Promise<void> {
    return this.#inTurn(job).catch((error) => this.#report(error));
  }

  #faultOf(error: unknown): Fault {
    const { sharing } = this.#services;
    if (!sharing) return { type: 'fault', message: messageOf(error) };
    if (error instanceof Postponed) return { type: 'fault', temporary: true };
    if (!this.#closed) sharing.report(error);
    return { type: 'fault', ...(error instanceof StoreUnavailable && { temporary: true }) };
  }

  /** Work that failed because the store was down falls due again, so the players need not hear of it. */
  #report(error: unknown): void {
    const fault = this.#faultOf(error);
    if (!fault.temporary) this.#audience.tell(() => fault);
  }

  async #commit(act: Act<G>, onStored?: () => void): Promise<void> {
    const { beats, watch } = this.#audience.watch();
    const { hostState, entry } = step(this.#hostState, act, this.#now(), watch);
    const seq = this.record.entries.length;
    const text = await this.#services.store.append(seq, entry, hostState);
    if (typeof text === 'string') hostState.record.entries[seq] = compactEntry(entry, text);
    onStored?.();
    this.#show(hostState, entry, beats);
  }

  async #isBehind(): Promise<boolean> {
    return Boolean((await this.#services.sharing?.entriesFrom(this.record.entries.length))?.length);
  }

  async #catchUp(): Promise<void> {
    const { sharing, store } = this.#services;
    for (const entry of (await (sharing ?? store).entriesFrom?.(this.record.entries.length)) ?? []) {
      const { beats, watch } = this.#audience.watch();
      const { game, record } = this.#hostState;
      const followed = follow(this.#hostState, entry, watch);
      if (followed) this.#show(followed, entry, beats);
      else this.#show(hostStateOf(game, { ...record, entries: [...record.entries, entry] }).hostState, entry);
    }
  }

  /** Without beats, or when the game went backwards, everyone starts again from a `sync`. */
  #show(hostState: HostState<G>, entry: RecordEntry<G>, beats?: Beats<G>): void {
    this.#hostState = hostState;
    this.#openingNotice = undefined;
    const notice = noticeOf(entry);
    this.#audience.tell((viewer) =>
      !beats || entry.kind === 'takeBack'
        ? this.#sync(viewer, notice)
        : { type: 'update', beats: beats.get(viewer) ?? [], status: this.#status(viewer), notice },
    );
  }

  async #meetDeadlines(): Promise<void> {
    const task = tasksOf(this.#hostState, this.#services.sharing?.patience).find((each) => 'act' in each);
    if (!task || task.at > this.#now() || this.#closed) return;
    await this.#commit(task.act);
    await this.#work();
  }

  async #work(): Promise<void> {
    await this.#meetDeadlines();
    if (this.#closed) return;
    const { sharing } = this.#services;
    const tasks = tasksOf(this.#hostState, sharing?.patience);
    const now = this.#now();
    for (const task of tasks) if ('bot' in task && task.at <= Math.ceil(now)) this.#askBot(task.seat, task.bot);
    const next = tasks.find((task) => 'act' in task || task.at > Math.ceil(now));
    clearTimeout(this.#alarm);
    if (next && !sharing) this.#alarm = setTimeout(() => this.work(), Math.ceil(next.at - now));
  }

  /** Runs after a request is stored. A failure here must not undo or repeat that request, or report it as failed. */
  #workOn(): Promise<void> {
    return this.#work().catch((error) => {
      if (error instanceof Overtaken) void this.work();
      else this.#report(error);
    });
  }

  /** A bot thinks outside the queue, so that a person can concede or take back meanwhile. */
  #askBot(seat: Seat, bot: string): void {
    const { game, live, askedAt } = this.#hostState;
    const question = askedAt[seat] ?? 0;
    if (this.#thinking.get(seat) === question) return;
    this.#thinking.set(seat, question);
    const view = game.rules.view(live.state, seat);
    const request = { game: game.id, bot, seat, view, decision: game.rules.decision(live.state, seat) };
    Promise.allSettled([this.#services.runBot(request)]).then(([answer]) =>
      this.#enqueue(async () => {
        if (this.#thinking.get(seat) === question) this.#thinking.delete(seat);
        await this.#meetDeadlines();
        if (!this.#awaitsBot(seat, question)) return;
        if (answer.status === 'rejected') throw answer.reason;
        const verdict = choiceOrRefusal(this.#hostState, seat, answer.value);
        if ('type' in verdict) throw new Error(`${bot} made an illegal choice: ${JSON.stringify(verdict)}`);
        await this.#commit(verdict);
        await this.#work();
      }),
    );
  }

  #awaitsBot(seat: Seat, question: number): boolean {
    const isDue = tasksOf(this.#hostState).some(
      (task) => 'bot' in task && task.seat === seat && task.at <= Math.ceil(this.#now()),
    );
    return isDue && this.#hostState.askedAt[seat] === question;
  }

  #status(viewer: Viewer): Status<G> {
    const view = this.#audience.viewOf(this.#hostState.live, viewer);
    return statusFor(this.#hostState, viewer, this.#now(), this.#services.sharing?.patience, view);
  }

  #sync(viewer: Viewer, notice: Notice | undefined): HostMessage<G> {
    const log = logFor(this.#hostState, viewer);
    return { type: 'sync', seats: this.record.seats, log, status: this.#status(viewer), notice };
  }
}
