import { createPatch, type Operation, type Pointer } from 'rfc6902';

const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/** Only what lies between the two lists' common ends. The library's shortest edit takes time by the square. */
function changeList(before: unknown[], after: unknown[], path: string): Operation[] {
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  while (start < oldEnd && start < newEnd && isSame(before[start], after[start])) start++;
  while (start < oldEnd && start < newEnd && isSame(before[oldEnd - 1], after[newEnd - 1])) {
    oldEnd--;
    newEnd--;
  }
  const patch: Operation[] = [];
  for (let index = start; index < Math.max(oldEnd, newEnd); index++) {
    const at = `${path}/${index}`;
    if (index >= newEnd) patch.push({ op: 'remove', path: `${path}/${newEnd}` });
    else if (index >= oldEnd) patch.push({ op: 'add', path: at, value: after[index] });
    else for (const step of patchBetween(before[index], after[index])) patch.push({ ...step, path: at + step.path });
  }
  return patch;
}

function shortcut(before: unknown, after: unknown, pointer: Pointer): Operation[] | undefined {
  if (isSame(before, after)) return [];
  return Array.isArray(before) && Array.isArray(after) ? changeList(before, after, pointer.toString()) : undefined;
}

export function patchBetween(before: unknown, after: unknown): Operation[] {
  return createPatch(before, after, shortcut);
}
