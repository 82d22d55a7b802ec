// Scores the outputs of a page. Each part is a first layer, an output adds up its parts, and a second layer follows.
import type { StoredNetwork } from '../../core/learned.ts';
import { type Layout, NONE, type Page, type Sheet } from '../../core/sheet.ts';

/** The row that follows a sheet's own: a column for each first-layer unit, then the second layer's bias and score. */
const SECOND_LAYER = '(second layer)';

/** Adds `amounts[at]` times the first `units` weights of each slot. Eight sums at a time stay in registers. */
function gather(
  { weights, width }: Network,
  slots: number[],
  amounts: number[],
  from: number,
  to: number,
  into: Float64Array,
  offset: number,
  units: number,
): void {
  for (let unit = 0; unit < units; unit += 8) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let at = from; at < to; at++) {
      const row = (Math.imul(slots[at] as number, width) + unit) | 0;
      const amount = amounts[at] as number;
      a += (weights[row] as number) * amount;
      b += (weights[(row + 1) | 0] as number) * amount;
      c += (weights[(row + 2) | 0] as number) * amount;
      d += (weights[(row + 3) | 0] as number) * amount;
      e += (weights[(row + 4) | 0] as number) * amount;
      f += (weights[(row + 5) | 0] as number) * amount;
      g += (weights[(row + 6) | 0] as number) * amount;
      h += (weights[(row + 7) | 0] as number) * amount;
    }
    const sum = offset + unit;
    (into[sum] as number) += a;
    (into[sum + 1] as number) += b;
    (into[sum + 2] as number) += c;
    (into[sum + 3] as number) += d;
    (into[sum + 4] as number) += e;
    (into[sum + 5] as number) += f;
    (into[sum + 6] as number) += g;
    (into[sum + 7] as number) += h;
  }
}

export class Network {
  readonly width: number;
  readonly depth: number;
  readonly layout: Layout;
  /** `width` for each slot. A row that was never trained, such as a new card's, weighs nothing. */
  readonly weights: Float64Array;
  /** The first slot of the second layer. */
  readonly second: number;
  /** What the last page gave, `width` each: by part, by output, and by output in the second layer. Training reads them. */
  sums = new Float64Array(0);
  pooled = new Float64Array(0);
  hidden = new Float64Array(0);
  private readonly firing: number[] = [];
  private readonly strengths: number[] = [0.5];

  constructor(sheet: Sheet, { width, depth, rows }: StoredNetwork) {
    this.width = width;
    this.depth = depth;
    this.second = sheet.size;
    this.layout = new Map([...sheet.layout, [SECOND_LAYER, [sheet.size, width + 2]]]);
    this.weights = new Float64Array((sheet.size + width + 2) * width);
    for (const [name, [start, columns]] of this.layout) {
      const row = rows[name] ?? [];
      for (let at = Math.min(row.length, columns * width) - 1; at >= 0; at--)
        this.weights[start * width + at] = (row[at] as number) / 1000;
    }
  }

  /** A score for each output: the logarithm of its odds. */
  scoresOf(page: Page): number[] {
    const { width } = this;
    const { outputs, parts, starts, parents, owners, slots, amounts } = page;
    const room = Math.max(parts, outputs) * width;
    if (this.sums.length < room) {
      this.sums = new Float64Array(2 * room);
      this.pooled = new Float64Array(2 * room);
      this.hidden = new Float64Array(2 * room);
    }
    const { sums, pooled } = this;
    for (let at = outputs * width - 1; at >= 0; at--) pooled[at] = 0;
    for (let part = 0; part < parts; part++) {
      const own = part * width;
      const parent = (parents[part] as number) * width;
      for (let unit = 0; unit < width; unit++) sums[own + unit] = parent < 0 ? 0 : (sums[parent + unit] as number);
      gather(this, slots, amounts, starts[part] as number, starts[part + 1] as number, sums, own, width);
      if (owners[part] === NONE) continue;
      const pool = (owners[part] as number) * width;
      // Unit 0 goes straight to the score, so whatever is simply additive needs no other unit.
      (pooled[pool] as number) += sums[own] as number;
      for (let unit = 1; unit < width; unit++) {
        const sum = sums[own + unit] as number;
        (pooled[pool + unit] as number) += (sum + Math.abs(sum)) * 0.5;
      }
    }
    const scores: number[] = [];
    for (let output = 0; output < outputs; output++) scores.push(this.scoreOf(output * width));
    return scores;
  }

  private scoreOf(pool: number): number {
    const { width, depth, second, weights, pooled, hidden, firing, strengths } = this;
    let count = 0;
    for (let unit = 1; unit < width; unit++) {
      firing[count] = second + unit;
      strengths[count] = pooled[pool + unit] as number;
      count += Number((pooled[pool + unit] as number) > 0);
    }
    const bias = (second + width) * width;
    for (let unit = 0; unit < depth; unit++) hidden[pool + unit] = weights[bias + unit] as number;
    gather(this, firing, strengths, 0, count, hidden, pool, depth);
    let score = pooled[pool] as number;
    for (let unit = 0; unit < depth; unit++) {
      const sum = hidden[pool + unit] as number;
      score += (sum + Math.abs(sum)) * 0.5 * (weights[bias + width + unit] as number);
    }
    return score;
  }
}
