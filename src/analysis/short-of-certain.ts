const LEAST_CHANCE = 0.002;

/** No number of playouts makes a result certain. */
export function shortOfCertain(chance: number): number {
  return Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chance));
}
