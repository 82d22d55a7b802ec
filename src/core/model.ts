// Weighted sums of features, which is all that the bots below `sage` learn. bench/tune.ts fits the weights.
import type { Layout, Sheet } from './sheet.ts';

/** A row of weights for each feature or card, in thousandths. What a column stands for is up to the row's user. */
export type Weights = Record<string, number[]>;

/** The slots and amounts that went into one sum. */
export interface Trace {
  slots: number[];
  amounts: number[];
  total: number;
}

export class Model {
  readonly weights: number[] = [];
  readonly layout: Layout = new Map();
  /** While this is set, features go to it instead. */
  copy: Sheet | undefined = undefined;
  private total = 0;
  private traces: Trace[] | undefined;
  private trace: Trace | undefined;

  constructor(private readonly stored: Weights) {}

  /** Returns each row's first slot. A row that was never fitted, such as a new card's, weighs nothing. */
  rows<Name extends string>(names: readonly Name[], columns: number): Record<Name, number> {
    for (const name of names) {
      if (this.layout.has(name)) throw new Error(`Two rows are called ${name}`);
      this.layout.set(name, [this.weights.length, columns]);
      for (let column = 0; column < columns; column++) this.weights.push((this.stored[name]?.[column] ?? 0) / 1000);
    }
    return Object.fromEntries(names.map((name) => [name, this.layout.get(name)?.[0]])) as Record<Name, number>;
  }

  add(slot: number, amount: number): void {
    if (this.copy) {
      this.copy.add(slot, amount);
      return;
    }
    this.total += (this.weights[slot] as number) * amount;
    if (this.trace && amount !== 0) {
      this.trace.slots.push(slot);
      this.trace.amounts.push(amount);
    }
  }

  /** Ends the sum under way, and returns it. */
  sum(): number {
    const { total, trace } = this;
    this.total = 0;
    if (trace) {
      trace.total = total;
      this.traces?.push(trace);
      this.trace = { slots: [], amounts: [], total: 0 };
    }
    return total;
  }

  /** What went into each sum that `work` makes. */
  traced(work: () => void): Trace[] {
    const traces: Trace[] = [];
    this.traces = traces;
    this.trace = { slots: [], amounts: [], total: 0 };
    work();
    this.traces = this.trace = undefined;
    return traces;
  }
}

/** Turns scores, which are logarithms of odds, into chances that add up to 1. */
export function chancesOf(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** An S-curve from -1 to 1, several times quicker than `Math.tanh`. */
export function squash(value: number): number {
  return value / Math.sqrt(1 + value * value);
}
