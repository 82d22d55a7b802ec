// Moves a network's weights against their gradient, by Adam (Kingma and Ba, 2015).
import type { Network } from '../../src/bots/sage/network.ts';
import type { StoredNetwork } from '../../src/core/learned.ts';
import type { Random } from '../../src/core/random.ts';
import { NONE, type Page } from '../../src/core/sheet.ts';

const MOMENTUM = 0.9;
const MEMORY = 0.995;
/** Weights fade by this share of the rate, so that a rare card's row holds little noise. */
const FADING = 0.02;

export function copyOf({ outputs, parts, starts, parents, owners, slots, amounts }: Page): Page {
  const features = starts[parts];
  return {
    outputs,
    parts,
    starts: starts.slice(0, parts + 1),
    parents: parents.slice(0, parts),
    owners: owners.slice(0, parts),
    slots: slots.slice(0, features),
    amounts: amounts.slice(0, features),
  };
}

export class Learner {
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;
  /** By slot: whether this batch has used it. */
  private readonly touched: Uint8Array;
  private bySum = new Float64Array(0);
  private byPool = new Float64Array(0);
  private readonly byHidden: Float64Array;
  private steps = 0;

  constructor(readonly network: Network) {
    const { length } = network.weights;
    this.gradient = new Float64Array(length);
    this.mean = new Float64Array(length);
    this.square = new Float64Array(length);
    this.touched = new Uint8Array(length / network.width);
    this.byHidden = new Float64Array(network.depth);
  }

  /** Units that begin alike would stay alike. */
  scatter(random: Random): void {
    const { weights, width, depth, second } = this.network;
    for (let at = 0; at < weights.length; at++) {
      const spread = at < second * width ? 0.1 * Number(at % width > 0) : 0.25 * Number(at % width < depth);
      weights[at] = (random.below(2001) / 1000 - 1) * spread;
    }
  }

  /** Adds one page's gradient. `slopes` gives that of the loss in each score. */
  learn(page: Page, slopes: (scores: number[]) => number[]): void {
    const { network, gradient, touched } = this;
    const { width } = network;
    const bySlope = slopes(network.scoresOf(page));
    const { sums } = network;
    if (this.bySum.length < sums.length) {
      this.bySum = new Float64Array(sums.length);
      this.byPool = new Float64Array(sums.length);
    }
    const { bySum, byPool } = this;
    for (const [output, slope] of bySlope.entries()) this.throughSecondLayer(output * width, slope);
    bySum.fill(0, 0, page.parts * width);
    const { starts, slots, amounts } = page;
    for (let part = page.parts - 1; part >= 0; part--) {
      const own = part * width;
      const pool = (page.owners[part] as number) * width;
      const parent = (page.parents[part] as number) * width;
      const isPooled = page.owners[part] !== NONE;
      const from = starts[part] as number;
      const to = starts[part + 1] as number;
      for (let at = from; at < to; at++) touched[slots[at] as number] = 1;
      for (let unit = 0; unit < width; unit++) {
        const fires = isPooled && (unit === 0 || (sums[own + unit] as number) > 0);
        const slope = (bySum[own + unit] as number) + (fires ? (byPool[pool + unit] as number) : 0);
        if (slope === 0) continue;
        if (parent >= 0) (bySum[parent + unit] as number) += slope;
        for (let at = from; at < to; at++)
          (gradient[(Math.imul(slots[at] as number, width) + unit) | 0] as number) += slope * (amounts[at] as number);
      }
    }
  }

  private throughSecondLayer(pool: number, slope: number): void {
    const { gradient, byPool, byHidden } = this;
    const { weights, width, depth, second, pooled, hidden } = this.network;
    const bias = (second + width) * width;
    for (let unit = 0; unit < depth; unit++) {
      const sum = Math.max(0, hidden[pool + unit] as number);
      (gradient[bias + width + unit] as number) += slope * sum;
      byHidden[unit] = sum > 0 ? slope * (weights[bias + width + unit] as number) : 0;
      (gradient[bias + unit] as number) += byHidden[unit] as number;
    }
    byPool[pool] = slope;
    for (let input = 1; input < width; input++) {
      const strength = pooled[pool + input] as number;
      const row = (second + input) * width;
      let back = 0;
      for (let unit = 0; strength > 0 && unit < depth; unit++) {
        (gradient[row + unit] as number) += (byHidden[unit] as number) * strength;
        back += (byHidden[unit] as number) * (weights[row + unit] as number);
      }
      byPool[pool + input] = back;
    }
  }

  /** Ends a batch. Only the rows that it used move. */
  step(rate: number): void {
    const { gradient, mean, square, touched } = this;
    const { weights, width, second } = this.network;
    // The averages begin empty, so the first steps are kept small.
    const pace = rate * Math.min(1, ++this.steps / 200);
    touched.fill(1, second);
    for (let slot = 0; slot < touched.length; slot++) {
      if (touched[slot] === 0) continue;
      touched[slot] = 0;
      for (let at = slot * width, end = at + width; at < end; at++) {
        const slope = gradient[at] as number;
        const first = MOMENTUM * (mean[at] as number) + (1 - MOMENTUM) * slope + 1e-20;
        const second = MEMORY * (square[at] as number) + (1 - MEMORY) * slope * slope + 1e-20;
        mean[at] = first;
        square[at] = second;
        gradient[at] = 0;
        (weights[at] as number) -= pace * (first / (Math.sqrt(second) + 0.01) + FADING * (weights[at] as number));
      }
    }
  }

  stored(): StoredNetwork {
    const { weights, width, depth, layout } = this.network;
    const rowOf = (start: number, columns: number): number[] =>
      Array.from(weights.subarray(start * width, (start + columns) * width), (weight) => Math.round(weight * 1000));
    return { width, depth, rows: Object.fromEntries([...layout].map(([name, row]) => [name, rowOf(...row)])) };
  }
}
