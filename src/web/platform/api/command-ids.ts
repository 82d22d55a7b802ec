import { newSecret } from '../../../core/deal.ts';

interface Pending {
  id: string;
  underWay?: Promise<unknown>;
  failedAt?: number;
}

/** Gives each command an id, and the same id again until it is known to have been carried out. */
export class CommandIds {
  readonly #pending = new Map<string, Pending>();
  readonly #keptMs: number;

  /** The same command, `keptMs` after it last failed, is taken for a new one. */
  constructor(keptMs = Number.POSITIVE_INFINITY) {
    this.#keptMs = keptMs;
  }

  /** A second tap while the first is under way joins it. `isRetry` says that the person was told of a failure. */
  send<T>(command: unknown, deliver: (id: string, isRetry: boolean) => Promise<T>): Promise<T> {
    const gist = JSON.stringify(command);
    const before = this.#pending.get(gist);
    if (before?.underWay) return before.underWay as Promise<T>;
    const isRetry = before?.failedAt !== undefined && performance.now() - before.failedAt < this.#keptMs;
    const id = isRetry ? before.id : newSecret();
    const underWay = deliver(id, isRetry);
    this.#pending.set(gist, { id, underWay });
    underWay.then(
      () => this.#pending.delete(gist),
      () => this.#pending.set(gist, { id, failedAt: performance.now() }),
    );
    return underWay;
  }
}
