// A change as a JSON Patch, the form in which records store it.
import type { Operation } from 'rfc6902';
import {
  type Change,
  changeBetween,
  eachEdit,
  isEdits,
  replacementIn,
  SPLICE,
  type Splice,
  type Tree,
} from './change.ts';

const ESCAPED = /[~/]/;

const escaped = (key: string | number): string | number =>
  typeof key === 'number' || !ESCAPED.test(key) ? key : key.replaceAll('~', '~0').replaceAll('/', '~1');

function addSplice(patch: Operation[], path: string, [start, removed, ...added]: Splice): void {
  for (let count = 0; count < removed; count++) patch.push({ op: 'remove', path: `${path}/${start}` });
  for (const [index, value] of added.entries()) patch.push({ op: 'add', path: `${path}/${start + index}`, value });
}

function addChange(patch: Operation[], path: string, before: unknown, change: Change): void {
  if (isEdits(change)) {
    eachEdit(change, (key, part) => {
      if (key === SPLICE) addSplice(patch, path, part as Splice);
      else addChange(patch, `${path}/${escaped(key)}`, (before as Tree)[key], part);
    });
    return;
  }
  const value = replacementIn(change);
  patch.push(
    value === undefined ? { op: 'remove', path } : { op: before === undefined ? 'add' : 'replace', path, value },
  );
}

export function patchBetween<T extends object>(before: T, after: T): Operation[] {
  const patch: Operation[] = [];
  const change = changeBetween(before, after);
  if (change !== undefined) addChange(patch, '', before, change);
  return patch;
}
