function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The same text whatever the order of the keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, inKeyOrder);
}

/** For values of which one may have been through a file or a socket. */
export function sameJson(one: unknown, other: unknown): boolean {
  return canonicalJson(one) === canonicalJson(other);
}
