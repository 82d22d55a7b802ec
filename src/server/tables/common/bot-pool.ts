import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { BotRequest } from '../../../bots/answer.ts';
import { TIMES } from './limits.ts';

/** Whom a bot's answer is for: a table, and the person whose share of the threads it uses. */
export interface BotAsker {
  person: string;
  table: string;
}

/** `crowd` is how many people each thread is serving just now. */
export type PooledRequest = BotRequest & { crowd: number };

interface Share {
  /** By table, next first. */
  waiting: Map<string, ((release: () => void) => void)[]>;
  /** How many threads it has now. */
  thinking: number;
}

function moveToBack<Value>(line: Map<string, Value>, key: string, value: Value, stays: boolean): void {
  line.delete(key);
  if (stays) line.set(key, value);
}

/**
 * People take turns at the threads, and so do each person's tables. One more thread is kept for whoever waits at a
 * single table, since a turn of many decisions would otherwise wait for someone else's search before each.
 */
export class BotPool {
  readonly #pool: Piscina;
  readonly #threads: number;
  readonly #answerMs: number;
  /** By person, next first. */
  readonly #shares = new Map<string, Share>();
  #busy = 0;
  #isSpareBusy = false;
  #isClosed = false;

  /** A pool leaves one core for the sockets, and starts no thread until a bot must move. */
  constructor(filename: string, threads = Math.max(1, availableParallelism() - 1), answerMs = TIMES.botAnswer) {
    this.#pool = new Piscina({ filename, minThreads: 0, maxThreads: threads + 1, idleTimeout: 10 * TIMES.botAnswer });
    this.#threads = threads;
    this.#answerMs = answerMs;
  }

  async run(request: BotRequest, asker: BotAsker): Promise<unknown> {
    const release = await this.#takeThread(asker);
    try {
      const crowd = Math.ceil(this.#shares.size / (this.#threads + 1));
      return await this.#pool.run({ ...request, crowd }, { signal: AbortSignal.timeout(this.#answerMs) });
    } finally {
      release();
    }
  }

  /** Requests that are still waiting are dropped: their games ask again when next opened. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }

  #takeThread({ person, table }: BotAsker): Promise<() => void> {
    const share: Share = this.#shares.get(person) ?? { waiting: new Map(), thinking: 0 };
    this.#shares.set(person, share);
    return new Promise((start) => {
      share.waiting.set(table, [...(share.waiting.get(table) ?? []), start]);
      this.#handOut();
    });
  }

  #handOut(): void {
    for (const [person, share] of this.#shares) {
      const isSpare = this.#busy >= this.#threads;
      if (this.#isClosed || (isSpare && this.#isSpareBusy)) return;
      const [table, starts] = share.waiting.entries().next().value ?? [];
      if (table === undefined || !starts || (isSpare && (share.thinking > 0 || share.waiting.size > 1))) continue;
      const occupy = (change: 1 | -1): void => {
        share.thinking += change;
        if (isSpare) this.#isSpareBusy = change > 0;
        else this.#busy += change;
        moveToBack(this.#shares, person, share, share.thinking + share.waiting.size > 0);
      };
      const start = starts.shift();
      moveToBack(share.waiting, table, starts, starts.length > 0);
      occupy(1);
      start?.(() => {
        occupy(-1);
        this.#handOut();
      });
    }
  }
}

export type Bots = Pick<BotPool, 'run' | 'close'>;

/**
 * Sage thinks many times as long as the others, so it has threads of its own and they never queue behind it. With both
 * pools full, bots share every core with the sockets.
 */
export function botPools(filename: string, threads?: number): Bots {
  const [sages, others] = [new BotPool(filename, threads), new BotPool(filename, threads)];
  return {
    run: (request, asker) => (request.bot === 'sage' ? sages : others).run(request, asker),
    close: async () => void (await Promise.all([sages.close(), others.close()])),
  };
}
