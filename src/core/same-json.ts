function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The same text whatever the order of the keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, inKeyOrder);
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function sameFields(one: Record<string, unknown>, other: Record<string, unknown>): boolean {
  return (
    Object.keys(one).every((key) => sameJson(one[key], Object.hasOwn(other, key) ? other[key] : undefined)) &&
    Object.keys(other).every((key) => Object.hasOwn(one, key) || sameJson(undefined, other[key]))
  );
}

/** For values of which one may have been through a file or a socket. */
export function sameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.findIndex((item, at) => !sameJson(item ?? null, other[at] ?? null)) < 0;
  }
  if (isPlain(one) && isPlain(other)) return sameFields(one, other);
  return canonicalJson(one) === canonicalJson(other);
}
