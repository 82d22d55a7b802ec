export type Lookup<T> = Record<string, T | undefined>;

/**
 * The engines look cards up more than they do anything else, and an object is a third quicker at it than a Map.
 * It has no prototype, so an id such as `constructor` finds nothing.
 */
export function lookupOf<T>(entries: readonly (readonly [string, T])[]): Lookup<T> {
  return Object.assign(Object.create(null), Object.fromEntries(entries));
}
