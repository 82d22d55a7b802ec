// How one piece of game data differs from another. A library's shortest edit of a list would take quadratic time.

export type Tree = Record<string, unknown>;

/**
 * A plain value replaces the old one, as does an object or a list alone in brackets, and empty brackets remove a key.
 * Anything longer is edits: keys or indexes, each followed by its change. Lists are far quicker than objects to build
 * and to write out.
 */
export type Change = string | number | boolean | null | unknown[];

/** The key of a list's last edit, if it grows or shrinks. A `Splice` follows it. */
export const SPLICE = -1;
export type Splice = [start: number, removed: number, ...added: unknown[]];

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

export const isEdits = (change: Change): change is unknown[] => Array.isArray(change) && change.length > 1;

export function eachEdit(edits: unknown[], visit: (key: string | number, change: Change) => void): void {
  for (let at = 0; at < edits.length; at += 2) visit(edits[at] as string | number, edits[at + 1] as Change);
}

function withEdit(edits: unknown[] | undefined, key: string | number, change: Change): unknown[] {
  if (!edits) return [key, change];
  edits.push(key, change);
  return edits;
}

/** The value that a change other than edits leaves. */
export const replacementIn = (change: Change): unknown => (Array.isArray(change) ? change[0] : change);

function replacing(value: unknown): Change {
  if (value === undefined) return [];
  return isTree(value) ? [value] : (value as Change);
}

/** As JSON: a key whose value is undefined is absent. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isTree(one) || !isTree(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one)) {
    if (one.length !== other.length) return false;
    for (let index = 0; index < one.length; index++) if (!isSame(one[index], other[index])) return false;
    return true;
  }
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

/** When its length has changed, only what lies between the two lists' common ends is compared. */
function listEdits(before: unknown[], after: unknown[]): unknown[] | undefined {
  let start = 0;
  let oldEnd = before.length;
  let newEnd = after.length;
  if (oldEnd !== newEnd) {
    while (start < oldEnd && start < newEnd && isSame(before[start], after[start])) start++;
    while (start < oldEnd && start < newEnd && isSame(before[oldEnd - 1], after[newEnd - 1])) {
      oldEnd--;
      newEnd--;
    }
  }
  const end = Math.min(oldEnd, newEnd);
  let edits: unknown[] | undefined;
  for (let index = start; index < end; index++) {
    if (before[index] === after[index]) continue;
    const change = changeBetween(before[index], after[index]);
    if (change !== undefined) edits = withEdit(edits, index, change);
  }
  return oldEnd === newEnd ? edits : withEdit(edits, SPLICE, [end, oldEnd - end, ...after.slice(end, newEnd)]);
}

/** Reads by place where it can, since looking keys up in objects of every shape is what a comparison spends its time on. */
function objectEdits(before: Tree, after: Tree): unknown[] | undefined {
  const oldKeys = Object.keys(before);
  const oldValues = Object.values(before);
  const keys = Object.keys(after);
  const values = Object.values(after);
  let edits: unknown[] | undefined;
  let inPlace = 0;
  for (let place = 0; place < keys.length; place++) {
    const key = keys[place] as string;
    const isInPlace = key === oldKeys[place];
    if (isInPlace) inPlace++;
    const was = isInPlace ? oldValues[place] : before[key];
    if (was === values[place]) continue;
    const change = changeBetween(was, values[place]);
    if (change !== undefined) edits = withEdit(edits, key, change);
  }
  if (inPlace === oldKeys.length) return edits;
  for (const key of oldKeys) {
    if (before[key] !== undefined && !Object.hasOwn(after, key)) edits = withEdit(edits, key, []);
  }
  return edits;
}

/** Undefined if they are alike. Parts that the two share cost nothing to compare. */
export function changeBetween(before: unknown, after: unknown): Change | undefined {
  if (before === after) return undefined;
  if (!isTree(before) || !isTree(after)) return replacing(after);
  if (Array.isArray(before)) return Array.isArray(after) ? listEdits(before, after) : replacing(after);
  return Array.isArray(after) ? replacing(after) : objectEdits(before, after);
}

/** Leaves `before` as it was, and shares with it all that has not changed. */
export function changed(before: unknown, change: Change | undefined): unknown {
  if (change === undefined) return before;
  if (!isEdits(change)) return replacementIn(change);
  const after = Array.isArray(before) ? [...before] : { ...(before as Tree) };
  eachEdit(change, (key, part) => {
    if (key === SPLICE && Array.isArray(after)) return void after.splice(...(part as Splice));
    const value = changed(Reflect.get(after, key), part);
    if (value === undefined) Reflect.deleteProperty(after, key);
    else Reflect.set(after, key, value);
  });
  return after;
}
