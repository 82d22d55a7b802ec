// Least squares over a Model's weights, gathered a row at a time.
import { chancesOf, type Model, type Trace } from '../src/core/model.ts';

/** A sparse vector, its slots in rising order. */
export interface Row {
  slots: number[];
  amounts: number[];
}

const SOLVER_ROUNDS = 70;

function dot(one: Float64Array, other: Float64Array): number {
  return one.reduce((sum, each, slot) => sum + each * (other[slot] as number), 0);
}

function plus(one: Float64Array, other: Float64Array, times: number): Float64Array {
  return one.map((each, slot) => each + times * (other[slot] as number));
}

export class Fit {
  private readonly size: number;
  /** The lower triangle of the sum of each row times itself. */
  private readonly squares: Float64Array;
  private readonly pull: Float64Array;
  private readonly scratch: Float64Array;

  constructor(readonly model: Model) {
    this.size = model.weights.length;
    this.squares = new Float64Array(this.size * this.size);
    this.pull = new Float64Array(this.size);
    this.scratch = new Float64Array(this.size);
  }

  /** How the logarithm of one sum's chance among these changes with each weight. */
  slope(traces: Trace[], chosen: number): Row {
    const { scratch } = this;
    const touched: number[] = [];
    chancesOf(traces.map(({ total }) => total)).forEach((chance, index) => {
      const factor = Number(index === chosen) - chance;
      if (Math.abs(factor) < 1e-3) return;
      const { slots, amounts } = traces[index] as Trace;
      for (let term = 0; term < slots.length; term++) {
        const slot = slots[term] as number;
        if (scratch[slot] === 0) touched.push(slot);
        (scratch[slot] as number) += factor * (amounts[term] as number);
      }
    });
    const row: Row = { slots: [], amounts: [] };
    for (const slot of Uint16Array.from(touched).sort()) {
      if (scratch[slot] === 0) continue;
      row.slots.push(slot);
      row.amounts.push(scratch[slot] as number);
      scratch[slot] = 0;
    }
    return row;
  }

  add({ slots, amounts }: Row, weight: number, pull: number): void {
    const { squares, size } = this;
    for (let one = 0; one < slots.length; one++) {
      const [slot, amount] = [slots[one] as number, amounts[one] as number];
      (this.pull[slot] as number) += pull * amount;
      for (let other = 0; other <= one; other++)
        (squares[slot * size + (slots[other] as number)] as number) += weight * amount * (amounts[other] as number);
    }
  }

  private times(vector: Float64Array, ridge: number): Float64Array {
    const { size, squares } = this;
    const product = new Float64Array(size);
    for (let row = 0; row < size; row++) {
      const own = vector[row] as number;
      let sum = ((squares[row * size + row] as number) + ridge) * own;
      for (let column = 0; column < row; column++) {
        const square = squares[row * size + column] as number;
        sum += square * (vector[column] as number);
        (product[column] as number) += square * own;
      }
      product[row] = sum;
    }
    return product;
  }

  /**
   * The change of weights that best explains the pulls, by conjugate gradients. `ridge` holds back what the rows say
   * little about, and `shrink` pulls it towards 0. Afterwards the rows so far count only `kept` as much.
   */
  solve(ridge: number, shrink: number, kept: number): Float64Array {
    const { size, squares, pull, model } = this;
    const scaled = (vector: Float64Array): Float64Array =>
      vector.map((each, slot) => each / ((squares[slot * size + slot] as number) + ridge));
    let step: Float64Array = new Float64Array(size);
    let rest = plus(pull, Float64Array.from(model.weights), -shrink);
    let direction = scaled(rest);
    for (let round = 0; round < SOLVER_ROUNDS; round++) {
      const before = dot(rest, scaled(rest));
      const bent = this.times(direction, ridge);
      const length = before / dot(direction, bent);
      step = plus(step, direction, length);
      rest = plus(rest, bent, -length);
      direction = plus(scaled(rest), direction, dot(rest, scaled(rest)) / before);
    }
    pull.fill(0);
    for (let index = 0; index < squares.length; index++) (squares[index] as number) *= kept;
    return step;
  }
}
