// How one piece of game data differs from another. A library's shortest edit of a list would take quadratic time.

type Plain = string | number | boolean | null;
export type Tree = Record<string, unknown>;

/** As `Array.prototype.splice` takes them. */
export type Splice = [start: number, removed: number, ...added: unknown[]];

/** By key or index. A list that grows or shrinks also has `SPLICE`, which is made last. */
export interface Edits {
  [key: string]: Change | Splice;
}

/** A plain value replaces the old one, as does an object or a list in brackets. Empty brackets remove a key. */
export type Change = Plain | [] | [whole: unknown] | Edits;

export const SPLICE = '_';

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

export const isEdits = (change: Change | Splice): change is Edits => isTree(change) && !Array.isArray(change);

/** The value that a change other than edits leaves. */
export const replacementIn = (change: Change | Splice): unknown => (Array.isArray(change) ? change[0] : change);

const replacing = (value: unknown): Change => (isTree(value) ? [value] : (value as Plain));

/** As JSON: a key whose value is undefined is absent. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isTree(one) || !isTree(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one)) return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

/** When its length has changed, only what lies between the two lists' common ends is compared. */
function listEdits(before: unknown[], after: unknown[]): Edits | undefined {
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
  let edits: Edits | undefined;
  for (let index = start; index < end; index++) {
    const change = changeBetween(before[index], after[index]);
    if (change === undefined) continue;
    edits ??= {};
    edits[index] = change;
  }
  if (oldEnd === newEnd) return edits;
  edits ??= {};
  edits[SPLICE] = [end, oldEnd - end, ...after.slice(end, newEnd)];
  return edits;
}

function objectEdits(before: Tree, after: Tree): Edits | undefined {
  let edits: Edits | undefined;
  let kept = 0;
  for (const key in after) {
    const value = after[key];
    if (value === undefined) continue;
    const was = before[key];
    if (was !== undefined) kept++;
    const change = changeBetween(was, value);
    if (change === undefined) continue;
    edits ??= {};
    edits[key] = change;
  }
  for (const key in before) if (before[key] !== undefined) kept--;
  if (kept === 0) return edits;
  edits ??= {};
  for (const key in before) if (before[key] !== undefined && after[key] === undefined) edits[key] = [];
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
export function changed(before: unknown, change: Change | Splice | undefined): unknown {
  if (change === undefined) return before;
  if (!isEdits(change)) return replacementIn(change);
  if (Array.isArray(before)) {
    const list = before.map((item, index) => changed(item, change[index]));
    if (SPLICE in change) list.splice(...(change[SPLICE] as Splice));
    return list;
  }
  const after = { ...(before as Tree) };
  for (const key in change) {
    after[key] = changed(after[key], change[key]);
    if (after[key] === undefined) delete after[key];
  }
  return after;
}
