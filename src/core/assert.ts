/** For values that the rules guarantee. A miss is a bug, and must not pass quietly. */
export function present<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
