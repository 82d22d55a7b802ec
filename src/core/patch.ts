// A change as a JSON Patch, the form in which records store it.
import type { Operation } from 'rfc6902';
import { changeBetween, type Edits, isEdits, replacementIn, SPLICE, type Splice, type Tree } from './change.ts';

const ESCAPED = /[~/]/;

function addSplice(patch: Operation[], path: string, [start, removed, ...added]: Splice): void {
  for (let count = 0; count < removed; count++) patch.push({ op: 'remove', path: `${path}/${start}` });
  for (const [index, value] of added.entries()) patch.push({ op: 'add', path: `${path}/${start + index}`, value });
}

function addEdits(patch: Operation[], parent: string, before: Tree, edits: Edits): void {
  for (const [key, change] of Object.entries(edits)) {
    const path = `${parent}/${ESCAPED.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
    if (key === SPLICE && Array.isArray(before)) addSplice(patch, parent, change as Splice);
    else if (isEdits(change)) addEdits(patch, path, before[key] as Tree, change);
    else {
      const value = replacementIn(change);
      if (value === undefined) patch.push({ op: 'remove', path });
      else patch.push({ op: before[key] === undefined ? 'add' : 'replace', path, value });
    }
  }
}

export function patchBetween<T extends object>(before: T, after: T): Operation[] {
  const patch: Operation[] = [];
  const change = changeBetween(before, after);
  if (change !== undefined) addEdits(patch, '', before as Tree, change as Edits);
  return patch;
}
