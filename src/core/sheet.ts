// What a network is shown: a position or a decision's options, as lists of features. See docs/bots.md.

/** The output of a part that only other parts inherit, and the parent of one that inherits nothing. */
export const NONE = -1;

/** Parts in order, each a run of features. Only the first `parts` of them count. */
export interface Page {
  outputs: number;
  parts: number;
  /** By part. `starts` has one more, where the last part ends. */
  starts: number[];
  parents: number[];
  owners: number[];
  /** By feature. */
  slots: number[];
  amounts: number[];
}

/** Each row's first slot and its number of columns. */
export type Layout = Map<string, [start: number, columns: number]>;

export class Sheet {
  readonly layout: Layout;
  /** Written over by each `begin`, since a search fills thousands a second. */
  readonly page: Page = { outputs: 0, parts: 0, starts: [0], parents: [], owners: [], slots: [], amounts: [0.5] };
  size = 0;
  private written = 0;

  /** It can begin with a linear model's rows, at the same slots, and so share that model's features. */
  constructor(shared?: Layout) {
    this.layout = new Map(shared);
    for (const [, columns] of this.layout.values()) this.size += columns;
  }

  /** Returns each row's first slot. Weights are stored by name, so a new row leaves the others as they were. */
  rows<Name extends string>(names: readonly Name[], columns: number, prefix = ''): Record<Name, number> {
    const startOf = (name: string): number => {
      if (this.layout.has(name)) throw new Error(`Two rows are called ${name}`);
      this.layout.set(name, [this.size, columns]);
      this.size += columns;
      return this.size - columns;
    };
    return Object.fromEntries(names.map((name) => [name, startOf(prefix + name)])) as Record<Name, number>;
  }

  /** Returns what notes a number as one of a slot for each whole step from `least` to `most`, or as the nearer end. */
  scale(name: string, least: number, most: number): (value: number) => void {
    const start = this.rows([name], most - least + 1)[name] as number;
    return (value) => this.add(start + ((Math.max(least, Math.min(most, Math.round(value))) - least) | 0), 1);
  }

  begin(outputs: number): void {
    this.page.outputs = outputs;
    this.page.parts = this.written = 0;
  }

  /** Opens a part, which has all its parent's features besides its own, and returns it. */
  part(output: number, parent = NONE): number {
    const { page } = this;
    page.owners[page.parts] = output;
    page.parents[page.parts] = parent;
    page.starts[++page.parts] = this.written;
    return page.parts - 1;
  }

  add(slot: number, amount: number): void {
    if (amount === 0) return;
    const { page } = this;
    page.slots[this.written] = slot;
    page.amounts[this.written] = amount;
    page.starts[page.parts] = ++this.written;
  }

  /** The same for two pages that a network could not tell apart, and as good as never for others. */
  fingerprint(): number {
    const { slots, amounts } = this.page;
    let sum = this.page.outputs;
    for (let at = 0; at < this.written; at++)
      sum =
        (Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) +
          Math.imul(slots[at] as number, 8191) +
          (amounts[at] as number) * 512) |
        0;
    return sum >> 1;
  }
}
