// JSON Patches between game data. The library's `createPatch` is too slow: it takes quadratic time on lists.
import type { Operation } from 'rfc6902';

type Tree = Record<string, unknown>;

const ESCAPED = /[~/]/;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** As JSON: a key whose value is undefined is absent. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isTree(one) || !isTree(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one)) return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

/** `keys` lead to the value being compared. They become a path only when something has changed. */
interface Walk {
  keys: (string | number)[];
  patch: Operation[];
}

function pathTo({ keys }: Walk, last: string | number): string {
  let path = '';
  for (const key of [...keys, last]) {
    path += `/${typeof key === 'number' || !ESCAPED.test(key) ? key : key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  }
  return path;
}

/** When its length has changed, only what lies between the two lists' common ends is compared. */
function changeList(before: unknown[], after: unknown[], walk: Walk): void {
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
  for (let index = start; index < oldEnd || index < newEnd; index++) {
    if (index >= newEnd) walk.patch.push({ op: 'remove', path: pathTo(walk, newEnd) });
    else if (index >= oldEnd) walk.patch.push({ op: 'add', path: pathTo(walk, index), value: after[index] });
    else if (before[index] !== after[index]) change(before[index], after[index], index, walk);
  }
}

function changeObject(before: Tree, after: Tree, walk: Walk): void {
  let kept = 0;
  for (const key in after) {
    const was = before[key];
    const value = after[key];
    if (value === undefined) continue;
    if (was === undefined) walk.patch.push({ op: 'add', path: pathTo(walk, key), value });
    else {
      kept++;
      if (was !== value) change(was, value, key, walk);
    }
  }
  if (kept === Object.keys(before).length) return;
  for (const key in before) {
    if (before[key] !== undefined && after[key] === undefined)
      walk.patch.push({ op: 'remove', path: pathTo(walk, key) });
  }
}

function change(before: unknown, after: unknown, key: string | number, walk: Walk): void {
  if (!isTree(before) || !isTree(after) || Array.isArray(before) !== Array.isArray(after)) {
    walk.patch.push({ op: 'replace', path: pathTo(walk, key), value: after });
    return;
  }
  walk.keys.push(key);
  if (Array.isArray(before) && Array.isArray(after)) changeList(before, after, walk);
  else changeObject(before, after, walk);
  walk.keys.pop();
}

export function patchBetween(before: object, after: object): Operation[] {
  const walk: Walk = { keys: [], patch: [] };
  changeObject(before as Tree, after as Tree, walk);
  return walk.patch;
}
