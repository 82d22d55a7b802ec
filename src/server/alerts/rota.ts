import { ASK_EVERY_SECONDS } from '../../protocol/alerts.ts';

const secondNow = (): number => Math.floor(performance.now() / 1000);

/** Spreads its members evenly over the seconds of a lap, even if they all came at once after a restart. */
export class Rota<Member> {
  readonly #seconds = Array.from({ length: ASK_EVERY_SECONDS }, () => new Set<Member>());
  #added = 0;

  add(member: Member): void {
    this.#seconds[this.#added++ % ASK_EVERY_SECONDS]?.add(member);
  }

  delete(member: Member): void {
    for (const members of this.#seconds) members.delete(member);
  }

  /** A function that gives those whose second has come since it was last called. It runs `lag` seconds behind. */
  turns(lag = 0): () => Member[] {
    let last = secondNow();
    return () => {
      const now = secondNow();
      const passed = Math.min(now - last, ASK_EVERY_SECONDS);
      last = now;
      const at = (back: number): Member[] => [...(this.#seconds.at((now - lag - back) % ASK_EVERY_SECONDS) ?? [])];
      return Array.from({ length: passed }, (_, back) => at(back)).flat();
    };
  }
}
