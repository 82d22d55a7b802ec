import type { Random } from '../src/core/random.ts';

/** An index, drawn by these chances. */
export function draw(chances: number[], random: Random): number {
  let left = random.below(2 ** 30) / 2 ** 30;
  let index = 0;
  for (; index < chances.length - 1 && left >= (chances[index] as number); index++) left -= chances[index] as number;
  return index;
}
