// JSON Patches between game data. Not the library's `createPatch`: its shortest edit of a list takes time by the
// square, which was most of what a move cost a server.
import type { Operation } from 'rfc6902';

type Tree = Record<string, unknown>;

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

/** Changes only what lies between the two lists' common ends. */
function changeList(before: unknown[], after: unknown[], path: string, patch: Operation[]): void {
  let start = 0;
  let oldEnd = before.length;
  let newEnd = after.length;
  while (start < oldEnd && start < newEnd && isSame(before[start], after[start])) start++;
  while (start < oldEnd && start < newEnd && isSame(before[oldEnd - 1], after[newEnd - 1])) {
    oldEnd--;
    newEnd--;
  }
  for (let index = start; index < Math.max(oldEnd, newEnd); index++) {
    if (index >= newEnd) patch.push({ op: 'remove', path: `${path}/${newEnd}` });
    else if (index >= oldEnd) patch.push({ op: 'add', path: `${path}/${index}`, value: after[index] });
    else if (!isSame(before[index], after[index])) change(before[index], after[index], `${path}/${index}`, patch);
  }
}

function changeObject(before: Tree, after: Tree, path: string, patch: Operation[]): void {
  const at = (key: string): string => `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  for (const key in before) {
    if (before[key] !== undefined && after[key] === undefined) patch.push({ op: 'remove', path: at(key) });
  }
  for (const key in after) {
    if (after[key] === undefined || isSame(before[key], after[key])) continue;
    if (before[key] === undefined) patch.push({ op: 'add', path: at(key), value: after[key] });
    else change(before[key], after[key], at(key), patch);
  }
}

function change(before: unknown, after: unknown, path: string, patch: Operation[]): void {
  if (!isTree(before) || !isTree(after) || Array.isArray(before) !== Array.isArray(after)) {
    patch.push({ op: 'replace', path, value: after });
  } else if (Array.isArray(before) && Array.isArray(after)) changeList(before, after, path, patch);
  else changeObject(before, after, path, patch);
}

export function patchBetween(before: object, after: object): Operation[] {
  const patch: Operation[] = [];
  change(before, after, '', patch);
  return patch;
}
